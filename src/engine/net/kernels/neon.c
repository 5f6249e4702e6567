/* For 64-bit Arm, with and without the dot product. Without it, each 16-bit sum holds half a lane:
 * one input of each quad. */
#include "engine/net/kernels/pool.h"

#ifdef __aarch64__
#include <arm_neon.h>
#ifdef __linux__
#include <sys/auxv.h>
#endif

enum { CELLS = 3, VECTORS = 4, VECTOR_BYTES = 16, PARTS = 2 * VECTORS };

ALWAYS_INLINE void add_tap(const Activation *const *squares, ptrdiff_t offset, int inputs,
                           const int8_t *weights, int32_t sums[CELLS][GROUP_OUTPUTS])
{
    int16x8_t parts[CELLS][PARTS] = {0};
    for (ptrdiff_t end = offset + inputs; offset < end; offset += QUAD, weights += QUAD_BYTES) {
#pragma GCC unroll 3
        for (int cell = 0; cell < CELLS; cell++) {
            int8x16_t quad = vreinterpretq_s8_s32(vdupq_n_s32(load_quad(squares[cell] + offset)));
#pragma GCC unroll 4
            for (int i = 0; i < VECTORS; i++) {
                int8x16_t group = vld1q_s8(weights + i * VECTOR_BYTES);
                int16x8_t *pair = &parts[cell][2 * i];
                pair[0] = vmlal_s8(pair[0], vget_low_s8(group), vget_low_s8(quad));
                pair[1] = vmlal_high_s8(pair[1], group, quad);
            }
        }
    }
#pragma GCC unroll 3
    for (int cell = 0; cell < CELLS; cell++) {
#pragma GCC unroll 4
        for (int i = 0; i < VECTORS; i++) {
            int32_t *four = sums[cell] + i * QUAD;
            int16x8_t lanes = vpaddq_s16(parts[cell][2 * i], parts[cell][2 * i + 1]);
            vst1q_s32(four, vpadalq_s16(vld1q_s32(four), lanes));
        }
    }
}

static void convolve(const Convolution *given)
{
    const Convolution work = *given;
    for (int first = 0; first < work.count; first += CELLS) {
        const Activation *squares[CELLS];
        int32_t sums[CELLS][GROUP_OUTPUTS] = {{0}};
        for (int cell = 0; cell < CELLS; cell++)
            squares[cell] = square_of(&work, first + cell);
        Taps taps = taps_for(&work, first, CELLS);
        for (int tap = taps.first; tap < taps.end; tap++)
            add_tap(squares, tap_offset(&work, tap), work.inputs,
                    work.weights + tap * work.inputs * GROUP_OUTPUTS, sums);
        for (int cell = 0; cell < CELLS; cell++)
            finish_cell(&work, first + cell, 0, sums[cell]);
    }
}

static int64_t peak_benchmark(int rounds)
{
    int16x8_t parts[CELLS * PARTS] = {0};
    int8x16_t ones = vdupq_n_s8(1);
    for (int round = 0; round < rounds; round++) {
#pragma GCC unroll 24
        for (int i = 0; i < CELLS * PARTS; i++) {
            __asm__ volatile("" : "+w"(parts[i]), "+w"(ones));
            parts[i] = vmlal_high_s8(parts[i], ones, ones);
        }
    }
    return (int64_t)rounds * CELLS * QUAD_BYTES;
}

static void pool(const Pooling *work)
{
    pool_trunk(work);
}

static bool runs_here(void)
{
    return true;
}

#define DOT
#define IN_REGISTER "+w"
typedef uint8_t Bytes __attribute__((vector_size(VECTOR_BYTES)));
typedef int32_t Sums __attribute__((vector_size(VECTOR_BYTES), may_alias));
enum { DOT_VECTORS = VECTORS, DOT_IS_SIGNED = true };

/* gcc and clang do not agree on the attribute that would allow the intrinsic. */
ALWAYS_INLINE Sums dot(Sums sums, Bytes activations, Bytes weights)
{
    __asm__(".arch armv8.2-a+dotprod\n\tsdot %0.4s, %1.16b, %2.16b"
            : "+w"(sums)
            : "w"(activations), "w"(weights));
    return sums;
}

ALWAYS_INLINE void finish_group(const Convolution *work, int index, int first, const Sums *sums)
{
    finish_cell(work, index, first, (const int32_t *)sums);
}

#include "engine/net/kernels/dot.h"

static bool has_dot_product(void)
{
#if defined(__ARM_FEATURE_DOTPROD)
    return true;
#elif defined(__linux__)
    return getauxval(AT_HWCAP) & HWCAP_ASIMDDP;
#else
    return false;
#endif
}

const Kernel kernel_neon = {"NEON", GROUP_OUTPUTS, runs_here, convolve, pool, peak_benchmark};
const Kernel kernel_neon_dot = {"NEON-DOT",       WIDTH_LIMIT, has_dot_product,
                                convolve_by_dots, pool,        peak_benchmark_by_dots};
#endif
