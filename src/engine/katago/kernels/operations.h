/* Every kernel's operations. Its file includes vectors.h, defines these, and then includes this:
 *
 *   BLOCK_ROWS                   how many rows of two Sums fit in its registers
 *   HOLD(vector)                 makes the compiler keep it in a register, and not load it again
 *   lanes_fused(a, b, c)         a * b + c
 *   lanes_max, lanes_min         of two vectors
 *   lanes_total, lanes_peak      of the lanes of one
 *   halves_times(halves, part)   each times part / 2^15, rounded
 *   Sums                         which may be zeroed
 *   sums_add(sums, word, words)  adds the dot product of one word with each of the others
 *   sums_value(sums)             as floats */
#ifndef TENGEN_ENGINE_KATAGO_KERNELS_OPERATIONS_H
#define TENGEN_ENGINE_KATAGO_KERNELS_OPERATIONS_H

#include "engine/katago/kernels/attention.h"
#include "engine/katago/kernels/winograd.h"

#define OPERATIONS                                                                                 \
    .panel = PANEL, .sum_squares = sum_squares, .normalise = normalise, .quantise = quantise,      \
    .multiply = multiply, .sum_rows = sum_rows, .spread = spread, .convolve = convolve,            \
    .attend = attend

#endif
