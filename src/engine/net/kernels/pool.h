/* Global pooling. It is inlined into each kernel, and so compiled for that one's instructions. */
#ifndef TENGEN_ENGINE_NET_KERNELS_POOL_H
#define TENGEN_ENGINE_NET_KERNELS_POOL_H

#include "base/stored.h"
#include "engine/net/kernels/tile.h"

#define PEAK_GAIN 0.125F

ALWAYS_INLINE void pool_channels(const Pooling *work, int channels)
{
    float sums[CHANNEL_LIMIT] = {0};
    Activation peaks[CHANNEL_LIMIT] = {0};
    for (int i = 0; i < work->count; i++) {
        const float *values = work->trunk + i * channels;
        const Activation *cell = work->image + work->cells[i] * channels;
        for (int k = 0; k < channels; k++)
            sums[k] += values[k];
        for (int k = 0; k < channels; k++)
            peaks[k] = cell[k] > peaks[k] ? cell[k] : peaks[k];
    }
    float pooled[2 * CHANNEL_LIMIT];
    for (int k = 0; k < channels; k++) {
        pooled[k] = sums[k] / (float)work->count;
        pooled[channels + k] = (float)peaks[k] * PEAK_GAIN;
    }
    float biases[CHANNEL_LIMIT];
    memcpy(biases, work->biases, channels * sizeof(float));
    for (int input = 0; input < 2 * channels; input++)
        for (int k = 0; k < channels; k++)
            biases[k] += pooled[input] * stored_float(work->matrix, input * channels + k);
    memcpy(work->biases, biases, channels * sizeof(float));
}

/* The number of channels has to be a constant, for the sums to stay in registers. */
ALWAYS_INLINE void pool_trunk(const Pooling *work)
{
    UNROLLED (groups, CHANNEL_LIMIT / GROUP_OUTPUTS)
        if (work->channels == (groups + 1) * GROUP_OUTPUTS)
            pool_channels(work, (groups + 1) * GROUP_OUTPUTS);
}

#endif
