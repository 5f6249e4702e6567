/* The kernel for processors with an instruction that sums four products of bytes into 32 bits.
 *
 * It works out two rows of the board at once by Winograd's F(2, 3), with four products in place of
 * six. Activations have a bit to spare and so do the weights (COLUMN_LIMIT), so the sums and
 * differences still fit in bytes, and the result is exact.
 *
 * The file that includes this first defines:
 *
 *     DOT            the attribute of functions that use the instruction
 *     IN_REGISTER    the constraint for a vector that an asm statement reads and writes
 *     Bytes, Sums    vectors of one size, of uint8_t and of int32_t
 *     DOT_VECTORS    how many of those, for each of six cells, fit in the registers
 *     DOT_IS_SIGNED  whether the instruction takes its activations as signed
 *     dot            adds the products of activations and weights to sums
 *     finish_group   as finish_cell, for the group that starts at a given output */
#ifndef TENGEN_ENGINE_NET_KERNELS_DOT_H
#define TENGEN_ENGINE_NET_KERNELS_DOT_H

#include "engine/net/kernels/tile.h"
#include "rules/point.h"

enum {
    DOT_CELLS = 6,
    SUM_LANES = sizeof(Sums) / sizeof(int32_t),
    ROW_TAPS = 3,
    CHAINS = 4, /* sums kept side by side, as each instruction waits for the last on its own */
    PAIR_LIMIT = (BOARD_MAX + 1) / 2 * BOARD_MAX + DOT_CELLS, /* of cells, one above the other */
};

/* The upper cell's sum is half the sum of the first two terms, plus the third. The lower cell's is
 * half their difference, plus the fourth. */
typedef enum { TERM_SUM, TERM_DIFFERENCE, TERM_UPPER, TERM_LOWER } Term;

/* One term's factors, and what they give where the input is all zeros. */
typedef struct {
    _Alignas(64) Activation image[(BOARD_MAX + 3) / 2 * (BOARD_MAX + 1) * CHANNEL_LIMIT];
    _Alignas(64) int8_t weights[ROW_TAPS * CHANNEL_LIMIT * WIDTH_LIMIT];
    _Alignas(64) int32_t zero_sums[WIDTH_LIMIT];
} Factors;

typedef int32_t PairSums[WIDTH_LIMIT];

DOT ALWAYS_INLINE Bytes bytes_at(const void *address)
{
    Bytes bytes;
    memcpy(&bytes, address, sizeof bytes);
    return bytes;
}

/* Whether 128 stands for 0 in a term's image, so that its range suits the instruction. */
ALWAYS_INLINE bool is_shifted(Term term)
{
    return (term == TERM_SUM) == DOT_IS_SIGNED;
}

DOT ALWAYS_INLINE Bytes term_zero(Term term)
{
    return (Bytes){0} + (uint8_t)(is_shifted(term) ? 128 : 0);
}

DOT ALWAYS_INLINE void combine_rows(const Convolution *work, Term term, Activation *image)
{
    static const int rows[][2] = {{1, 2}, {2, 1}, {0, 2}, {3, 1}};
    int length = work->row_cells * work->inputs;
    for (int pair = 0; pair < work->row_cells / 2; pair++) {
        const Activation *first = work->input + (2 * pair + rows[term][0]) * length;
        const Activation *second = work->input + (2 * pair + rows[term][1]) * length;
        for (int i = 0; i < length + work->inputs; i += (int)sizeof(Bytes)) {
            Bytes other = bytes_at(second + i);
            Bytes result = term_zero(term) + bytes_at(first + i);
            result = term == TERM_SUM ? result + other : result - other;
            memcpy(image + pair * length + i, &result, sizeof result);
        }
    }
}

/* Lays them out as [tap and input / 4][output][input % 4]. */
DOT ALWAYS_INLINE void combine_weights(const Convolution *work, Term term, Factors *factors)
{
    int length = ROW_TAPS * work->inputs * GROUP_OUTPUTS;
    for (int output = 0; output < work->width; output += SUM_LANES) {
        const int8_t *top = work->weights + output / GROUP_OUTPUTS * ROW_TAPS * length +
                            output % GROUP_OUTPUTS * QUAD;
        int8_t *next = factors->weights + output * QUAD;
        Sums sums[CHAINS] = {0};
        for (const int8_t *end = top + length; top < end;) {
            UNROLLED (i, CHAINS) {
                Bytes weights = bytes_at(top + (term == TERM_LOWER ? 2 * length : 0));
                if (term == TERM_SUM)
                    weights += bytes_at(top + 2 * length) + bytes_at(top + length);
                if (term == TERM_DIFFERENCE)
                    weights += bytes_at(top + 2 * length) - bytes_at(top + length);
                memcpy(next, &weights, sizeof weights);
                if (is_shifted(term))
                    sums[i] = dot(sums[i], term_zero(term), weights);
                top += QUAD_BYTES;
                next += work->width * QUAD;
            }
        }
        *(Sums *)(factors->zero_sums + output) = sums[0] + sums[1] + sums[2] + sums[3];
    }
}

/* The three taps of a row lie end to end, in the image and in the weights, so one loop takes all.
 * Without the empty statements gcc spills its operands, which nearly halves the speed. */
