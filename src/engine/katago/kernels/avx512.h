/* What the two kernels with 512-bit vectors share. See operations.h. */
#ifndef TENGEN_ENGINE_KATAGO_KERNELS_AVX512_H
#define TENGEN_ENGINE_KATAGO_KERNELS_AVX512_H

enum { LANES = 16, BLOCK_ROWS = 8 };
#include "engine/katago/kernels/vectors.h"

#define HOLD(vector) __asm__("" : AVX512_REGISTER(vector))

typedef Wholes Sums;

typedef union {
    Lanes all;
    __m128 quarters[4];
} Quarters;

INLINE Lanes lanes_fused(Lanes a, Lanes b, Lanes c)
{
    return _mm512_fmadd_ps(a, b, c);
}

INLINE Lanes lanes_max(Lanes a, Lanes b)
{
    return _mm512_max_ps(a, b);
}

INLINE Lanes lanes_min(Lanes a, Lanes b)
{
    return _mm512_min_ps(a, b);
}

INLINE float lanes_total(Lanes lanes)
{
    const Quarters in = {lanes};
    __m128 four = (in.quarters[0] + in.quarters[2]) + (in.quarters[1] + in.quarters[3]);
    __m128 two = four + _mm_movehl_ps(four, four);
    return two[0] + two[1];
}

INLINE float lanes_peak(Lanes lanes)
{
    const Quarters in = {lanes};
    __m128 four = _mm_max_ps(_mm_max_ps(in.quarters[0], in.quarters[2]),
                             _mm_max_ps(in.quarters[1], in.quarters[3]));
    __m128 two = _mm_max_ps(four, _mm_movehl_ps(four, four));
    return _mm_max_ss(two, _mm_movehdup_ps(two))[0];
}

INLINE Halves halves_times(Halves halves, int16_t part)
{
    return (Halves)_mm512_mulhrs_epi16((__m512i)halves, _mm512_set1_epi16(part));
}

INLINE Lanes sums_value(Sums sums)
{
    return __builtin_convertvector(sums, Lanes);
}

#endif
