/* Linked into variant-floats, this runs all of the network but its last layer in floating point,
 * on the trainer's convolution. A match against variant shows what 8 bits are worth. */
#include "base/memory.h"
#include "base/numbers.h"
#include "engine/net/evaluation.h"
#include "train/network/winograd.h"

#include <math.h>

enum { SPAN = 7, TERMS = SPAN * SPAN, SIDE = 3 };

/* How much a row or column of a filter adds to a term, as in train/network/convolution.py. */
static float share(int term, int place)
{
    static const float points[SPAN - 1] = {0, 1, -1, 2, -2, 0.5F};
    if (term == SPAN - 1)
        return place == SIDE - 1 ? 1 : 0;
    float value = powf(points[term], (float)place);
    for (int other = 0; other < SPAN - 1; other++)
        value /= other == term ? 1 : points[term] - points[other];
    return value;
}

static float *transform(const Layer *layer)
{
    float *terms = memory_new((size_t)TERMS * layer->inputs * layer->outputs, sizeof(float));
    float steps[CHANNEL_LIMIT];
    network_floats(steps, layer->steps, layer->outputs);
    float shares[TAPS][TERMS];
    for (int tap = 0; tap < TAPS; tap++)
        for (int term = 0; term < TERMS; term++)
            shares[tap][term] = share(term / SPAN, tap / SIDE) * share(term % SPAN, tap % SIDE);
    for (int i = 0; i < TAPS * layer->inputs * layer->outputs; i++) {
        int quad = i / (4 * GROUP_OUTPUTS);
        int input = quad % (layer->inputs / 4) * 4 + i % 4;
        int tap = quad / (layer->inputs / 4) % TAPS;
        int output = quad / (layer->inputs / 4 * TAPS) * GROUP_OUTPUTS + i / 4 % GROUP_OUTPUTS;
        for (int term = 0; term < TERMS; term++)
            terms[(term * layer->inputs + input) * layer->outputs + output] +=
                shares[tap][term] * steps[output] * (float)layer->weights[i];
    }
    return terms;
}

/* `pool` may be NULL. */
static void run_layer(const Evaluation *evaluation, int number, const uint8_t *pool,
                      const float *image, float *result)
{
    static float *filters[2 * BLOCK_LIMIT + 1];
    const Layer *layer = &evaluation->network->layers[number];
    if (!filters[number])
        filters[number] = transform(layer);
    float biases[CHANNEL_LIMIT];
    network_floats(biases, layer->biases, layer->outputs);
    if (pool) {
        int area = evaluation->size * evaluation->size;
        float sums[CHANNEL_LIMIT] = {0};
        float matrix[CHANNEL_LIMIT * CHANNEL_LIMIT];
        network_floats(matrix, pool, layer->inputs * layer->outputs);
        for (int i = 0; i < area; i++)
            for (int k = 0; k < layer->inputs; k++)
                sums[k] += image[i * layer->inputs + k];
        for (int i = 0; i < layer->inputs; i++)
            for (int k = 0; k < layer->outputs; k++)
                biases[k] += sums[i] / (float)area * matrix[i * layer->outputs + k];
    }
    WinogradShape shape = {1, evaluation->size, layer->inputs, layer->outputs, ACTIVATION_MAX};
    winograd_forward(&shape, image, filters[number], biases, result);
}

static void run_trunk(Evaluation *evaluation)
{
    static _Alignas(64) float trunk[AREA_MAX * CHANNEL_LIMIT];
    static _Alignas(64) float inner[AREA_MAX * CHANNEL_LIMIT];
    static _Alignas(64) float change[AREA_MAX * CHANNEL_LIMIT];
    const Network *network = evaluation->network;
    int area = evaluation->size * evaluation->size;
    for (int i = 0; i < area; i++)
        for (int k = 0; k < PLANES; k++)
            inner[i * PLANES + k] = evaluation->planes[evaluation->cells[i] * PLANES + k];
    run_layer(evaluation, 0, NULL, inner, trunk);
    for (int block = 0; block < network->blocks; block++) {
        run_layer(evaluation, 2 * block + 1, network->pools[block], trunk, inner);
        run_layer(evaluation, 2 * block + 2, NULL, inner, change);
        for (int i = 0; i < area * network->channels; i++)
            trunk[i] += change[i];
    }
    int channels = network->channels;
    for (int i = 0; i < area; i++) {
        Activation *activations = evaluation->images[0] + evaluation->cells[i] * channels;
        for (int k = 0; k < channels; k++)
            activations[k] =
                (Activation)clamp_int((int)(trunk[i * channels + k] + 0.5F), 0, ACTIVATION_MAX);
    }
    evaluation->layer = network->layer_count - 1;
}

/* The names that the linker's --wrap gives. */
bool step_in_bits(Evaluation *evaluation) __asm__("__real_evaluation_step");
bool step_in_floats(Evaluation *evaluation) __asm__("__wrap_evaluation_step");

bool step_in_floats(Evaluation *evaluation)
{
    if (evaluation->layer == 0)
        run_trunk(evaluation);
    return step_in_bits(evaluation);
}
