/* A 3x3 convolution and its gradients by Winograd's minimal filtering, F(5x5, 3x3). It needs about
 * a quarter of the multiplications of PyTorch's own, which has no such path for AVX2.
 *
 * Images are [board][row][column][channel]. Filters are transformed already, and are
 * [7 * 7][input][output]. Channel counts are multiples of 16, up to 128. Inputs are clamped to
 * [0, ceiling] as they are read, which is the activation. */
#ifndef TENGEN_TRAIN_NETWORK_WINOGRAD_H
#define TENGEN_TRAIN_NETWORK_WINOGRAD_H

#include <stdint.h>

/* Mirrored in native.py. */
typedef struct {
    int32_t boards, size, inputs, outputs;
    float ceiling;
} WinogradShape;

/* `bias` is [board][output]. */
void winograd_forward(const WinogradShape *shape, const float *image, const float *filter,
                      const float *bias, float *result);

/* `reversed` is the filter turned half round, with inputs and outputs exchanged. */
void winograd_image_gradient(const WinogradShape *shape, const float *image, const float *reversed,
                             const float *result_gradient, float *gradient);

/* Adds to `gradient`, which is that of the transformed filter. */
void winograd_filter_gradient(const WinogradShape *shape, const float *image,
                              const float *result_gradient, float *gradient);

#endif
