/* All that the engine knows about Go, in the form that playouts, priors and evaluations read.
 * Constant once set up, and shared by every job. */
#ifndef TENGEN_ENGINE_SEARCH_KNOWLEDGE_H
#define TENGEN_ENGINE_SEARCH_KNOWLEDGE_H

#include "engine/net/network.h"
#include "engine/patterns/weights.h"
#include "engine/search/tuning.h"

typedef struct {
    Tuning tuning;
    const PatternWeights *weights;
    Network network;
    PatternTables patterns;
    uint32_t reply_weight[UINT8_MAX + 1]; /* by Rarity */
    uint32_t tenuki_weight;
    float acceptance[UINT8_MAX + 1]; /* by Rarity: the chance that a random pick is kept */
} Knowledge;

void knowledge_init(Knowledge *knowledge, Tuning tuning);

#endif
