#include "base/rng.h"

#include <time.h>
#include <unistd.h>

uint64_t rng_fresh_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    uint64_t nanoseconds = (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
    return rng_mix(nanoseconds) ^ rng_mix((uint64_t)getpid());
}
