/* A 3x3 convolution by Winograd's minimal filtering, with under a quarter of the products. The
 * filter is transformed as it is used: that is faster than reading five times as many weights from
 * memory. See operations.h. */
#ifndef TENGEN_ENGINE_KATAGO_KERNELS_WINOGRAD_H
#define TENGEN_ENGINE_KATAGO_KERNELS_WINOGRAD_H

#include "engine/katago/kernels/product.h"
#include "engine/katago/kernels/rows.h"
#include "engine/katago/kernels/toom_cook.h"

#include <string.h>

enum { LINE_WORDS = 16 }; /* in a line of the cache */

/* A term of the filter is divided by this, so that it is no larger than its largest weight. */
INLINE float filter_gain(int term)
{
    return term == SPAN - 1 ? 1 : 1 + POINTS[term / 2] + point_squared(term / 2);
}

/* Transforms each row of a tile's inputs, into half[column][row][channel]. */
INLINE void spread_across(const float *image, int size, ptrdiff_t channels, int top, int left,
                          const float *zeros, float *half)
{
    for (int y = 0; y < SPAN; y++) {
        const float *sources[SPAN];
        bool inside = top + y >= 0 && top + y < size;
        UNROLLED (x, SPAN)
            sources[x] = inside && left + x >= 0 && left + x < size
                             ? image + ((top + y) * size + left + x) * channels
                             : zeros;
        for (ptrdiff_t at = 0; at < channels; at += LANES) {
            Lanes in[SPAN];
            Lanes out[SPAN];
            UNROLLED (x, SPAN)
                in[x] = lanes_at(sources[x] + at);
            weigh_by_roots(in, out);
            UNROLLED (x, SPAN)
                lanes_store(half + (x * channels + at) * SPAN + y * LANES, out[x]);
        }
    }
}

/* Transforms one column of that, and quantises its terms. */
INLINE void spread_down(const Winograd *work, int tile, int x, const float *half, float *column)
{
    const ptrdiff_t channels = work->filter->inputs;
    Lanes squares[SPAN] = {0};
    for (ptrdiff_t at = 0; at < channels; at += LANES) {
        Lanes in[SPAN];
        Lanes out[SPAN];
        UNROLLED (y, SPAN)
            in[y] = lanes_at(half + at * SPAN + y * LANES);
        weigh_by_roots(in, out);
        UNROLLED (y, SPAN) {
            lanes_store(column + y * channels + at, out[y]);
            squares[y] = lanes_fused(out[y], out[y], squares[y]);
        }
    }
    float scales[SPAN];
    float across = term_scale(x) * filter_gain(x);
    const ptrdiff_t tiles = work->terms.count;
    UNROLLED (y, SPAN) {
        float unit = unit_for(lanes_total(squares[y]));
        scales[y] = 1 / unit;
        work->terms.units[(y * SPAN + x) * tiles + tile] =
            unit * across * (term_scale(y) * filter_gain(y));
    }
    for (int y = 0; y < SPAN; y++)
        pack_row(column + y * channels, (int)channels, scales[y],
                 work->terms.words + ((y * SPAN + x) * tiles + tile) * (channels / 2));
}

TARGET static void spread(const Winograd *work, int board, const float *image)
{
    const ptrdiff_t channels = work->filter->inputs;
    const int across = tiles_across(work->size);
    float *half = work->scratch;
    float *column = half + TERMS * channels;
    float *zeros = memset(column + SPAN * channels, 0, channels * sizeof(float));
    for (int i = 0; i < across * across; i++) {
        spread_across(image, work->size, channels, i / across * TILE - 1, i % across * TILE - 1,
                      zeros, half);
        for (int x = 0; x < SPAN; x++)
            spread_down(work, board * across * across + i, x, half + x * channels * SPAN, column);
    }
}

INLINE int16_t as_fraction(float value)
{
    return (int16_t)(value * (INT16_MAX + 1.0F) + 0.5F);
}

/* From three taps in a line, `length` words apart, the terms for +p and for -p. */
TARGET static void spread_taps(const Word *taps, ptrdiff_t length, int pair, Word *terms)
{
    const float gain = filter_gain(2 * pair);
    const int16_t parts[FILTER] = {as_fraction(1 / gain), as_fraction(POINTS[pair] / gain),
                                   as_fraction(point_squared(pair) / gain)};
    for (ptrdiff_t panel = 0; panel < length; panel += PANEL) {
        UNROLLED (v, 2) {
            ptrdiff_t at = panel + v * LANES;
            Halves even = halves_times(*(const Halves *)(taps + at), parts[0]) +
                          halves_times(*(const Halves *)(taps + 2 * length + at), parts[2]);
            Halves odd = halves_times(*(const Halves *)(taps + length + at), parts[1]);
            *(Halves *)(terms + at) = even + odd;
            *(Halves *)(terms + length + at) = even - odd;
        }
    }
}

