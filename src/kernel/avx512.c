/* AVX-512 with VNNI, whose one instruction sums four products into 32 bits. Where the processor
 * lacks it, the tests build this file on SIMDe's stand-ins for the instructions. */
#include "kernel/tile.h"

#if defined(EMULATE_AVX512)
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
#define AVX512
#define IN_REGISTER "+m"
#define HAS(feature) true
#elif defined(__x86_64__)
#include <immintrin.h>
#define AVX512 __attribute__((target("avx512f,avx512bw,avx512vl,avx512vnni")))
#define IN_REGISTER "+v"
#define HAS(feature) __builtin_cpu_supports(feature)
#endif

#ifdef AVX512
AVX512 static void convolve(const Convolution *given)
{
    const Convolution work = *given;
    for (int first = 0; first < work.count; first += TILE_CELLS) {
        const Signal *squares[TILE_CELLS];
        __m512i sums[TILE_CELLS];
#pragma GCC unroll 12
        for (int cell = 0; cell < TILE_CELLS; cell++) {
            squares[cell] = square_of(&work, first + cell);
            sums[cell] = _mm512_setzero_si512();
        }
        Taps taps = taps_for(&work, first, TILE_CELLS);
        const int8_t *weights = work.weights + taps.first * work.inputs * GROUP_OUTPUTS;
        /* The three taps of a row lie side by side. */
        for (int tap = taps.first; tap < taps.end; tap += 3) {
            ptrdiff_t offset = tap_offset(&work, tap);
            for (ptrdiff_t end = offset + 3 * work.inputs; offset < end; offset += QUAD) {
                __m512i group = _mm512_loadu_si512(weights);
                weights += QUAD_BYTES;
#pragma GCC unroll 12
                for (int cell = 0; cell < TILE_CELLS; cell++)
                    sums[cell] = _mm512_dpbusd_epi32(
                        sums[cell], _mm512_set1_epi32(load_quad(squares[cell] + offset)), group);
            }
        }
        int32_t stored[TILE_CELLS][GROUP_OUTPUTS];
#pragma GCC unroll 12
        for (int cell = 0; cell < TILE_CELLS; cell++)
            _mm512_storeu_si512(stored[cell], sums[cell]);
        for (int cell = 0; cell < TILE_CELLS; cell++)
            finish_cell(&work, first + cell, stored[cell]);
    }
}

AVX512 static int64_t spin(int rounds)
{
    __m512i sums[TILE_CELLS] = {0};
    __m512i ones = _mm512_set1_epi8(1);
    for (int round = 0; round < rounds; round++) {
#pragma GCC unroll 12
        for (int cell = 0; cell < TILE_CELLS; cell++) {
            sums[cell] = _mm512_dpbusd_epi32(sums[cell], ones, ones);
            __asm__ volatile("" : IN_REGISTER(sums[cell]));
        }
    }
    return (int64_t)rounds * TILE_CELLS * QUAD_BYTES;
}

static bool runs_here(void)
{
    return HAS("avx512f") && HAS("avx512bw") && HAS("avx512vl") && HAS("avx512vnni");
}

const Kernel kernel_avx512 = {"AVX-512", runs_here, convolve, spin};
#endif
