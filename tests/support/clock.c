#include "support/clock.h"

#include <time.h>

static Seconds frozen_at;

Seconds clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return frozen_at > 0 ? frozen_at : (Seconds)now.tv_sec + (Seconds)now.tv_nsec * 1e-9;
}

void clock_freeze(void)
{
    frozen_at = 1000;
}

void clock_advance(Seconds time)
{
    frozen_at += time;
}
