/* The job of finding what one move lost. The better move and the one played are each analysed from
 * the position after them, and equally far, so that neither gains from the comparison. */
#ifndef TENGEN_TEACH_REASONS_MOVE_LOSS_H
#define TENGEN_TEACH_REASONS_MOVE_LOSS_H

#include "engine/tactics/tactics.h"
#include "play/analyst.h"

typedef struct {
    float points;
    Point played;
    Variation better;     /* from the position before the move */
    Variation refutation; /* from the position after it */
    MoveList as_good;     /* other moves that the search likes about as much as the best */
} MoveLoss;

/* One of the two moves may be NO_POINT, for the search to choose it. */
typedef struct {
    const Game *game; /* it must stay as it is, before the move */
    Color color;
    Point played; /* or else the likeliest other move */
    Point better; /* or else the best */
    int visits;   /* for each search */
    Seconds deadline;
} Comparison;

typedef enum { MOVE_LOSS_BEFORE, MOVE_LOSS_PLAYED, MOVE_LOSS_BETTER, MOVE_LOSS_DONE } MoveLossStage;

typedef struct {
    MoveLoss move_loss; /* once done */
    MoveLossStage stage;
    Analyst *analyst;
    Comparison comparison;
    Seconds hurry_at; /* when the current search must end */
    float lead_played;
} MoveLossJob;

/* It borrows the analyst, for three requests at most. */
void move_loss_start(MoveLossJob *job, Analyst *analyst, Comparison comparison);

/* True when it is done. */
bool move_loss_step(MoveLossJob *job);

/* The move that was played, and the best play after it. */
Variation move_loss_played_line(const MoveLoss *loss);

#endif
