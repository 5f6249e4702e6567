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

static Seconds usable(Seconds left)
{
    return fmax(0, left - fmin(LAG, left * LAG_SHARE));
}

Seconds time_budget(const TimeLeft *time, int empty_points)
{
    if (!time->limited)
        return NEVER;
    if (time->stones_left > 0)
        return usable(time->left) / time->stones_left;
    Seconds reserve = time->period_stones ? 0 : fmin(RESERVE, time->main_time * RESERVE_SHARE);
    Seconds share = usable(time->left - reserve) / (empty_points * OWN_SHARE + EXTRA_MOVES);
    if (time->period_stones > 0)
        share = fmax(share, usable(time->period) / time->period_stones);
    return time->increment ? fmin(share, time->left / 2) : share;
}
