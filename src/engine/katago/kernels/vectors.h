/* The vectors of a kernel. Its file defines LANES, and TARGET for the attribute of its functions,
 * before it includes this. */
#ifndef TENGEN_ENGINE_KATAGO_KERNELS_VECTORS_H
#define TENGEN_ENGINE_KATAGO_KERNELS_VECTORS_H

#include "engine/katago/kernels/tensor_kernel.h"

#define INLINE TARGET static inline __attribute__((always_inline))

#define UNROLLED(index, count)                                                                     \
    _Pragma("GCC unroll 8") for (int32_t index = 0; (index) < (count); (index)++)

enum { PANEL = 2 * LANES };

#define VECTOR __attribute__((vector_size(LANES * sizeof(float)), aligned(4), may_alias))
typedef float Lanes VECTOR;
typedef Word Words VECTOR;
typedef int32_t Wholes VECTOR;
typedef int16_t Halves VECTOR;

/* Subtracting 0 changes no float, so this is only a broadcast. */
INLINE Lanes lanes_of(float value)
{
    return value - (Lanes){0};
}

INLINE Lanes lanes_at(const float *values)
{
    return *(const Lanes *)values;
}

INLINE void lanes_store(float *values, Lanes lanes)
{
    *(Lanes *)values = lanes;
}

#endif
