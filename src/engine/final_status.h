/* Reads a survey: which stones are dead, what is settled, and whether the game is over. */
#ifndef TENGEN_ENGINE_FINAL_STATUS_H
#define TENGEN_ENGINE_FINAL_STATUS_H

#include "engine/mcts/playout_ownership.h"
#include "rules/score.h"

typedef struct {
    uint64_t hash; /* of the board that it is about */
    PointSet dead;
    float ownership[POINT_LIMIT];
    PointSet unsettled; /* the points where the count with these dead stones is not to be trusted */
    int unsettled_count;
    int unfilled; /* of those, the ones that count for nobody, and that someone could take */
} Verdict;

void verdict_reach(Verdict *verdict, const Survey *survey);

/* Sets whether the chain at `head` is dead. */
void verdict_mark(Verdict *verdict, const Board *board, Point head, bool dead);

/* Works out again what is unsettled, after a change to `dead`. The `certain` points are not. */
void verdict_review(Verdict *verdict, const Survey *survey, const PointSet *certain);

/* Whether the borders are closed, but for `slack` neutral points, and most of the board is decided.
 * One stone on an empty board closes every border, and decides nothing. */
bool verdict_is_final(const Verdict *verdict, int size, int slack);

/* The margin for `color` if every unsettled point went to `taker`. */
double verdict_margin(const Verdict *verdict, const Board *board, const Score *score, Color color,
                      Color taker);

#endif
