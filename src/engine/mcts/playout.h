/* Plays a position to its end, with no allocation. */
#ifndef TENGEN_ENGINE_MCTS_PLAYOUT_H
#define TENGEN_ENGINE_MCTS_PLAYOUT_H

#include "base/rng.h"
#include "engine/mcts/playout_policy.h"

/* A playout stops at three moves a point, so that no ko cycle makes it endless. */
enum { PLAYOUT_MOVES_PER_POINT = 3, PLAYOUT_LIMIT = PLAYOUT_MOVES_PER_POINT * AREA_MAX };

/* The colours alternate. */
typedef struct {
    int count;
    PackedPoint moves[PLAYOUT_LIMIT];
} Playout;

void playout_run(const PlayoutPolicy *policy, Board *board, Rng *rng, Playout *playout);

/* Who holds a point when a playout is over: its stone, or the only colour beside it. */
static inline Color playout_owner(const Board *board, Point point)
{
    if (board_at(board, point) != EMPTY)
        return board_at(board, point);
    bool black = board_count_beside(board, point, BLACK) > 0;
    bool white = board_count_beside(board, point, WHITE) > 0;
    if (black == white)
        return EMPTY;
    return black ? BLACK : WHITE;
}

/* Black's area less White's, when a playout is over. */
int playout_margin(const Board *board);

#endif
