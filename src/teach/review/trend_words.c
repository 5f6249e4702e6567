#include "teach/review/trend_words.h"

#include "teach/review/remedy.h"

#include <stdio.h>

enum { MOST_TOLD = 6 }; /* of a course's values */

static bool has_kind(const Trends *trends, FindingKind kind)
{
    for (int i = 0; i < trends->finding_count; i++)
        if (trends->findings[i].kind == kind)
            return true;
    return false;
}

void trend_words_heading(const Trends *trends, const char *player, Text *text)
{
    int games = trends->side_count;
    if (games == 0)
        text_printf(text,
                    player ? "No game of %s's has been reviewed."
                           : "No game of yours has been reviewed.",
                    player);
    else
        text_printf(text, PLURAL(games, "From %d reviewed game.", "From %d reviewed games."),
                    games);
    if (!has_kind(trends, FINDING_PART))
        text_printf(text, " It takes %s on one size of board to say anything.",
                    number_name(FEWEST_GAMES).text);
    else if (games < FEWEST_FOR_SKILLS)
        text_add(text, " That is too few to tell which kinds of mistake cost most.");
    else if (!has_kind(trends, FINDING_SKILL))
        text_printf(text, " No kind of mistake has come up %s times yet.",
                    number_name(FEWEST_MISTAKES).text);
    if (has_kind(trends, FINDING_PART) && !has_kind(trends, FINDING_RANK))
        text_printf(text, " A rank takes %s games on %dx%d.", number_name(FEWEST_GAMES).text,
                    RANK_ESTIMATE_SIZE, RANK_ESTIMATE_SIZE);
}

void trend_words_title(const Finding *finding, Text *text)
{
    static const char *const parts[GAME_PARTS] = {"Opening", "Middle game", "Endgame"};
    if (finding->kind == FINDING_PART)
        text_printf(text, "%s, %dx%d", parts[finding->part], finding->size, finding->size);
    else
        text_add(text,
                 finding->kind == FINDING_RANK ? "Plays like" : remedy_of(finding->skill)->name);
}

NumberName trend_words_value(const Finding *finding, float value)
{
    NumberName name;
    if (finding->kind == FINDING_RANK)
        snprintf(name.text, sizeof name.text, "%s",
                 rank_name(min_int((int)lroundf(value), RANK_STRONGEST)));
    else
        snprintf(name.text, sizeof name.text, "%.1f", (double)value);
    return name;
}

const char *trend_words_change(const Finding *finding)
{
    static const char *const changes[][2] = {
        [TREND_TOO_FEW] = {"", ""},
        [TREND_UNCLEAR] = {"; no clear change", "; no clear change"},
        [TREND_SHRINKING] = {"; shrinking", "; falling"},
        [TREND_GROWING] = {"; growing", "; rising"}};
    return changes[finding->trend][finding->kind == FINDING_RANK];
}

void trend_words_finding(const Trends *trends, const Finding *finding, Text *text)
{
    trend_words_title(finding, text);
    if (finding->kind == FINDING_RANK)
        text_printf(text, " %s (%s to %s), from %d games", rank_name(trends->rank.rank),
                    rank_name(trends->rank.weakest), rank_name(trends->rank.strongest),
                    finding->games);
    else if (finding->kind == FINDING_PART)
        text_printf(text, ": %.1f points lost a move", (double)finding->value);
    else
        text_printf(text, ": %.1f points a game, in %d mistakes", (double)finding->value,
                    finding->mistakes);
    text_add(text, trend_words_change(finding));
}

void trend_words_course(const Finding *finding, Text *text)
{
    int told = min_int(finding->period_count, MOST_TOLD);
    if (told > 1)
        text_printf(text, "%d games in %s runs, oldest first:", finding->games,
                    number_name(told).text);
    for (int i = 0; i < told && told > 1; i++) {
        int first = i * finding->period_count / told;
        int end = (i + 1) * finding->period_count / told;
        float sum = 0;
        for (int k = first; k < end; k++)
            sum += finding->periods[k];
        text_printf(text, i ? ", %s" : " %s",
                    trend_words_value(finding, sum / (float)(end - first)).text);
    }
}

void trend_words_example(Example example, Text *text)
{
    const ReviewSummary *game = example.side.game;
    const char *other = game->sides[opponent(example.side.color)].name;
    char date[32] = "";
    struct tm day;
    if (localtime_r(&game->played, &day))
        strftime(date, sizeof date, "%Y-%m-%d", &day);
    text_printf(text, other[0] ? "%s, %dx%d, %s against %s" : "%s, %dx%d, %s", date, game->size,
                game->size, color_name(example.side.color), other);
    if (example.mistake)
        text_printf(text, ", move %d: %.0f points", example.mistake->shown,
                    (double)example.mistake->points);
    else
        text_printf(
            text, ": like %s",
            rank_name(rank_guess(game->sides[example.side.color].evidence, game->size).rank));
}
