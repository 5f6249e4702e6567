/* Chooses each move of a playout. Around the previous move it prefers, in order: a capture, a
 * rescue from atari, the vital point of an eye space, a move in a fight for liberties, and a
 * learned 3x3 reply. Failing those it takes a random point. It fills no eye of its own and shuns
 * self-atari. */
#ifndef TENGEN_ENGINE_MCTS_PLAYOUT_POLICY_H
#define TENGEN_ENGINE_MCTS_PLAYOUT_POLICY_H

#include "base/rng.h"
#include "engine/patterns/weights.h"
#include "engine/search/tuning.h"

typedef struct {
    const Tuning *tuning;
    const PatternWeights *weights;
    uint32_t reply_weight[UINT8_MAX + 1]; /* by Rarity */
    uint32_t tenuki_weight;
    float acceptance[UINT8_MAX + 1]; /* by Rarity: the chance that a random pick is kept */
} PlayoutPolicy;

void playout_policy_init(PlayoutPolicy *policy, const PatternWeights *weights,
                         const Tuning *tuning);

/* A move that is legal under simple ko, or PASS if only harmful ones are left. */
Point playout_policy_choose(const PlayoutPolicy *policy, const Board *board, Rng *rng);

#endif
