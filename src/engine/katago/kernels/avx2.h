/* What the two kernels with 256-bit vectors share. See operations.h. */
#ifndef TENGEN_ENGINE_KATAGO_KERNELS_AVX2_H
#define TENGEN_ENGINE_KATAGO_KERNELS_AVX2_H

#include "engine/x86/avx2.h"

#include <immintrin.h>

enum { LANES = 8, BLOCK_ROWS = 6 };
#include "engine/katago/kernels/vectors.h"

#define HOLD(vector) __asm__("" : "+x"(vector))

typedef Wholes Sums;

INLINE Lanes lanes_fused(Lanes a, Lanes b, Lanes c)
{
    return _mm256_fmadd_ps(a, b, c);
}

INLINE Lanes lanes_max(Lanes a, Lanes b)
{
    return _mm256_max_ps(a, b);
}

INLINE Lanes lanes_min(Lanes a, Lanes b)
{
    return _mm256_min_ps(a, b);
}

INLINE float lanes_total(Lanes lanes)
{
    __m128 four = _mm256_castps256_ps128(lanes) + _mm256_extractf128_ps(lanes, 1);
    __m128 two = four + _mm_movehl_ps(four, four);
    return two[0] + two[1];
}

INLINE float lanes_peak(Lanes lanes)
{
    __m128 four = _mm_max_ps(_mm256_castps256_ps128(lanes), _mm256_extractf128_ps(lanes, 1));
    __m128 two = _mm_max_ps(four, _mm_movehl_ps(four, four));
    return _mm_max_ss(two, _mm_movehdup_ps(two))[0];
}

INLINE Halves halves_times(Halves halves, int16_t part)
{
    return (Halves)_mm256_mulhrs_epi16((__m256i)halves, _mm256_set1_epi16(part));
}

INLINE Lanes sums_value(Sums sums)
{
    return __builtin_convertvector(sums, Lanes);
}

#endif
