/* How much of its time the computer may spend on a move, in a game here or over GTP. */
#ifndef TENGEN_PLAY_TIME_BUDGET_H
#define TENGEN_PLAY_TIME_BUDGET_H

#include "base/clock.h"

#include <stdbool.h>

/* One player's clock, as Canadian overtime, of which the other systems are cases. A zeroed one is
 * no limit. */
typedef struct {
    bool limited;
    Seconds main_time, period;
    int period_stones; /* moves to play in each period; 0 without overtime */
    bool increment;    /* Fischer's: the period comes only after the move */
    Seconds left;      /* of the main time, or of this period */
    int stones_left;   /* 0 in main time */
} TimeLeft;

/* The most that the next move may take, or NEVER. */
Seconds time_budget(const TimeLeft *time, int empty_points);

#endif
