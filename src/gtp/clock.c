#include "gtp/clock.h"

GtpClock gtp_clock_new(Seconds main_time, Seconds period, int stones)
{
    GtpClock clock = {.time = {.limited = period == 0 || stones > 0,
                               .main_time = main_time,
                               .period = period,
                               .period_stones = period > 0 ? stones : 0}};
    gtp_clock_restart(&clock);
    return clock;
}

static void start_period(TimeLeft *time)
{
    time->left = time->period;
    time->stones_left = time->period_stones;
}

void gtp_clock_restart(GtpClock *clock)
{
    gtp_clock_report(clock, clock->time.main_time, 0);
    clock->time.limited &= clock->time.main_time > 0 || clock->time.period > 0;
}

void gtp_clock_report(GtpClock *clock, Seconds left, int stones)
{
    clock->time.left = left;
    clock->time.stones_left = clock->counts_periods && stones > 0 ? 1 : stones;
    if (left <= 0 && stones == 0 && !clock->time.increment && clock->time.period_stones > 0)
        start_period(&clock->time);
}

void gtp_clock_spend(GtpClock *clock, Seconds spent)
{
    TimeLeft *time = &clock->time;
    time->left -= spent;
    if (time->increment) {
        time->left += time->period;
        return;
    }
    if (time->stones_left == 0 && time->left <= 0 && time->period_stones > 0) {
        Seconds overrun = -time->left;
        start_period(time);
        time->left -= overrun;
    }
    if (time->stones_left > 0 && --time->stones_left == 0)
        start_period(time);
}

Seconds gtp_clock_budget(const GtpClock *clock, int empty_points)
{
    Seconds budget = time_budget(&clock->time, empty_points);
    if (clock->longest_move <= 0)
        return budget;
    TimeLeft move = {.limited = true, .left = clock->longest_move, .stones_left = 1};
    return fmin(budget, time_budget(&move, empty_points));
}
