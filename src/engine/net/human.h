/* The model of people: how likely a player of a given rank is to choose each move.
 *
 * It is a network like the other, whose first four outputs at a point are the coefficients of that
 * move's logit as a cubic in the rank. So one evaluation serves every rank. Further outputs, which
 * the game does not use, take up the differences of other servers' players from our scale.
 * src/train/network/train_human.py makes human.bin. */
#ifndef TENGEN_ENGINE_NET_HUMAN_H
#define TENGEN_ENGINE_NET_HUMAN_H

#include "engine/net/evaluation.h"
#include "rules/rank.h"

enum { RANK_TERMS = 4 };

/* For one position, and the moves that prior_considers. */
typedef struct {
    int count;
    PackedPoint moves[AREA_MAX];
    float terms[AREA_MAX][RANK_TERMS];
} HumanPolicy;

void human_start(Evaluation *evaluation, const Network *human, const Board *board, int symmetry);

/* Once evaluation_step is done. */
void human_read(const Evaluation *evaluation, const Board *board, HumanPolicy *policy);

/* The policy's moves in its order, with chances that sum to 1. The rank may lie between two. */
void human_list(const HumanPolicy *policy, float rank, WeightedMoves *moves);

/* Both of those, for one rank. */
void human_moves(const Evaluation *evaluation, const Board *board, Rank rank, WeightedMoves *moves);

#endif
