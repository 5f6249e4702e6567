#include "play/timing.h"

#include "base/memory.h"
#include "base/parse.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, YEAR = 365 * DAY };

static const struct {
    int seconds;
    const char *names[5];
} units[] = {
    {DAY, {"d", "day", "days"}},
    {HOUR, {"h", "hr", "hrs", "hour", "hours"}},
    {MINUTE, {"m", "min", "mins", "minute", "minutes"}},
    {1, {"s", "sec", "secs", "second", "seconds"}},
};

static int unit_of(const char *word, int bare)
{
    for (size_t i = 0; i < COUNT_OF(units); i++)
        for (size_t j = 0; j < COUNT_OF(units[i].names) && units[i].names[j]; j++)
            if (same_word(word, units[i].names[j]))
                return units[i].seconds;
    return word[0] ? 0 : bare;
}

static bool parse_span(const char *string, int bare, int *seconds)
{
    double total = 0;
    do {
        char number[16];
        char word[16] = "";
        int length = 0;
        double count = 0;
        if (sscanf(string, " %15[0-9.,] %n%15[a-zA-Z] %n", number, &length, word, &length) < 1 ||
            !parse_decimal(number, 0, YEAR, &count) || unit_of(word, bare) == 0)
            return false;
        total += count * unit_of(word, bare);
        string += length;
        if (!word[0] && *string)
            return false;
        bare = 0;
    } while (*string);
    if (total > YEAR)
        return false;
    *seconds = (int)lround(total);
    return true;
}

bool duration_parse(const char *string, int *seconds)
{
    return parse_span(string, MINUTE, seconds);
}

void duration_add(int seconds, Text *text)
{
    if (seconds == 0)
        text_add(text, "0s");
    for (size_t i = 0; i < COUNT_OF(units); seconds %= units[i++].seconds)
        if (seconds >= units[i].seconds)
            text_printf(text, "%d%s", seconds / units[i].seconds, units[i].names[0]);
}

static bool parse_overtime(char *string, TimeLimit *limit)
{
    char *times = strstr(string, "×");
    char *cross = times ? times : strpbrk(string, "xX*");
    char *slash = strchr(string, '/');
    if (slash) {
        *slash = '\0';
        return parse_int(string, 1, MOST_OVERTIME_PERIODS, &limit->stones) &&
               parse_span(slash + 1, 1, &limit->extra) && limit->extra > 0;
    }
    if (cross) {
        *cross = '\0';
        if (!parse_int(string, 1, MOST_OVERTIME_PERIODS, &limit->periods))
            return false;
        string = cross + (times ? strlen("×") : 1);
    }
    return parse_span(string, 1, &limit->extra) && (limit->extra > 0 || !cross);
}

bool time_limit_parse(const char *string, TimeLimit *limit)
{
    char copy[64];
    TimeLimit parsed = {0};
    if (!same_word(string, "none")) {
        if (snprintf(copy, sizeof copy, "%s", string) >= (int)sizeof copy)
            return false;
        char *overtime = copy;
        const char *main_time = strsep(&overtime, "+");
        if (!duration_parse(main_time, &parsed.main) ||
            (overtime && !parse_overtime(overtime, &parsed)) || !time_is_limited(parsed))
            return false;
    }
    *limit = parsed;
    return true;
}

static void add_overtime(TimeLimit limit, Text *text)
{
    text_add_char(text, '+');
    if (limit.periods > 0)
        text_printf(text, "%dx", limit.periods);
    else if (limit.stones > 0)
        text_printf(text, "%d/", limit.stones);
    duration_add(limit.extra, text);
}

void time_limit_add(TimeLimit limit, Text *text)
{
    if (!time_is_limited(limit))
        text_add(text, "none");
    else
        duration_add(limit.main, text);
    if (limit.extra > 0)
        add_overtime(limit, text);
}

Timer timer_start(TimeLimit limit)
{
    return (Timer){limit.main, limit.periods, limit.stones > 0 ? limit.extra : 0, limit.stones};
}

Seconds timer_allowance(TimeLimit limit, Timer timer)
{
    return time_is_limited(limit) ? timer.main + (Seconds)timer.periods * limit.extra + timer.block
                                  : NEVER;
}

Timer timer_after(TimeLimit limit, Timer timer, Seconds used, bool moved)
{
    if (limit.periods > 0 && used > timer.main)
        timer.periods -= (int)fmin(timer.periods, floor((used - timer.main) / limit.extra));
    if (limit.stones > 0 && used >= timer.main) {
        timer.block = fmax(0, timer.block - (used - timer.main));
        if (moved && --timer.stones <= 0)
            return (Timer){.block = limit.extra, .stones = limit.stones};
    }
    timer.main =
        fmax(0, timer.main - used) + (moved && time_has_increment(limit) ? limit.extra : 0);
    return timer;
}

void time_reading_add(Seconds left, Text *text)
{
    long whole = lround(ceil(left));
    if (whole >= DAY)
        text_printf(text, "%ldd %ldh", whole / DAY, whole % DAY / HOUR);
    else if (whole >= HOUR)
        text_printf(text, "%ld:%02ld:%02ld", whole / HOUR, whole % HOUR / MINUTE, whole % MINUTE);
    else
        text_printf(text, "%ld:%02ld", whole / MINUTE, whole % MINUTE);
}

void timer_describe(TimeLimit limit, Timer timer, Seconds used, Text *text)
{
    Timer now = timer_after(limit, timer, used, false);
    if (now.main == 0 && now.periods > 0) {
        time_reading_add(limit.extra - fmod(used - timer.main, limit.extra), text);
        text_printf(text, " (%d left)", now.periods);
        return;
    }
    if (now.main == 0 && limit.stones > 0) {
        time_reading_add(now.block, text);
        text_printf(text, " for %d", now.stones);
        return;
    }
    time_reading_add(now.main, text);
    if (now.periods > 0 || limit.stones > 0) {
        limit.periods = now.periods;
        text_add_char(text, ' ');
        add_overtime(limit, text);
    }
}

int timer_count_alarms(TimeLimit limit, Timer timer, Seconds used)
{
    Timer now = timer_after(limit, timer, used, false);
    Seconds allowance = timer_allowance(limit, timer);
    Seconds left = allowance - used;
    return (timer.main > 0 && now.main == 0) + timer.periods - now.periods +
           (left <= MINUTE && allowance > MINUTE) +
           (left <= LAST_SECONDS && allowance > LAST_SECONDS);
}

Seconds timer_next_tick(Timer timer, Seconds used)
{
    Seconds left = timer.main + (used < timer.main ? 0 : timer.block) - used;
    return left - (ceil(left) - 1);
}

TimeLeft timer_time_left(TimeLimit limit, Timer timer)
{
    bool in_block = limit.stones > 0 && timer.main == 0;
    return (TimeLeft){.limited = time_is_limited(limit),
                      .main_time = timer.main,
                      .period = limit.extra,
                      .period_stones = limit.stones > 0 ? limit.stones : limit.extra > 0,
                      .increment = limit.periods == 0 && limit.stones == 0,
                      .left = in_block ? timer.block : timer.main,
                      .stones_left = in_block ? timer.stones : 0};
}
