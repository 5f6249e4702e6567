/* How the terms of a convolution are scaled, so that they lose little as 16-bit whole numbers. */
#ifndef TENGEN_TRAIN_NETWORK_SCALES_H
#define TENGEN_TRAIN_NETWORK_SCALES_H

#include "base/numbers.h"
#include "train/network/lanes.h"

#include <math.h>
#include <stddef.h>

#define WIDE_RANGE 32767.0F
#define NARROW_RANGE 8191.0F
#define LEAST_PEAK 1e-12F

INLINE float largest_size(const float *values, ptrdiff_t count)
{
    int32_t largest = 0; /* sizes of floats are in the same order as their bits */
    for (ptrdiff_t i = 0; i < count; i++) {
        int32_t bits = 0;
        memcpy(&bits, values + i, sizeof bits);
        largest = max_int(largest, bits & INT32_MAX);
    }
    float size = 0;
    memcpy(&size, &largest, sizeof size);
    return size;
}

/* What each term is multiplied by as it becomes a factor. */
typedef struct {
    float of[TERMS];
} Scales;

/* Whole factors are scaled so that the largest that could come of these values is in range. Two
 * such would overflow a sum, but real factors are thirty times smaller, and of either sign. */
INLINE Scales scales_for(const float *values, ptrdiff_t count, float ceiling, int reach)
{
    float gains[SPAN] = {0};
    for (int i = 0; i < reach; i++) {
        Lanes in[SPAN] = {0};
        Lanes out[SPAN];
        in[i] += 1;
        spread_line(in, reach, out);
        for (int term = 0; term < SPAN; term++)
            gains[term] += fabsf(out[term][0]);
    }
    float peak = FACTORS_ARE_WHOLE ? fmaxf(largest_size(values, count), LEAST_PEAK) : 1;
    float range = reach == SPAN ? WIDE_RANGE : NARROW_RANGE;
    float scale = range / (ceiling > 0 ? fminf(peak, ceiling) : peak);
    Scales scales;
    for (int term = 0; term < TERMS; term++)
        scales.of[term] = scale / (gains[term / SPAN] * gains[term % SPAN]);
    return scales;
}

/* What a product of two factors is worth. */
INLINE float term_unit(int term, const Scales *first, const Scales *second)
{
    return term_scale(term / SPAN) * term_scale(term % SPAN) / first->of[term] / second->of[term];
}

#endif
