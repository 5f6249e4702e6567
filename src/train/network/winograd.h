/* A 3x3 convolution and its gradients by Winograd's minimal filtering, F(5x5, 3x3). It needs about
 * a quarter of the multiplications of PyTorch's own.
 *
 * Images are [board][row][column][channel], and filters [tap][input][output]. Channel counts are
 * multiples of 16, up to 128. Inputs are clamped to [0, ceiling] as they are read, which is the
 * activation. With 16-bit factors (see lanes.h) a result is off by up to 2% of a typical one. */
#ifndef TENGEN_TRAIN_NETWORK_WINOGRAD_H
#define TENGEN_TRAIN_NETWORK_WINOGRAD_H

#include <stdint.h>

/* Mirrored in native.py. */
typedef struct {
    int32_t boards, size, inputs, outputs;
    float ceiling;
} WinogradShape;

/* `bias` is [board][output]. `addend` is an image to add to the result, or NULL. */
void winograd_forward(const WinogradShape *shape, const float *image, const float *filter,
                      const float *bias, const float *addend, float *result);

/* `reversed` is the filter turned half round, with inputs and outputs exchanged. `for_image` may be
 * NULL. */
void winograd_backward(const WinogradShape *shape, const float *image, const float *reversed,
                       const float *for_result, float *for_image, float *for_filter);

#endif
