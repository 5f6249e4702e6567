/* The product of quantised rows and a matrix, where nearly all the time goes. See operations.h. */
#ifndef TENGEN_ENGINE_KATAGO_KERNELS_PRODUCT_H
#define TENGEN_ENGINE_KATAGO_KERNELS_PRODUCT_H

#include "engine/katago/kernels/vectors.h"

/* One panel of weights, and where its results go. */
typedef struct {
    const Word *weights;
    ptrdiff_t depth;    /* in words */
    const float *units; /* or NULL, to leave them out */
    Rows target;
    bool adds;
} PanelProduct;

INLINE void store_product(float *result, Lanes a, Lanes b, bool adds)
{
    if (adds)
        lanes_store(result, lanes_fused(a, b, lanes_at(result)));
    else
        lanes_store(result, a * b);
}

INLINE void multiply_block(const PanelProduct *product, const WordRows *source, int first, int rows)
{
    const ptrdiff_t depth = product->depth;
    const Word *words = source->words + first * depth;
    const Words *weights = (const Words *)product->weights;
    const Word *ahead = words + rows * depth;
    /* The next panel of a whole matrix is fetched meanwhile, a share of its lines by each block. */
    const ptrdiff_t coming = 2 * depth + first / BLOCK_ROWS % 4;
    Sums sums[BLOCK_ROWS][2];
    UNROLLED (i, rows)
        sums[i][0] = sums[i][1] = (Sums){0};
    for (const Word *end = words + depth; words < end; words += 2, weights += 4) {
        __builtin_prefetch(ahead);
        ahead += 2 * rows;
        if (product->units)
            __builtin_prefetch(weights + coming, 0, 2);
        UNROLLED (k, 2) {
            Words left = weights[2 * k];
            Words right = weights[2 * k + 1];
            HOLD(left);
            HOLD(right);
            UNROLLED (i, rows) {
                sums[i][0] = sums_add(sums[i][0], words[i * depth + k], left);
                sums[i][1] = sums_add(sums[i][1], words[i * depth + k], right);
            }
        }
    }
    const float *units = product->units;
    const float *row_units = source->units + first;
    const ptrdiff_t stride = product->target.stride;
    const bool adds = product->adds;
    float *target = product->target.values + first * stride;
    UNROLLED (i, rows) {
        Lanes unit = lanes_of(row_units[i]);
        UNROLLED (v, 2) {
            float *result = target + i * stride + v * LANES;
            Lanes value = sums_value(sums[i][v]);
            if (units)
                value *= lanes_at(units + v * LANES);
            store_product(result, value, unit, adds);
        }
    }
}

INLINE void multiply_panel(const PanelProduct *product, const WordRows *source)
{
    int row = 0;
    /* Two blocks of four are faster than one of six and one of two. */
    for (; source->count - row >= BLOCK_ROWS && (BLOCK_ROWS != 6 || source->count - row != 8);
         row += BLOCK_ROWS)
        multiply_block(product, source, row, BLOCK_ROWS);
    for (; source->count - row >= 4; row += 4)
        multiply_block(product, source, row, 4);
    for (; source->count - row >= 3; row += 3)
        multiply_block(product, source, row, 3);
    for (; row < source->count; row++)
        multiply_block(product, source, row, 1);
}

INLINE void multiply_panels(WordRows rows, const Matrix *matrix, Rows target, bool adds)
{
    const ptrdiff_t depth = matrix->inputs / 2;
    for (int at = 0; at < matrix->outputs; at += PANEL)
        multiply_panel(&(PanelProduct){matrix->words + at * depth,
                                       depth,
                                       matrix->units + at,
                                       {target.values + at, target.stride},
                                       adds},
                       &rows);
}

TARGET static void multiply(WordRows rows, const Matrix *matrix, Rows target, bool adds)
{
    if (adds)
        multiply_panels(rows, matrix, target, true);
    else
        multiply_panels(rows, matrix, target, false);
}

#endif
