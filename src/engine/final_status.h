/* The final status, from ownership: which stones are dead, what is settled, and whether the game is
 * over. */
#ifndef TENGEN_ENGINE_FINAL_STATUS_H
#define TENGEN_ENGINE_FINAL_STATUS_H

#include "engine/mcts/playout_ownership.h"
#include "rules/score.h"

typedef struct {
    PointSet dead;
    float ownership[POINT_LIMIT];
    PointSet unsettled; /* the points where the count with these dead stones is not to be trusted */
    int unsettled_count;
    int unfilled; /* of those, the ones that count for nobody, and that someone could take */
} FinalStatus;

/* `opinion` is NULL, or a vote at each point that is added to the playouts' in finding the dead. */
void final_status_from_ownership(FinalStatus *status, const PlayoutOwnership *playouts_ownership,
                                 const float *opinion);

/* Sets whether the chain at `head` is dead. */
void final_status_mark(FinalStatus *status, const Board *board, Point head, bool dead);

/* Works out again what is unsettled, after a change to `dead`. `certain` points never are. */
void final_status_update(FinalStatus *status, const PlayoutOwnership *playouts_ownership,
                         const PointSet *certain);

/* Whether the borders are closed, but for `slack` neutral points, and most of the board is decided.
 * The second test is needed because one stone on an empty board leaves no border open. */
bool final_status_is_settled(const FinalStatus *status, int size, int slack);

/* The margin for `color` if every unsettled point went to `taker`. */
double final_status_margin(const FinalStatus *status, const Board *board, const Score *score,
                           Color color, Color taker);

#endif
