/* The job of finding the moves that a rank considers: it draws them from the model of people. A
 * search then chooses among them. */
#ifndef TENGEN_ENGINE_IMITATION_H
#define TENGEN_ENGINE_IMITATION_H

#include "engine/level.h"
#include "engine/net/human.h"
#include "engine/search/position.h"

/* A zeroed one is ready for use. */
typedef struct {
    Evaluation evaluation;
    Board board;
    Strength strength;
    WeightedMoves moves; /* once done: the rank's chance of playing each */
} Imitation;

void imitation_start(Imitation *imitation, const Network *human, const Board *board,
                     const Strength *strength, Rng *rng);

/* One layer of the network. True when it is done. */
bool imitation_step(Imitation *imitation);

/* Keeps the draws from being any wilder than people's moves. */
void imitation_steady(Imitation *imitation);

/* Draws among the allowed moves. Those in `settled` areas are left out, unless they are obvious or
 * nothing else is left. Each move in `drawn` has its share of the draws as its chance, and they are
 * in the order in which they came. None comes if no move on the board is allowed. */
void imitation_draw(const Imitation *imitation, const Position *position, const PointSet *settled,
                    Rng *rng, WeightedMoves *drawn);

#endif
