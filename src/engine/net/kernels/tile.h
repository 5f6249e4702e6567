/* What the kernels share. It is inlined into each, and so compiled for that one's instructions. */
#ifndef TENGEN_ENGINE_NET_KERNELS_TILE_H
#define TENGEN_ENGINE_NET_KERNELS_TILE_H

#include "engine/net/kernels/kernel.h"

#include <string.h>

#define ALWAYS_INLINE static inline __attribute__((always_inline))

enum { SPINNERS = 12 }; /* sums that keep a core's multipliers busy */

/* Given a count, clang unrolls before it inlines, and the sums then stay in memory. */
#ifdef __clang__
#define UNROLLED(index, count)                                                                     \
    _Pragma("clang loop unroll(full)") for (int32_t index = 0; (index) < (count); (index)++)
#else
#define UNROLLED(index, count)                                                                     \
    _Pragma("GCC unroll 12") for (int32_t index = 0; (index) < (count); (index)++)
#endif

/* The input at the top left of the 3x3 square around a cell. */
ALWAYS_INLINE const Activation *square_of(const Convolution *work, int index)
{
    return work->input + (work->cells[index] - work->row_cells - 1) * work->inputs;
}

ALWAYS_INLINE int tap_offset(const Convolution *work, int tap)
{
    return (tap / 3 * work->row_cells + tap % 3) * work->inputs;
}

typedef struct {
    int first, end;
} Taps;

/* The taps that matter to a run of cells. Above the top row and below the bottom one all is 0. */
ALWAYS_INLINE Taps taps_for(const Convolution *work, int first, int cells)
{
    int size = work->row_cells - 1;
    return (Taps){first + cells <= size ? 3 : 0, first >= work->count - size ? TAPS - 3 : TAPS};
}

ALWAYS_INLINE int32_t load_quad(const Activation *activations)
{
    int32_t quad = 0;
    memcpy(&quad, activations, sizeof quad);
    return quad;
}

/* The definition of what becomes of one cell's sums, for the group that starts at output `first`.
 */
ALWAYS_INLINE void finish_cell(const Convolution *work, int index, int first, const int32_t *sums)
{
    float values[GROUP_OUTPUTS];
    Activation activations[GROUP_OUTPUTS];
    for (int i = 0; i < GROUP_OUTPUTS; i++)
        values[i] = (float)sums[i] * work->steps[first + i] + work->biases[first + i];
    if (work->trunk) {
        float *trunk = work->trunk + index * work->outputs + first;
        for (int i = 0; i < GROUP_OUTPUTS; i++)
            trunk[i] = values[i] += trunk[i];
    }
    for (int i = 0; i < GROUP_OUTPUTS; i++) {
        int32_t whole = (int32_t)(values[i] + 0.5F);
        whole = whole < 0 ? 0 : whole;
        activations[i] = (Activation)(whole > ACTIVATION_MAX ? ACTIVATION_MAX : whole);
    }
    memcpy(work->output + work->cells[index] * work->outputs + first, activations,
           sizeof activations);
}

#endif
