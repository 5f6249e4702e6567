/* How likely a strong player is to choose each move, before any search. These priors were learned
 * from games. They cover open corners, the third and fourth lines, nearness to the last move, good
 * shape, captures, and ladders for both sides. */
#ifndef TENGEN_ENGINE_PATTERNS_PRIOR_H
#define TENGEN_ENGINE_PATTERNS_PRIOR_H

#include "base/rng.h"
#include "engine/patterns/weights.h"

typedef struct {
    Point move;
    float chance;
} WeightedMove;

typedef struct {
    int count;
    WeightedMove list[AREA_MAX + 1];
} WeightedMoves;

typedef struct {
    const PatternWeights *weights;
    PatternTables tables;
} Patterns;

/* With the weights that are compiled in. */
void patterns_init(Patterns *patterns);

/* Whether a move gets a prior: it is legal, and fills no sound eye. */
bool prior_considers(const Board *board, Point move);

/* Lists the moves worth considering, in no order and without a pass. The chances sum to 1. */
void prior_list(const Patterns *patterns, const Board *board, bool read_ladders,
                WeightedMoves *moves);

/* Moves the `count` likeliest moves to the front, best first. */
void weighted_moves_rank(WeightedMoves *moves, int count);

/* Scales the chances so that they sum to 1. */
void weighted_moves_normalize(WeightedMoves *moves);

/* 0 for a move that is not listed. */
float weighted_moves_chance(const WeightedMoves *moves, Point move);

/* Draws a move by its chance; PASS if there is none. */
Point weighted_moves_draw(const WeightedMoves *moves, Rng *rng);

#endif
