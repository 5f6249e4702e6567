/* Who ends up with each point, over many playouts of one position. */
#ifndef TENGEN_ENGINE_MCTS_PLAYOUT_OWNERSHIP_H
#define TENGEN_ENGINE_MCTS_PLAYOUT_OWNERSHIP_H

#include "base/rng.h"
#include "engine/mcts/playout_policy.h"

typedef enum {
    OWNERSHIP_IN_PLAY,  /* the side to move goes first, and answers the last move */
    OWNERSHIP_FINISHED, /* each side goes first in turn; the result depends on the stones alone */
} OwnershipKind;

typedef struct {
    const PlayoutPolicy *policy;
    OwnershipKind kind;
    Board board;
    Rng rng;
    int playouts;
    int32_t held[POINT_LIMIT][3]; /* playouts in which each Color, or nobody, held the point */
    double margin_sum, margin_squares;
} PlayoutOwnership;

void playout_ownership_start(PlayoutOwnership *job, const PlayoutPolicy *policy, const Board *board,
                             OwnershipKind kind);

/* One playout. */
void playout_ownership_step(PlayoutOwnership *job);

/* From +1, always Black's, to -1, always White's. */
float playout_ownership_at(const PlayoutOwnership *job, Point point);

/* Black's lead in area before komi: its mean, and its standard deviation. */
float playout_ownership_margin(const PlayoutOwnership *job);
float playout_ownership_spread(const PlayoutOwnership *job);

#endif
