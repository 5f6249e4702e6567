/* The neural network's shape and weights: a first layer, residual blocks of two, and a last layer.
 * All are 3x3 convolutions, so it plays on any board. src/train/network/train.py makes network.bin:
 *
 *     64 bytes         "tengen network", the version, the numbers of channels and blocks, zeros
 *     for each layer   its weights as kernels/kernel.h lays them out, its steps, its biases
 *     for each block   a matrix from the trunk's means and peaks to its first layer's biases
 *
 * Floats are little-endian, and biases are in activations. */
#ifndef TENGEN_ENGINE_NET_NETWORK_H
#define TENGEN_ENGINE_NET_NETWORK_H

#include "engine/net/kernels/kernel.h"
#include "engine/patterns/prior.h"

enum { PLANES = 32, HEAD_OUTPUTS = GROUP_OUTPUTS, BLOCK_LIMIT = 16 };

typedef struct {
    int inputs, outputs;
    const int8_t *weights;
    const uint8_t *steps, *biases; /* see network_floats */
} Layer;

/* Points into the bytes that it was opened on. */
typedef struct {
    const Kernel *kernel;
    const Patterns *patterns; /* whose priors are among its inputs */
    int channels, blocks, layer_count;
    Layer layers[2 * BLOCK_LIMIT + 2];
    const uint8_t *pools[BLOCK_LIMIT]; /* [input][output] floats */
} Network;

/* Chooses the fastest kernel. False if the bytes are not a network of this version. */
bool network_open(Network *network, const Patterns *patterns, const uint8_t *bytes, size_t length);

/* The weights that are compiled in: those that play, and those of engine/net/human.h. */
void network_open_builtin(Network *network, const Patterns *patterns);
void network_open_human(Network *network, const Patterns *patterns);

/* Reads an array of floats in the file. */
void network_floats(float *floats, const uint8_t *bytes, int count);

/* The products that one evaluation needs. */
int64_t network_products(const Network *network, int size);

#endif