DOT ALWAYS_INLINE void multiply_block(const Convolution *work, const Factors *factors,
                                      const uint16_t *cells, int first, int vectors,
                                      PairSums *results)
{
    const int8_t *weights = factors->weights + first * QUAD;
    ptrdiff_t length = ROW_TAPS * work->inputs;
    const Activation *ends[DOT_CELLS];
    Sums sums[DOT_CELLS][DOT_VECTORS];
    UNROLLED (cell, DOT_CELLS) {
        ends[cell] = factors->image + cells[cell] * work->inputs + length;
        UNROLLED (i, vectors)
            sums[cell][i] = -(Sums)bytes_at(factors->zero_sums + first + i * SUM_LANES);
    }
    ptrdiff_t offset = -length;
    do {
        Bytes loaded[DOT_VECTORS];
        UNROLLED (i, vectors) {
            loaded[i] = bytes_at(weights + i * sizeof(Bytes));
            __asm__("" : IN_REGISTER(loaded[i]));
        }
        UNROLLED (cell, DOT_CELLS) {
            Bytes quad = (Bytes)((Sums){0} + load_quad(ends[cell] + offset));
            UNROLLED (i, vectors)
                sums[cell][i] = dot(sums[cell][i], quad, loaded[i]);
        }
        weights += work->width * QUAD;
        offset += QUAD;
        __asm__("" : "+r"(offset), "+r"(weights));
    } while (offset != 0);
    UNROLLED (cell, DOT_CELLS)
        UNROLLED (i, vectors)
            *(Sums *)(results[cell] + first + i * SUM_LANES) = sums[cell][i];
}

/* The number of vectors has to be a constant, for the sums to stay in registers. */
DOT static void multiply_cells(const Convolution *work, const Factors *factors,
                               const uint16_t *cells, PairSums *results)
{
    enum { MOST = DOT_VECTORS * SUM_LANES };
    int first = 0;
    for (; first + MOST <= work->width; first += MOST)
        multiply_block(work, factors, cells, first, DOT_VECTORS, results);
    UNROLLED (groups, (MOST - 1) / GROUP_OUTPUTS)
        if (work->width - first == (groups + 1) * GROUP_OUTPUTS)
            multiply_block(work, factors, cells, first, groups + 1, results);
}

/* `own` holds the third or fourth term. */
DOT ALWAYS_INLINE void finish_pair(const Convolution *work, int index, Term term,
                                   const int32_t *sum, const int32_t *difference,
                                   const int32_t *own)
{
    for (int first = 0; first < work->width; first += GROUP_OUTPUTS) {
        Sums totals[GROUP_OUTPUTS / SUM_LANES];
        UNROLLED (i, GROUP_OUTPUTS / SUM_LANES) {
            int at = first + i * SUM_LANES;
            Sums twice = *(const Sums *)(difference + at);
            twice = *(const Sums *)(sum + at) + (term == TERM_UPPER ? twice : -twice);
            totals[i] = *(const Sums *)(own + at) + (twice >> 1);
        }
        finish_group(work, index, first, totals);
    }
}

/* The board's cells, in pairs one above the other. */
typedef struct {
    int count;
    uint16_t cells[PAIR_LIMIT];  /* in a term's image, to the left of each pair */
    uint16_t uppers[PAIR_LIMIT]; /* the upper cell's index */
} Pairs;

/* The first two terms fill `shared`, and each of the last two finishes one cell of every pair. */
DOT ALWAYS_INLINE void run_term(const Convolution *given, Term term, const Pairs *pairs,
                                Factors *factors, PairSums shared[2][PAIR_LIMIT])
{
    const Convolution work = *given;
    int size = work.row_cells - 1;
    combine_rows(&work, term, factors->image);
    combine_weights(&work, term, factors);
    int end = term == TERM_LOWER ? work.count - pairs->count : pairs->count;
    for (int first = 0; first < end; first += DOT_CELLS) {
        _Alignas(64) PairSums own[DOT_CELLS];
        multiply_cells(given, factors, pairs->cells + first,
                       term < TERM_UPPER ? shared[term] + first : own);
        for (int i = first; term >= TERM_UPPER && i < first + DOT_CELLS && i < end; i++)
            finish_pair(&work, pairs->uppers[i] + (term == TERM_LOWER ? size : 0), term,
                        shared[TERM_SUM][i], shared[TERM_DIFFERENCE][i], own[i - first]);
    }
}

DOT static void convolve_by_dots(const Convolution *work)
{
    int size = work->row_cells - 1;
    Pairs pairs = {0};
    for (int row = 0; row < size; row += 2) {
        for (int column = 0; column < size; column++, pairs.count++) {
            pairs.cells[pairs.count] = (uint16_t)(row / 2 * work->row_cells + column);
            pairs.uppers[pairs.count] = (uint16_t)(row * size + column);
        }
    }
    Factors factors;
    _Alignas(64) PairSums shared[2][PAIR_LIMIT];
    run_term(work, TERM_SUM, &pairs, &factors, shared);
    run_term(work, TERM_DIFFERENCE, &pairs, &factors, shared);
    run_term(work, TERM_UPPER, &pairs, &factors, shared);
    run_term(work, TERM_LOWER, &pairs, &factors, shared);
}

DOT static int64_t peak_benchmark_by_dots(int rounds)
{
    Sums sums[SPINNERS] = {0};
    Bytes ones = (Bytes){0} + 1;
    for (int round = 0; round < rounds; round++) {
        UNROLLED (i, SPINNERS) {
            sums[i] = dot(sums[i], ones, ones);
            __asm__ volatile("" : IN_REGISTER(sums[i]), IN_REGISTER(ones));
        }
    }
    return (int64_t)rounds * SPINNERS * (int64_t)sizeof(Bytes);
}

#endif
