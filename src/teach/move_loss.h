/* The job of finding what one move lost. The best move and the one played are each analysed from
 * the position after them, and equally far, so that neither gains from the comparison. */
#ifndef TENGEN_TEACH_MOVE_LOSS_H
#define TENGEN_TEACH_MOVE_LOSS_H

#include "engine/tactics/tactics.h"
#include "play/analyst.h"

typedef struct {
    float points;
    Variation better;     /* from the position before the move */
    Variation refutation; /* from the position after it */
    MoveList as_good;     /* other moves that the search likes about as much as the best */
} MoveLoss;

typedef enum { MOVE_LOSS_BEFORE, MOVE_LOSS_PLAYED, MOVE_LOSS_BEST, MOVE_LOSS_DONE } MoveLossStage;

typedef struct {
    MoveLoss move_loss; /* once done */
    MoveLossStage stage;
    Analyst *analyst;
    const Game *game;
    Color color;
    Point played;
    int visits;
    float lead_played;
} MoveLossJob;

/* It borrows the analyst for three requests of `visits` each, and the game, which must stay as it
 * is before the move. */
void move_loss_start(MoveLossJob *job, Analyst *analyst, const Game *game, Color color,
                     Point played, int visits);

/* `time_used` is the share of its time that has gone. True when it is done. */
bool move_loss_step(MoveLossJob *job, double time_used);

#endif
