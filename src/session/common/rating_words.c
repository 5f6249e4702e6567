#include "session/common/rating_words.h"

#include "base/numbers.h"

enum { MOST_MOMENTS = 8 };

static const char *name_of(double rank)
{
    return rank_name(rating_nearest_rank(rank));
}

void rating_words_rank(const Rating *rating, Text *text)
{
    if (rating->games == 0)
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
    if (rating->losses == rating->games) {
        text_printf(text, "With no win yet, you are taken for %s.", name_of(rating->rank));
        return;
    }
    bool same = rating->games > 1 && rating_nearest_rank(rating->history[rating->games - 2]) ==
                                         rating_nearest_rank(rating->rank);
    text_printf(text, "Your rank is %s %s.", same ? "still" : "now", name_of(rating->rank));
}

void rating_words_forgone(Text *text)
{
    text_add(text, "Not rated, because of help or undo.");
}

void rating_words_summary(const Rating *rating, Text *text)
{
    if (rating->games == 0) {
        text_add(text, "You have no rank yet.");
    } else {
        text_add(text, "Your rank is ");
        rating_words_rank(rating, text);
        text_printf(text, ", from %d game%s: %d won, %d lost.", rating->games,
                    plural(rating->games), rating->wins, rating->losses);
    }
    text_add(text, " Games against the ranks count, if played without help or undo.\n");
}

void rating_words_history(const Rating *rating, Text *text)
{
    int moments = min_int(rating->games, MOST_MOMENTS);
    for (int i = 0; moments > 1 && i < moments; i++) {
        int game = (int)((int64_t)i * (rating->games - 1) / (moments - 1));
        text_printf(text, "%s %d: %s%s", i == 0 ? "After game" : "", game + 1,
                    name_of(rating->history[game]), i + 1 < moments ? ";" : ".\n");
    }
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
            const Tally *tally = &results->tallies[size][level];
            if (tally->wins + tally->losses > 0)
                text_printf(text, "Against %s on %dx%d: %d won, %d lost.\n", level_name(level),
                            size, size, tally->wins, tally->losses);
        }
    }
}
