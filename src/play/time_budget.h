/* One player's clock as a GTP controller describes it, and how to spend it. */
#ifndef TENGEN_PLAY_TIME_BUDGET_H
#define TENGEN_PLAY_TIME_BUDGET_H

#include "base/clock.h"

#include <stdbool.h>

typedef struct {
    bool limited;
    Seconds main_time, period;
    int period_stones;   /* moves to play in each period; 0 without overtime */
    bool counts_periods; /* Japanese byo-yomi: time_left reports periods, not stones */
    /* What remains. */
    Seconds left;
    int stones_left; /* 0 in main time */
} Timekeeper;

/* Canadian overtime, of which the other systems are cases. A period with no stones is no limit. */
Timekeeper timekeeper_new(Seconds main_time, Seconds period, int stones);

void timekeeper_restart(Timekeeper *keeper);

/* The controller's time_left. */
void timekeeper_report(Timekeeper *keeper, Seconds left, int stones);

/* Keeps the clock running for controllers that never report it. */
void timekeeper_spend(Timekeeper *keeper, Seconds spent);

/* The most that the next move may take, or NEVER. */
Seconds timekeeper_budget(const Timekeeper *keeper, int empty_points);

#endif
