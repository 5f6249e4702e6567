/* Chooses each move of a playout. Around the previous move it prefers, in order: a capture, a
 * rescue from atari, the vital point of an eye space, a move in a fight for liberties, and a
 * learned 3x3 reply. Failing those it takes a random point. It fills no eye of its own and shuns
 * self-atari. */
#ifndef TENGEN_ENGINE_MCTS_PLAYOUT_POLICY_H
#define TENGEN_ENGINE_MCTS_PLAYOUT_POLICY_H

#include "base/rng.h"
#include "engine/search/knowledge.h"

/* A move that is legal under simple ko, or PASS if only harmful ones are left. */
Point playout_policy_choose(const Knowledge *knowledge, const Board *board, Rng *rng);

#endif
