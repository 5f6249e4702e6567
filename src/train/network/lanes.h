/* The trainer's vectors, and the form in which it multiplies. Factors are rounded to bfloat16
 * where the processor has it, and to 16-bit whole numbers with AVX2. A word then holds two of them,
 * which doubles the speed. */
#ifndef TENGEN_TRAIN_NETWORK_LANES_H
#define TENGEN_TRAIN_NETWORK_LANES_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#ifdef __AVX512F__
#include <immintrin.h>
enum { LANES = 16 };
#elif defined(__AVX__)
#include <immintrin.h>
enum { LANES = 8 };
#else
enum { LANES = 4 };
#endif

#define TARGET
#include "engine/katago/kernels/vectors.h"

/* The trainer is compiled so that the compiler fuses this. */
INLINE Lanes lanes_fused(Lanes a, Lanes b, Lanes c)
{
    return a * b + c;
}

#include "engine/katago/kernels/toom_cook.h"

/* Zero wherever the gate is outside (0, ceiling). */
INLINE Lanes lanes_gated(Lanes values, Lanes gate, float ceiling)
{
    return (Lanes)((Wholes)values & (gate > 0) & (gate < ceiling));
}

INLINE Lanes lanes_clamped(Lanes values, float ceiling)
{
#ifdef __AVX512F__
    return _mm512_min_ps(_mm512_max_ps(values, _mm512_setzero_ps()), _mm512_set1_ps(ceiling));
#else
    Wholes high = values > ceiling;
    return (Lanes)(((Wholes)values & (values > 0) & ~high) |
                   ((Wholes)((Lanes){0} + ceiling) & high));
#endif
}

#ifdef __AVX512BF16__
typedef uint16_t Factor;
typedef Lanes Totals;
enum { WORD_FACTORS = 2, FACTORS_ARE_WHOLE = false };

INLINE void factors_store(Factor *factors, Lanes values)
{
    _mm256_storeu_si256((void *)factors, (__m256i)_mm512_cvtneps_pbh(values));
}

/* Each word takes one factor from each of WORD_FACTORS rows. */
INLINE Lanes words_from_rows(const Factor *factors, int row_length)
{
    __m512i low = _mm512_cvtepu16_epi32(_mm256_loadu_si256((const void *)factors));
    __m512i high = _mm512_cvtepu16_epi32(_mm256_loadu_si256((const void *)(factors + row_length)));
    return (Lanes)(low | _mm512_slli_epi32(high, 16));
}

/* Adds the dot product of one word with each of the others. */
INLINE Totals words_multiply(Totals sums, const Factor *word, Lanes words)
{
    int32_t pair = 0;
    memcpy(&pair, word, sizeof pair);
    return _mm512_dpbf16_ps(sums, (__m512bh)words, (__m512bh)_mm512_set1_epi32(pair));
}
#elif defined(__AVX2__) && !defined(__AVX512F__)
typedef int16_t Factor;
typedef Wholes Totals;
enum { WORD_FACTORS = 2, FACTORS_ARE_WHOLE = true };

INLINE void factors_store(Factor *factors, Lanes values)
{
    __m256i whole = _mm256_cvtps_epi32(values);
    _mm_storeu_si128((void *)factors, _mm_packs_epi32(_mm256_castsi256_si128(whole),
                                                      _mm256_extracti128_si256(whole, 1)));
}

INLINE Lanes words_from_rows(const Factor *factors, int row_length)
{
    __m128i low = _mm_loadu_si128((const void *)factors);
    __m128i high = _mm_loadu_si128((const void *)(factors + row_length));
    return (Lanes)_mm256_set_m128i(_mm_unpackhi_epi16(low, high), _mm_unpacklo_epi16(low, high));
}

INLINE Totals words_multiply(Totals sums, const Factor *word, Lanes words)
{
    int32_t pair = 0;
    memcpy(&pair, word, sizeof pair);
    __m256i products = _mm256_madd_epi16((__m256i)words, _mm256_set1_epi32(pair));
    return (Totals)_mm256_add_epi32((__m256i)sums, products);
}
#else
typedef float Factor;
typedef Lanes Totals;
enum { WORD_FACTORS = 1, FACTORS_ARE_WHOLE = false };

INLINE void factors_store(Factor *factors, Lanes values)
{
    *(Lanes *)factors = values;
}

INLINE Lanes words_from_rows(const Factor *factors, int row_length)
{
    (void)row_length;
    return *(const Lanes *)factors;
}

INLINE Totals words_multiply(Totals sums, const Factor *word, Lanes words)
{
    return sums + *word * words;
}
#endif

#endif
