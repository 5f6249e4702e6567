/* Monotonic time. */
#ifndef TENGEN_BASE_CLOCK_H
#define TENGEN_BASE_CLOCK_H

#include <math.h>

typedef double Seconds;

/* A deadline that does not come. */
#define NEVER ((Seconds)INFINITY)

/* From an arbitrary origin in the past. */
Seconds clock_now(void);

#endif