/* Into sums[tile][term][output]. Meanwhile a share of `coming`, the next panel, is fetched. */
TARGET static void multiply_term(const Winograd *work, int term, const Word *weights,
                                 const Word *coming, float *sums)
{
    const ptrdiff_t depth = work->filter->inputs / 2;
    const ptrdiff_t share = FILTER * FILTER * depth * PANEL / TERMS + 1;
    for (ptrdiff_t at = 0; at < share; at += LINE_WORDS)
        __builtin_prefetch(coming + term * share + at, 0, 2);
    const ptrdiff_t first = (ptrdiff_t)term * work->terms.count;
    multiply_panel(
        &(PanelProduct){weights, depth, NULL, {sums + term * PANEL, TERMS * PANEL}, false},
        &(WordRows){work->terms.words + first * depth, work->terms.units + first,
                    work->terms.count});
}

/* The terms of row `y`, from the filter's three taps that have been transformed down. */
INLINE void multiply_row(const Winograd *work, int y, const Word *taps, const Word *coming,
                         Word *pair_terms, float *sums)
{
    const ptrdiff_t length = (ptrdiff_t)work->filter->inputs * LANES;
    for (int x = 0; x < SPAN - 1; x++) {
        if (x % 2 == 0)
            spread_taps(taps, length, x / 2, pair_terms);
        multiply_term(work, y * SPAN + x, pair_terms + x % 2 * length, coming, sums);
    }
    multiply_term(work, y * SPAN + SPAN - 1, taps + 2 * length, coming, sums);
}

/* Transforms a tile's sums back, for half a panel, and stores the points that are on the board. */
INLINE void gather_tile(const float *sums, Lanes unit, int rows, int columns, float *target,
                        const Winograd *work)
{
    const ptrdiff_t stride = work->target.stride;
    const ptrdiff_t row_stride = work->size * stride;
    const bool adds = work->adds;
    Lanes half[TILE][SPAN];
    Lanes out[TILE];
    UNROLLED (x, SPAN) {
        Lanes in[SPAN];
        UNROLLED (y, SPAN)
            in[y] = lanes_at(sums + (y * SPAN + x) * PANEL);
        sum_powers(in, TILE, out);
        UNROLLED (y, TILE)
            half[y][x] = out[y];
    }
    for (int y = 0; y < rows; y++, target += row_stride) {
        sum_powers(half[y], TILE, out);
        UNROLLED (x, TILE) {
            float *result = target + x * stride;
            if (x < columns)
                store_product(result, out[x], unit, adds);
        }
    }
}

INLINE void gather(const Winograd *work, int panel, const float *sums)
{
    const int size = work->size;
    for (int board = 0; board < work->boards; board++) {
        for (int top = 0; top < size; top += TILE) {
            for (int left = 0; left < size; left += TILE, sums += TERMS * PANEL) {
                float *corner = work->target.values +
                                ((board * size + top) * size + left) * work->target.stride;
                for (int at = 0; at < PANEL; at += LANES)
                    gather_tile(sums + at, lanes_at(work->filter->units + panel * PANEL + at),
                                size - top < TILE ? size - top : TILE, size - left,
                                corner + panel * PANEL + at, work);
            }
        }
    }
}

TARGET static void convolve(const Winograd *work, int panel)
{
    const ptrdiff_t length = (ptrdiff_t)work->filter->inputs * LANES; /* of one tap */
    const Word *taps = work->filter->words + length * panel * FILTER * FILTER;
    const Word *coming = taps + length * FILTER * FILTER;
    Word *pair_rows = as_words(work->scratch);
    Word *pair_terms = pair_rows + length * 2 * FILTER;
    float *sums = work->scratch + length * 2 * (FILTER + 1);
    for (int y = 0; y < SPAN - 1; y++) {
        if (y % 2 == 0)
            spread_taps(taps, FILTER * length, y / 2, pair_rows);
        multiply_row(work, y, pair_rows + length * (y % 2) * FILTER, coming, pair_terms, sums);
    }
    multiply_row(work, SPAN - 1, taps + length * 2 * FILTER, coming, pair_terms, sums);
    gather(work, panel, sums);
}

#endif
