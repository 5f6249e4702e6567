/* The positions' side of what native.py calls. A batch is some samplers on boards of one size.
 * Points are given by point_index, and arrays hold one entry for each sampler. */
#ifndef TENGEN_TRAIN_NETWORK_BRIDGE_H
#define TENGEN_TRAIN_NETWORK_BRIDGE_H

#include "engine/net/planes.h"
#include "engine/search/evaluator.h"
#include "train/network/sampler.h"

typedef struct SamplerBatch SamplerBatch;

/* Where a batch's samplers start. Mirrored in native.py. */
typedef enum { START_ANYWHERE, START_ON_RECORD, START_HELD_OUT } Start;

/* Prints the cause and returns NULL on failure. */
Sources *bridge_load(const char *const *paths, int count);

bool bridge_has_records(const Sources *sources, bool held_out, int size);

SamplerBatch *samplers_new(const Sources *sources, int size, int count, uint64_t seed, Start start);
void samplers_free(SamplerBatch *batch);

/* `komis` are for the side to move. `recorded` is -1 where no move is on record, and `ranks` where
 * its player has none. `legal` has an entry for each point and for a pass. */
void samplers_describe(const SamplerBatch *batch, Activation planes[][PLANES], float *komis,
                       int32_t *recorded, int32_t *ranks, bool *legal);

/* Overwrites the values, for the side to move, of the positions that have a verdict on record. */
void samplers_verdicts(const SamplerBatch *batch, float *wins, float *leads);

/* One of KataGo's networks, or the built-in one if `path` is NULL. It lasts for ever. Prints the
 * cause and returns NULL on failure. */
const Evaluator *bridge_open_network(const Sources *sources, const char *path);

/* Mirrored in native.py. All are for the side to move, and `logits` ends with a pass. */
typedef struct {
    float *logits, *ownership, *wins, *leads;
} Labels;

/* Labels the samplers that are `chosen`, each in a random symmetry, and leaves the other entries.
 */
void samplers_label(SamplerBatch *batch, const Evaluator *evaluator, const bool *chosen,
                    const Labels *labels);

void samplers_advance(SamplerBatch *batch, const int32_t *good_moves);

#endif
