/* AVX2, with and without AVX-VNNI. Six cells by sixteen outputs fill twelve of the sixteen
 * registers. */
#include "engine/net/kernels/avx2.h"

#include "engine/net/kernels/pool.h"

#ifdef __x86_64__
enum {
    CELLS = 6,
    LEAST_SIZE_FOR_PATCHES = 14, /* below it, transforming the weights costs more than it saves */
};

typedef uint8_t Bytes __attribute__((vector_size(sizeof(__m256i))));

/* The inner loop needs all sixteen registers, and compilers spill some, at half the speed. So it
 * is written out: ymm0 to 11 are lanes, 12 and 13 weights, 14 activations and 15 products. */
// clang-format off
#define FOR_EACH_LANE(code) ".irp lane, 0,1,2,3,4,5,6,7,8,9,10,11\n\t" code ".endr\n\t"
#define SET_LANE(weights, lane) "vpmaddubsw %%ymm" #weights ", %%ymm14, %%ymm" #lane "\n\t"
#define ADD_TO_LANE(weights, lane)                                                                 \
    "vpmaddubsw %%ymm" #weights ", %%ymm14, %%ymm15\n\t"                                           \
    "vpaddw %%ymm15, %%ymm" #lane ", %%ymm" #lane "\n\t"
#define CELL(USE, square, low, high)                                                               \
    "vbroadcastss 4*\\quad(%[" #square "], %[offset]), %%ymm14\n\t" USE(12, low) USE(13, high)
#define QUADS(USE, numbers)                                                                        \
    ".irp quad, " numbers "\n\t"                                                                   \
    "vmovdqu 64*\\quad(%[weights]), %%ymm12\n\t"                                                   \
    "vmovdqu 64*\\quad+32(%[weights]), %%ymm13\n\t"                                                \
    CELL(USE, a, 0, 1) CELL(USE, b, 2, 3) CELL(USE, c, 4, 5)                                       \
    CELL(USE, d, 6, 7) CELL(USE, e, 8, 9) CELL(USE, f, 10, 11)                                     \
    ".endr\n\t"
#define ALL_REGISTERS                                                                              \
    "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10",       \
    "xmm11", "xmm12", "xmm13", "xmm14", "xmm15"

AVX2 ALWAYS_INLINE void add_tap(const Activation *const *squares, ptrdiff_t offset, int inputs,
                                const int8_t *weights, Sums sums[CELLS][HALVES])
{
    ptrdiff_t end = offset + inputs;
    __asm__ volatile(
        QUADS(SET_LANE, "0")
        "jmp 2f\n"
        "1:\n\t"
        QUADS(ADD_TO_LANE, "0")
        "2:\n\t"
        QUADS(ADD_TO_LANE, "1,2,3")
        "add $256, %[weights]\n\t"
        "add $16, %[offset]\n\t"
        "cmp %[end], %[offset]\n\t"
        "jne 1b\n\t"
        "vpcmpeqw %%ymm15, %%ymm15, %%ymm15\n\t"
        "vpabsw %%ymm15, %%ymm15\n\t"
        FOR_EACH_LANE("vpmaddwd %%ymm15, %%ymm\\lane, %%ymm14\n\t"
                      "vpaddd 32*\\lane(%[sums]), %%ymm14, %%ymm14\n\t"
                      "vmovdqu %%ymm14, 32*\\lane(%[sums])\n\t")
        : [offset] "+&r"(offset), [weights] "+&r"(weights)
        : [end] "r"(end), [sums] "r"(sums), [a] "r"(squares[0]), [b] "r"(squares[1]),
          [c] "r"(squares[2]), [d] "r"(squares[3]), [e] "r"(squares[4]), [f] "r"(squares[5])
        : "cc", "memory", ALL_REGISTERS);
}

AVX2 static int64_t peak_benchmark(int rounds)
{
    int left = rounds;
    __asm__ volatile(
        ".p2align 5\n"
        "1:\n\t"
        FOR_EACH_LANE("vpmaddubsw %%ymm12, %%ymm14, %%ymm15\n\t"
                      "vpaddw %%ymm15, %%ymm\\lane, %%ymm\\lane\n\t")
        "dec %[left]\n\t"
        "jg 1b\n\t"
        "vzeroupper"
        : [left] "+r"(left) : : "cc", ALL_REGISTERS);
    return (int64_t)rounds * CELLS * QUAD_BYTES;
}
// clang-format on

AVX2 static void convolve_group(const Convolution *given, int output)
{
    const Convolution work = *given;
    const int8_t *weights = work.weights + output * TAPS * work.inputs;
    int offsets[TAPS];
    for (int tap = 0; tap < TAPS; tap++)
        offsets[tap] = tap_offset(&work, tap);
    for (int first = 0; first < work.count; first += CELLS) {
        const Activation *squares[CELLS];
        Sums sums[CELLS][HALVES];
#pragma GCC unroll 6
        for (int cell = 0; cell < CELLS; cell++) {
            squares[cell] = square_of(&work, first + cell);
            sums[cell][0] = sums[cell][1] = (Sums){0};
        }
        Taps taps = taps_for(&work, first, CELLS);
#pragma GCC unroll 1
        for (int tap = taps.first; tap < taps.end; tap++)
            add_tap(squares, offsets[tap], work.inputs, weights + tap * work.inputs * GROUP_OUTPUTS,
                    sums);
        for (int cell = 0; cell < CELLS; cell++)
            finish_group(&work, first + cell, output, sums[cell]);
    }
}

static void convolve(const Convolution *work)
{
    if (work->row_cells > LEAST_SIZE_FOR_PATCHES)
        avx2_convolve_by_patches(work);
    else
        for (int output = 0; output < work->width; output += GROUP_OUTPUTS)
            convolve_group(work, output);
}

AVX2 static void pool(const Pooling *work)
{
    pool_trunk(work);
}

#define DOT __attribute__((target("avx2,avxvnni")))
#define IN_REGISTER "+x"
enum { DOT_VECTORS = HALVES, DOT_IS_SIGNED = false };

DOT ALWAYS_INLINE Sums dot(Sums sums, Bytes activations, Bytes weights)
{
    return (Sums)_mm256_dpbusd_avx_epi32((__m256i)sums, (__m256i)activations, (__m256i)weights);
}

#include "engine/net/kernels/dot.h"
#include "engine/x86/avx2.h"

/* Before version 18, clang's __builtin_cpu_supports does not know it. */
const Kernel kernel_avx2 = {"AVX2", WIDTH_LIMIT, has_avx2, convolve, pool, peak_benchmark};
const Kernel kernel_avx_vnni = {"AVX-VNNI",       WIDTH_LIMIT, has_avx_vnni,
                                convolve_by_dots, pool,        peak_benchmark_by_dots};
#endif
