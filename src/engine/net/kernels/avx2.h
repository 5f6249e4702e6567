/* What the AVX2 kernel's two methods share. */
#ifndef TENGEN_ENGINE_NET_KERNELS_AVX2_H
#define TENGEN_ENGINE_NET_KERNELS_AVX2_H

#include "engine/net/kernels/tile.h"

#ifdef __x86_64__
#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))

enum { HALVES = 2, HALF_OUTPUTS = GROUP_OUTPUTS / HALVES };

typedef int32_t Sums __attribute__((vector_size(sizeof(__m256i)), may_alias));

/* As finish_cell. */
AVX2 ALWAYS_INLINE void finish_group(const Convolution *work, int index, int group_first,
                                     const Sums sums[HALVES])
{
    __m256i whole[HALVES];
    for (int half = 0; half < HALVES; half++) {
        int first = group_first + half * HALF_OUTPUTS;
        __m256 values =
            _mm256_cvtepi32_ps((__m256i)sums[half]) * _mm256_loadu_ps(work->steps + first) +
            _mm256_loadu_ps(work->biases + first);
        if (work->trunk) {
            float *trunk = work->trunk + index * work->outputs + first;
            values += _mm256_loadu_ps(trunk);
            _mm256_storeu_ps(trunk, values);
        }
        whole[half] = _mm256_cvttps_epi32(values + _mm256_set1_ps(0.5F));
    }
    __m256i words = _mm256_packs_epi32(whole[0], whole[1]);
    __m128i bytes =
        _mm_packs_epi16(_mm256_castsi256_si128(words), _mm256_extracti128_si256(words, 1));
    _mm_storeu_si128((__m128i *)(work->output + work->cells[index] * work->outputs + group_first),
                     _mm_max_epi8(_mm_shuffle_epi32(bytes, 0xd8), _mm_setzero_si128()));
}

void avx2_convolve_by_patches(const Convolution *work);
#endif

#endif
