/* The transforms of Winograd's F(5, 3) along one line. Its seven terms stand for the points +p and
 * -p of three values of p, and infinity. Pairs share most of their arithmetic, and these values
 * magnify rounding errors least: about ten times over both directions. The trainer uses them too.
 * It needs lanes_fused: see operations.h. */
#ifndef TENGEN_ENGINE_KATAGO_KERNELS_TOOM_COOK_H
#define TENGEN_ENGINE_KATAGO_KERNELS_TOOM_COOK_H

#include "engine/katago/kernels/vectors.h"

enum { PAIRS = SPAN / 2 };

static const float POINTS[PAIRS] = {0.3125F, 0.875F, 1.75F};

INLINE float point_squared(int pair)
{
    return POINTS[pair % PAIRS] * POINTS[pair % PAIRS];
}

INLINE Lanes add_times(Lanes sum, float factor, Lanes lanes)
{
    return lanes_fused(lanes_of(factor), lanes, sum);
}

/* A polynomial of FILTER or TILE coefficients, at each point. */
INLINE void evaluate(const Lanes *in, int count, Lanes out[SPAN])
{
    UNROLLED (k, PAIRS) {
        float square = point_squared(k);
        Lanes even = add_times(in[0], square, in[2]);
        Lanes odd = in[1];
        if (count == TILE) {
            even = add_times(even, square * square, in[4]);
            odd = add_times(odd, square, in[3]);
        }
        out[2 * k] = add_times(even, POINTS[k], odd);
        out[2 * k + 1] = add_times(even, -POINTS[k], odd);
    }
    out[SPAN - 1] = in[count - 1];
}

/* The transpose of that. */
INLINE void sum_powers(const Lanes in[SPAN], int count, Lanes *out)
{
    float powers[PAIRS] = {1, 1, 1};
    UNROLLED (i, count) {
        Lanes sum = i == count - 1 ? in[SPAN - 1] : -(Lanes){0};
        UNROLLED (k, PAIRS) {
            Lanes pair = i % 2 ? in[2 * k] - in[2 * k + 1] : in[2 * k] + in[2 * k + 1];
            if (i == 0)
                sum += pair;
            else
                sum = add_times(sum, powers[k], pair);
            powers[k] *= POINTS[k];
        }
        out[i] = sum;
    }
}

/* The transpose of interpolation: each term weighs the inputs by the coefficients of the polynomial
 * whose roots are the other points. */
INLINE void weigh_by_roots(const Lanes in[SPAN], Lanes out[SPAN])
{
    UNROLLED (k, PAIRS) {
        float sum = point_squared(k + 1) + point_squared(k + 2);
        float product = point_squared(k + 1) * point_squared(k + 2);
        Lanes even = add_times(add_times(in[4], -sum, in[2]), product, in[0]);
        Lanes odd = add_times(add_times(in[5], -sum, in[3]), product, in[1]);
        out[2 * k] = add_times(odd, POINTS[k], even);
        out[2 * k + 1] = add_times(odd, -POINTS[k], even);
        if (k == 0)
            out[SPAN - 1] = add_times(add_times(add_times(in[6], -sum, in[4]), product, in[2]),
                                      -point_squared(0), even);
    }
}

/* A line of SPAN inputs, or of FILTER or TILE coefficients, as terms. */
INLINE void spread_line(const Lanes *in, int reach, Lanes out[SPAN])
{
    if (reach == SPAN)
        weigh_by_roots(in, out);
    else
        evaluate(in, reach, out);
}

/* What a term of weigh_by_roots must be scaled by: one over its polynomial at its own point. */
INLINE float term_scale(int term)
{
    int k = term / 2;
    if (k == PAIRS)
        return 1;
    return 1 / ((term % 2 ? -2.0F : 2.0F) * POINTS[k] * (point_squared(k) - point_squared(k + 1)) *
                (point_squared(k) - point_squared(k + 2)));
}

#endif
