/* Seeded random numbers (SplitMix64). Not for secrets. */
#ifndef TENGEN_BASE_RNG_H
#define TENGEN_BASE_RNG_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state; /* any value is a good seed */
} Rng;

/* Scrambles a number: neighbouring inputs give unrelated outputs. */
static inline uint64_t rng_mix(uint64_t value)
{
    value = (value ^ (value >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94d049bb133111eb);
    return value ^ (value >> 31);
}

static inline uint64_t rng_next(Rng *rng)
{
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    return rng_mix(rng->state);
}

/* In [0, bound). */
static inline int rng_below(Rng *rng, int bound)
{
    return (int)(((rng_next(rng) >> 32) * (uint64_t)bound) >> 32);
}

/* In [0, 1). */
static inline float rng_unit(Rng *rng)
{
    return (float)(int32_t)(rng_next(rng) >> 40) * 0x1p-24F;
}

static inline bool rng_chance(Rng *rng, float probability)
{
    return rng_unit(rng) < probability;
}

/* Differs between runs and between processes. */
uint64_t rng_fresh_seed(void);

#endif
