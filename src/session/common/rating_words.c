#include "session/common/rating_words.h"

#include "base/numbers.h"

enum { MOST_MOMENTS = 8 };

static const char *name_of(double rank)
{
    return rank_name(rating_nearest_rank(rank));
}

void rating_words_rank(const Rating *rating, Text *text)
{
    if (!rating->known)
        text_add(text, "none yet");
    else if (rating->rank + 2 * rating->deviation < RANK_WEAKEST + 0.5)
        text_printf(text, "below %s", rank_name(RANK_WEAKEST));
    else
        text_printf(text, "%s (%s to %s)", name_of(rating->rank),
                    name_of(rating->rank + 2 * rating->deviation),
                    name_of(rating->rank - 2 * rating->deviation));
}

void rating_words_news(const Rating *rating, Text *text)
{
    if (rating->losses == rating->games && rating->stated == RANK_NONE) {
        text_printf(text, "With no rated win yet, you are taken for %s.", name_of(rating->rank));
        return;
    }
    if (rating->games == 1 && rating->stated == RANK_NONE) {
        text_printf(text, "Your rank is now %s. Ranks count down from 30k as you improve.",
                    name_of(rating->rank));
        return;
    }
    Rank before = rating->games > 1 ? rating_nearest_rank(rating->history[rating->games - 2])
                                    : rating->stated;
    bool same = before == rating_nearest_rank(rating->rank);
    text_printf(text, same ? "Your rank is still %s." : "Your rank is now %s.",
                name_of(rating->rank));
}

void rating_words_unrated(Unrated why, Aid aid, Text *text)
{
    static const char *const sentences[] = {
        [RATED] = "",
        [UNRATED_OPPONENT] = "Unrated: no rank plays.",
        [UNRATED_FROM_RECORD] = "Unrated: begun from a record.",
        [UNRATED_ALTERED] = "Unrated: options change the level.",
        [UNRATED_LEVEL] = "Unrated: this level is no rank.",
        [UNRATED_GUIDED] = "Unrated: this is a lesson.",
        [UNRATED_UNDO] = "Unrated: you used undo.",
    };
    static const char *const helped[] = {
        [AID_UNNAMED] = "Unrated: you had help.",
        [AID_HINT] = "Unrated: you had a hint.",
        [AID_COACH] = "Unrated: with the coach.",
        [AID_ESTIMATE] = "Unrated: you saw the estimate.",
        [AID_MARKS] = "Unrated: your marks changed the winner.",
        [AID_LIBERTIES] = "Unrated: with liberties shown.",
    };
    text_add(text, why == UNRATED_HELP ? helped[aid] : sentences[why]);
}

void rating_words_summary(const Rating *rating, Text *text)
{
    if (!rating->known) {
        text_add(text, "You have no rank yet.");
    } else if (rating->games == 0) {
        text_printf(text, "Your rank is %s, as you have stated it.", rank_name(rating->stated));
    } else {
        Text rank = {0};
        rating_words_rank(rating, &rank);
        text_printf(text,
                    PLURAL(rating->games, "Your rank is %s, from %d game: %d won, %d lost.",
                           "Your rank is %s, from %d games: %d won, %d lost."),
                    rank.bytes, rating->games, rating->wins, rating->losses);
        text_free(&rank);
    }
    text_add(text, " Games against the ranks count, if played without help or undo.\n");
}

void rating_words_history(const Rating *rating, Text *text)
{
    int moments = min_int(rating->games, MOST_MOMENTS);
    for (int i = 0; moments > 1 && i < moments; i++) {
        int game = (int)((int64_t)i * (rating->games - 1) / (moments - 1));
        text_printf(text, i == 0 ? "After game %d: %s" : "; %d: %s", game + 1,
                    name_of(rating->history[game]));
        text_add(text, i + 1 < moments ? "" : ".\n");
    }
}

bool rating_words_tally(const Results *results, int size, Level level, Text *text)
{
    const Tally *tally = &results->tallies[size][level];
    if (tally->wins + tally->losses == 0)
        return false;
    text_printf(text,
                tally->assisted > 0 ? "Against %s on %dx%d: %d won, %d lost; %d with help or undo."
                                    : "Against %s on %dx%d: %d won, %d lost.",
                level_name(level), size, size, tally->wins, tally->losses, tally->assisted);
    return true;
}

void rating_words_suggestion(const Suggestion *suggestion, Text *text)
{
    const Setup *next = &suggestion->setup;
    if (suggestion->streak == 1)
        text_printf(text, "Your rank is well above this level. Ready for %s?",
                    level_name(next->level));
    else if (suggestion->streak > 0)
        text_printf(text, "%d wins in a row. Ready for %s?", suggestion->streak,
                    level_name(next->level));
    else if (suggestion->adds_stones)
        text_printf(text, "%d losses in a row. Try a handicap of %d stones?", -suggestion->streak,
                    next->handicap);
    else
        text_printf(text, "%d losses in a row. Try %s?", -suggestion->streak,
                    level_name(next->level));
}

void rating_words_record(const Results *results, Text *text)
{
    bool all_rated = true;
    for (size_t i = 0; i < results->count; i++)
        all_rated &= rating_counts(&results->list[i]);
    if (!all_rated)
        text_add(text, "Your record, with games that are not rated:\n");
    for (int size = BOARD_MIN; size <= BOARD_MAX; size++) {
        for (Level level = LEVEL_HARD; level >= RANK_WEAKEST; level--) {
            if (rating_words_tally(results, size, level, text))
                text_add_char(text, '\n');
        }
    }
}
