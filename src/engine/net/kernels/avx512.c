/* AVX-512, with and without VNNI, whose one instruction sums four products into 32 bits. */
#include "engine/x86/avx512.h"
#include "engine/net/kernels/pool.h"

#ifdef AVX512
#define DOT AVX512_VNNI
#define IN_REGISTER AVX512_REGISTER

/* Six cells by four groups of outputs: each activation that is loaded is used four times. */
enum { CELLS = 6, GROUPS = WIDTH_LIMIT / GROUP_OUTPUTS };

typedef int16_t Lanes __attribute__((vector_size(sizeof(__m512i))));
typedef int32_t Sums __attribute__((vector_size(sizeof(__m512i)), may_alias));
typedef uint8_t Bytes __attribute__((vector_size(sizeof(__m512i))));

AVX512 ALWAYS_INLINE __m512i activations_at(const Activation *square, ptrdiff_t offset)
{
    return _mm512_set1_epi32(load_quad(square + offset));
}

AVX512 ALWAYS_INLINE __m512i weights_of(const Convolution *work, const int8_t *weights, int group)
{
    return _mm512_loadu_si512(weights + group * TAPS * work->inputs * GROUP_OUTPUTS);
}

/* As finish_cell. */
AVX512 ALWAYS_INLINE void finish_group(const Convolution *work, int index, int first,
                                       const Sums *sums)
{
    __m512 values = __builtin_convertvector(*sums, __m512) * _mm512_loadu_ps(work->steps + first) +
                    _mm512_loadu_ps(work->biases + first);
    if (work->trunk) {
        float *trunk = work->trunk + index * work->outputs + first;
        values += _mm512_loadu_ps(trunk);
        _mm512_storeu_ps(trunk, values);
    }
    __m512i whole = (__m512i) __builtin_convertvector(values + 0.5F, Sums);
    _mm_storeu_si128((__m128i *)(work->output + work->cells[index] * work->outputs + first),
                     _mm_max_epi8(_mm512_cvtsepi32_epi8(whole), _mm_setzero_si128()));
}

AVX512 ALWAYS_INLINE void add_tap(const Convolution *work, const Activation *const *squares,
                                  int tap, int groups, Sums sums[CELLS][GROUPS])
{
    const int8_t *weights = work->weights + tap * work->inputs * GROUP_OUTPUTS;
    ptrdiff_t offset = tap_offset(work, tap);
    ptrdiff_t end = offset + work->inputs;
    Lanes lanes[CELLS][GROUPS];
    UNROLLED (cell, CELLS)
        UNROLLED (group, groups)
            lanes[cell][group] = (Lanes)_mm512_maddubs_epi16(activations_at(squares[cell], offset),
                                                             weights_of(work, weights, group));
    do {
        offset += QUAD;
        weights += QUAD_BYTES;
        UNROLLED (cell, CELLS)
            UNROLLED (group, groups)
                lanes[cell][group] += (Lanes)_mm512_maddubs_epi16(
                    activations_at(squares[cell], offset), weights_of(work, weights, group));
    } while (offset + QUAD < end);
    UNROLLED (cell, CELLS)
        UNROLLED (group, groups)
            sums[cell][group] +=
                (Sums)_mm512_madd_epi16((__m512i)lanes[cell][group], _mm512_set1_epi16(1));
}

AVX512 ALWAYS_INLINE void convolve_groups(const Convolution *given, int groups)
{
    const Convolution work = *given;
    for (int first = 0; first < work.count; first += CELLS) {
        const Activation *squares[CELLS];
        Sums sums[CELLS][GROUPS] = {0};
        UNROLLED (cell, CELLS)
            squares[cell] = square_of(&work, first + cell);
        Taps taps = taps_for(&work, first, CELLS);
#pragma GCC unroll 1
        for (int tap = taps.first; tap < taps.end; tap++)
            add_tap(&work, squares, tap, groups, sums);
        UNROLLED (cell, CELLS)
            UNROLLED (group, groups)
                finish_group(&work, first + cell, group * GROUP_OUTPUTS, &sums[cell][group]);
    }
}

/* The number of groups has to be a constant, for the sums to stay in registers. */
AVX512 static void convolve_in_lanes(const Convolution *work)
{
    UNROLLED (groups, GROUPS)
        if (work->width == (groups + 1) * GROUP_OUTPUTS)
            convolve_groups(work, groups + 1);
}

AVX512 static int64_t peak_benchmark_in_lanes(int rounds)
{
    Lanes lanes[SPINNERS] = {0};
    __m512i ones = _mm512_set1_epi8(1);
    for (int round = 0; round < rounds; round++) {
        UNROLLED (i, SPINNERS) {
            lanes[i] += (Lanes)_mm512_maddubs_epi16(ones, ones);
            __asm__ volatile("" : IN_REGISTER(lanes[i]), IN_REGISTER(ones));
        }
    }
    return (int64_t)rounds * SPINNERS * QUAD_BYTES;
}

enum { DOT_VECTORS = GROUPS, DOT_IS_SIGNED = false };

DOT ALWAYS_INLINE Sums dot(Sums sums, Bytes activations, Bytes weights)
{
    return (Sums)_mm512_dpbusd_epi32((__m512i)sums, (__m512i)activations, (__m512i)weights);
}

#include "engine/net/kernels/dot.h"

AVX512 static void pool(const Pooling *work)
{
    pool_trunk(work);
}

const Kernel kernel_avx512 = {"AVX-512",         WIDTH_LIMIT, has_avx512,
                              convolve_in_lanes, pool,        peak_benchmark_in_lanes};
const Kernel kernel_vnni = {"AVX-512-VNNI",   WIDTH_LIMIT, has_avx512_vnni,
                            convolve_by_dots, pool,        peak_benchmark_by_dots};
#endif
