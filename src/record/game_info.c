#include "record/game_info.h"

#include "base/parse.h"
#include "base/utf8.h"
#include "record/notes.h"

#include <stdio.h>
#include <string.h>

void game_info_fit(const char *text, char *line, size_t size)
{
    Text printable = {0};
    text_add(&printable, "");
    utf8_add_printable(&printable, text);
    if (printable.length >= size)
        text_cut(&printable, utf8_start_of(&printable, size - 1));
    snprintf(line, size, "%s", trim(printable.bytes));
    text_free(&printable);
}

void game_info_get(const Game *game, const char *property, char *line, size_t size)
{
    Text value = {0};
    notes_get_info(&game->tree, property, &value);
    game_info_fit(text_string(&value), line, size);
    text_free(&value);
}

void game_info_name(const Game *game, Color color, char *name, size_t size)
{
    game_info_get(game, color == BLACK ? "PB" : "PW", name, size);
}

Rank game_info_rank(const Game *game, Color color)
{
    char rank[16];
    game_info_get(game, color == BLACK ? "BR" : "WR", rank, sizeof rank);
    rank[strcspn(rank, "?*")] = '\0'; /* as servers mark a rank's standing */
    return rank_parse(rank);
}

Color game_info_winner(const Game *game)
{
    char result[16];
    game_info_get(game, "RE", result, sizeof result);
    result[strcspn(result, "+ ")] = '\0';
    return color_parse(result);
}

time_t game_info_date(const Game *game, time_t now)
{
    char date[16];
    struct tm day = {.tm_hour = 12, .tm_isdst = -1};
    struct tm today;
    game_info_get(game, "DT", date, sizeof date);
    if (!strptime(date, "%Y-%m-%d", &day))
        return now;
    time_t noon = mktime(&day);
    localtime_r(&now, &today);
    return day.tm_year == today.tm_year && day.tm_yday == today.tm_yday ? now : noon;
}
