#include "play/time_budget.h"

/* Kept back for the link to the controller: this much, or this share if that is less. */
#define LAG 0.5
#define LAG_SHARE 0.25

/* Without overtime this much more, or this share of the main time, is left for instant moves. */
#define RESERVE 5.0
#define RESERVE_SHARE 0.15

/* Of the empty points, about this share will be filled by us. However few are left, a ko fight or a
 * stubborn opponent can prolong the game, so more moves are always expected. */
#define OWN_SHARE 0.45
#define EXTRA_MOVES 15

Timekeeper timekeeper_new(Seconds main_time, Seconds period, int stones)
{
    Timekeeper keeper = {.limited = period == 0 || stones > 0,
                         .main_time = main_time,
                         .period = period,
                         .period_stones = period > 0 ? stones : 0};
    keeper.limited &= main_time > 0 || period > 0;
    timekeeper_restart(&keeper);
    return keeper;
}

static void start_period(Timekeeper *keeper)
{
    keeper->left = keeper->period;
    keeper->stones_left = keeper->period_stones;
}

void timekeeper_restart(Timekeeper *keeper)
{
    timekeeper_report(keeper, keeper->main_time, 0);
    keeper->limited &= keeper->main_time > 0 || keeper->period > 0;
}

void timekeeper_report(Timekeeper *keeper, Seconds left, int stones)
{
    keeper->left = left;
    keeper->stones_left = keeper->counts_periods && stones > 0 ? 1 : stones;
    if (left <= 0 && stones == 0 && keeper->period_stones > 0)
        start_period(keeper);
}

void timekeeper_spend(Timekeeper *keeper, Seconds spent)
{
    keeper->left -= spent;
    if (keeper->stones_left == 0 && keeper->left <= 0 && keeper->period_stones > 0) {
        Seconds overrun = -keeper->left;
        start_period(keeper);
        keeper->left -= overrun;
    }
    if (keeper->stones_left > 0 && --keeper->stones_left == 0)
        start_period(keeper);
}

static Seconds usable(Seconds left)
{
    return fmax(0, left - fmin(LAG, left * LAG_SHARE));
}

Seconds timekeeper_budget(const Timekeeper *keeper, int empty_points)
{
    if (!keeper->limited)
        return NEVER;
    if (keeper->stones_left > 0)
        return usable(keeper->left) / keeper->stones_left;
    Seconds reserve = keeper->period_stones ? 0 : fmin(RESERVE, keeper->main_time * RESERVE_SHARE);
    Seconds share = usable(keeper->left - reserve) / (empty_points * OWN_SHARE + EXTRA_MOVES);
    if (keeper->period_stones == 0)
        return share;
    return fmax(share, usable(keeper->period) / keeper->period_stones);
}
