/* One player's clock as a GTP controller describes it. */
#ifndef TENGEN_GTP_CLOCK_H
#define TENGEN_GTP_CLOCK_H

#include "play/time_budget.h"

typedef struct {
    TimeLeft time;
    bool counts_periods;  /* Japanese byo-yomi: time_left reports periods, not stones */
    Seconds longest_move; /* or 0 */
} GtpClock;

/* As time_settings gives it: a period with no stones is no limit. */
GtpClock gtp_clock_new(Seconds main_time, Seconds period, int stones);

void gtp_clock_restart(GtpClock *clock);

/* The controller's time_left. */
void gtp_clock_report(GtpClock *clock, Seconds left, int stones);

/* Keeps the clock running for controllers that never report it. */
void gtp_clock_spend(GtpClock *clock, Seconds spent);

/* The most that the next move may take, or NEVER. */
Seconds gtp_clock_budget(const GtpClock *clock, int empty_points);

#endif
