/* Takes the place of base/clock.c in the tests, so that they can decide how time passes. */
#ifndef TENGEN_SUPPORT_CLOCK_H
#define TENGEN_SUPPORT_CLOCK_H

#include "base/clock.h"

/* From now on the clock stands still, and jobs do all their work however busy the machine is. */
void clock_freeze(void);

/* Moves a frozen clock. */
void clock_advance(Seconds time);

#endif
