/* How likely a strong player is to choose each move, before any search. The learned weights carry
 * the lore: open corners, the third and fourth lines, nearness to the last move, good shape,
 * captures, and ladders for both sides. */
#ifndef TENGEN_ENGINE_PATTERNS_PRIOR_H
#define TENGEN_ENGINE_PATTERNS_PRIOR_H

#include "base/rng.h"
#include "engine/patterns/weights.h"

typedef struct {
    Point move;
    float chance;
} Candidate;

typedef struct {
    int count;
    Candidate list[AREA_MAX + 1];
} Candidates;

/* Whether a move deserves a prior at all: legal, and not filling a sound eye. */
bool prior_considers(const Board *board, Point move);

/* Lists the moves worth considering, in no order and without a pass. The chances sum to 1. */
void prior_list(const Weights *weights, const Scene *scene, Candidates *candidates);

/* Moves the `count` likeliest candidates to the front, best first. */
void candidates_rank(Candidates *candidates, int count);

/* Draws a move by its chance; PASS if there is none. */
Point candidates_draw(const Candidates *candidates, Rng *rng);

#endif
