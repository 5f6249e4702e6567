/* The player that searches with the evaluator. Start and step its `turn`. */
#ifndef TENGEN_ENGINE_PUCT_PLAYER_H
#define TENGEN_ENGINE_PUCT_PLAYER_H

#include "engine/analysis.h"
#include "engine/turn.h"

typedef struct {
    Turn turn;
    Analysis *analysis;
    Objective objective;
    bool looks_over;    /* by the predicted ownership */
    bool may_pass;      /* a pass has been verified */
    float passing_lead; /* then: ours after it */
    double search_from; /* the share of the time that had gone when the search began */

    /* A rank draws some moves, and searches the position after each, in place of one search. */
    WeightedMoves drawn;
    int weighed; /* how many of them have their `leads` */
    float leads[AREA_MAX];
    Candidate best_drawn;
} PuctPlayer;

/* It borrows the jobs, and leaves its findings in them. */
void puct_player_init(PuctPlayer *player, const Models *models, DeadStones *dead_stones,
                      Imitation *imitation, Analysis *analysis, Objective objective);

#endif
