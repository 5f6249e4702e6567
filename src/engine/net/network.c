#include "engine/net/network.h"

#include "base/stored.h"

enum { HEADER_BYTES = 64 };
static const char SIGNATURE[] = "tengen network\2";

bool network_open(Network *network, const Patterns *patterns, const uint8_t *bytes, size_t length)
{
    if (length < HEADER_BYTES || memcmp(bytes, SIGNATURE, strlen(SIGNATURE)) != 0)
        return false;
    int channels = bytes[strlen(SIGNATURE)];
    int blocks = bytes[strlen(SIGNATURE) + 1];
    if (channels == 0 || channels > CHANNEL_LIMIT || channels % GROUP_OUTPUTS != 0 ||
        blocks > BLOCK_LIMIT)
        return false;
    size_t trunk_floats = (size_t)channels * (2 * blocks + 1);
    size_t weights = (size_t)TAPS * channels * (PLANES + 2 * blocks * channels + HEAD_OUTPUTS);
    size_t floats = 2 * (trunk_floats + HEAD_OUTPUTS) + (size_t)blocks * 2 * channels * channels;
    if (length != HEADER_BYTES + weights + floats * sizeof(float))
        return false;

    *network = (Network){.kernel = kernel_ranked(0),
                         .patterns = patterns,
                         .channels = channels,
                         .blocks = blocks,
                         .layer_count = 2 * blocks + 2};
    const uint8_t *next = bytes + HEADER_BYTES;
    for (int i = 0; i < network->layer_count; i++) {
        Layer *layer = &network->layers[i];
        layer->inputs = i == 0 ? PLANES : channels;
        layer->outputs = i == network->layer_count - 1 ? HEAD_OUTPUTS : channels;
        layer->weights = (const int8_t *)next;
        layer->steps = next + TAPS * layer->inputs * layer->outputs;
        layer->biases = layer->steps + layer->outputs * sizeof(float);
        next = layer->biases + layer->outputs * sizeof(float);
    }
    for (int i = 0; i < blocks; i++)
        network->pools[i] = next + sizeof(float) * i * 2 * channels * channels;
    return true;
}

void network_floats(float *floats, const uint8_t *bytes, int count)
{
    for (int i = 0; i < count; i++)
        floats[i] = stored_float(bytes, i);
}

int64_t network_products(const Network *network, int size)
{
    int64_t products = 0;
    for (int i = 0; i < network->layer_count; i++)
        products += TAPS * network->layers[i].inputs * network->layers[i].outputs;
    return products * size * size;
}
