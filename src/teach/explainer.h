/* The job of explaining one move: the reason against it, and how hard the better one is to find. */
#ifndef TENGEN_TEACH_EXPLAINER_H
#define TENGEN_TEACH_EXPLAINER_H

#include "engine/models.h"
#include "rules/rank.h"
#include "teach/move_loss.h"
#include "teach/reasons/diagnosis.h"

typedef struct {
    const Models *models;
    /* Once done. */
    Reason reason;
    float findability; /* the share of players of the rank who would choose the better move */

    Rank rank;
    LineOwnership lines;
    Evaluation human;
    Solver solver;
} Explainer;

Explainer *explainer_new(const Models *models);
void explainer_free(Explainer *explainer);

/* For a move of `color` in the game's position. */
void explainer_start(Explainer *explainer, const Game *game, Color color, Point played,
                     const MoveLoss *loss, Rank rank);

/* True when it is done, after which it must not be stepped again. */
bool explainer_step(Explainer *explainer);

#endif
