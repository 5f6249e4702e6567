/* Operations on one row of floats. See operations.h. */
#ifndef TENGEN_ENGINE_KATAGO_KERNELS_ROWS_H
#define TENGEN_ENGINE_KATAGO_KERNELS_ROWS_H

#include "engine/katago/kernels/vectors.h"

#include <math.h>

#define LOG2_E 1.44269504F
/* Keeps a row of zeros from being divided by zero. */
#define LEAST_SQUARES 1e-24F
/* Beyond these powers of two, nothing that is made of them changes. */
#define LEAST_POWER (-30.0F)
#define GREATEST_POWER 30.0F

/* 2^x, for x no greater than GREATEST_POWER, to five digits. */
INLINE Lanes power_of_two(Lanes x)
{
    x = lanes_max(x, lanes_of(LEAST_POWER));
    Lanes whole = x + ROUNDER;
    Lanes part = x - (whole - ROUNDER);
    Lanes power = lanes_fused(part, lanes_of(0.00958285F), lanes_of(0.05590644F));
    power = lanes_fused(power, part, lanes_of(0.24024099F));
    power = lanes_fused(power, part, lanes_of(0.69312419F));
    power = lanes_fused(power, part, lanes_of(1));
    return (Lanes)((Words)power + ((Words)whole << 23));
}

INLINE Lanes apply_nonlinearity(Nonlinearity kind, Lanes x)
{
    if (kind == NONLINEAR_RELU)
        return lanes_max(x, lanes_of(0));
    if (kind == NONLINEAR_SILU)
        return x / (1 + power_of_two(lanes_min(x * -LOG2_E, lanes_of(GREATEST_POWER))));
    if (kind == NONLINEAR_MISH) {
        /* tanh(log(1 + e)) is n / (n + 2), where n is e * (e + 2). */
        Lanes e = power_of_two(lanes_min(x * LOG2_E, lanes_of(GREATEST_POWER)));
        Lanes n = e * (e + 2);
        return x * n / (n + 2);
    }
    return x;
}

TARGET static float sum_squares(const float *row, int channels)
{
    Lanes squares[2] = {0};
    for (const float *end = row + channels; row < end; row += PANEL)
        UNROLLED (v, 2)
            squares[v] =
                lanes_fused(lanes_at(row + v * LANES), lanes_at(row + v * LANES), squares[v]);
    return lanes_total(squares[0] + squares[1]);
}

INLINE float normalise_with(Nonlinearity kind, Norm norm, const float *row, float factor,
                            const float *shift, float *result)
{
    Lanes squares[2] = {0};
    for (ptrdiff_t panel = 0; panel < norm.channels; panel += PANEL) {
        UNROLLED (v, 2) {
            ptrdiff_t at = panel + v * LANES;
            Lanes x = lanes_at(row + at);
            if (norm.gated) {
                x = apply_nonlinearity(kind, x) * lanes_at(row + norm.channels + at);
            } else {
                x = lanes_fused(x, lanes_of(factor), lanes_at(shift + at));
                x = lanes_fused(x, lanes_at(norm.scales + at), lanes_at(norm.biases + at));
                x = apply_nonlinearity(kind, x);
            }
            lanes_store(result + at, x);
            squares[v] = lanes_fused(x, x, squares[v]);
        }
    }
    return lanes_total(squares[0] + squares[1]);
}

TARGET static float normalise(const Norm *norm, const float *row, float factor, const float *shift,
                              float *result)
{
    switch (norm->nonlinearity) {
    case NONLINEAR_RELU:
        return normalise_with(NONLINEAR_RELU, *norm, row, factor, shift, result);
    case NONLINEAR_MISH:
        return normalise_with(NONLINEAR_MISH, *norm, row, factor, shift, result);
    case NONLINEAR_SILU:
        return normalise_with(NONLINEAR_SILU, *norm, row, factor, shift, result);
    case NONLINEAR_NONE:
        break;
    }
    return normalise_with(NONLINEAR_NONE, *norm, row, factor, shift, result);
}

INLINE Words words_of(Lanes low, Lanes high, Lanes scale)
{
    return ((Words)lanes_fused(low, scale, lanes_of(ROUNDER)) & UINT16_MAX) |
           (Words)lanes_fused(high, scale, lanes_of(ROUNDER)) << 16;
}

INLINE float unit_for(float squares)
{
    return sqrtf(squares + LEAST_SQUARES) * (1 / ROW_LENGTH);
}

INLINE void pack_row(const float *row, int channels, float scale, Word *words)
{
    for (const float *end = row + channels; row < end; row += PANEL, words += LANES)
        *(Words *)words = words_of(lanes_at(row), lanes_at(row + LANES), lanes_of(scale));
}

TARGET static float quantise(const float *row, int channels, float squares, Word *words)
{
    float unit = unit_for(squares);
    pack_row(row, channels, 1 / unit, words);
    return unit;
}

INLINE void sum_vectors(const float *table, const int32_t *offsets, int count, const float *start,
                        int vectors, float *result)
{
    Lanes sums[8];
    UNROLLED (v, vectors)
        sums[v] = lanes_at(start + v * LANES);
    for (int i = 0; i < count; i++)
        UNROLLED (v, vectors)
            sums[v] += lanes_at(table + offsets[i] + v * LANES);
    UNROLLED (v, vectors)
        lanes_store(result + v * LANES, sums[v]);
}

TARGET static void sum_rows(const float *table, const int32_t *offsets, int count,
                            const float *start, int channels, float *result)
{
    int at = 0;
    for (; at + 8 * LANES <= channels; at += 8 * LANES)
        sum_vectors(table + at, offsets, count, start + at, 8, result + at);
    for (; at < channels; at += PANEL)
        sum_vectors(table + at, offsets, count, start + at, 2, result + at);
}

#endif
