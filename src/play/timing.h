/* A game's time limit, and one player's clock under it. Nothing here reads the time of day. */
#ifndef TENGEN_PLAY_TIMING_H
#define TENGEN_PLAY_TIMING_H

#include "base/clock.h"
#include "base/text.h"
#include "play/time_budget.h"

#include <stdbool.h>

#define LAST_SECONDS 10.0

enum { MOST_OVERTIME_PERIODS = 300 /* as on the server; or stones in one */ };

/* A zeroed one is no limit. With `extra` alone it is Fischer's, with `periods` byo-yomi, and with
 * `stones` Canadian. */
typedef struct {
    int main;  /* seconds */
    int extra; /* seconds: the increment, or the length of a period */
    int periods;
    int stones; /* to be played in each period */
} TimeLimit;

/* What a player had at the start of a turn. */
typedef struct {
    Seconds main;
    int periods;
    Seconds block; /* of the Canadian period, for so many stones */
    int stones;
} Timer;

/* Reads "90s", "10 min", "1h30m" or "3d", up to a year. A bare number is minutes. */
bool duration_parse(const char *string, int *seconds);
void duration_add(int seconds, Text *text);

/* Reads "10m", "5m+10s", "10m+5x30s", "10m+25/5m" or "none". After the plus a bare number is
 * seconds. */
bool time_limit_parse(const char *string, TimeLimit *limit);
/* Adds a form without spaces that time_limit_parse reads. */
void time_limit_add(TimeLimit limit, Text *text);

static inline bool time_is_limited(TimeLimit limit)
{
    return limit.main > 0 || limit.periods > 0 || limit.stones > 0;
}

static inline bool time_has_increment(TimeLimit limit)
{
    return limit.extra > 0 && limit.periods == 0 && limit.stones == 0;
}

Timer timer_start(TimeLimit limit);

/* How long the turn may last before the game is lost, or NEVER. */
Seconds timer_allowance(TimeLimit limit, Timer timer);

/* After a turn of this length. Only a turn that ends in a move earns the increment. */
Timer timer_after(TimeLimit limit, Timer timer, Seconds used, bool moved);

/* Adds "9:58", "1:00:00" or "3d 2h". */
void time_reading_add(Seconds left, Text *text);

/* Adds what the clock shows this far into a turn: "9:58", "0:07 +5x30s", "0:24 (3 left)" or "4:10
 * for 12". */
void timer_describe(TimeLimit limit, Timer timer, Seconds used, Text *text);

/* How many moments that a player should be told of have come this far into a turn: the end of the
 * main time or of a period, and the last minute and ten seconds, unless the turn began within
 * those.
 */
int timer_count_alarms(TimeLimit limit, Timer timer, Seconds used);

/* How long until the clock shows something else. */
Seconds timer_next_tick(Timer timer, Seconds used);

TimeLeft timer_time_left(TimeLimit limit, Timer timer);

#endif
