/* What a move does, but only as far as the board proves it. */
#ifndef TENGEN_TEACH_REASONS_TACTIC_H
#define TENGEN_TEACH_REASONS_TACTIC_H

#include "base/text.h"
#include "engine/tactics/solver.h"

typedef enum {
    TACTIC_NONE,
    TACTIC_CAPTURES,
    TACTIC_SECOND_EYE,
    TACTIC_SAVES,
    TACTIC_DOUBLE_ATARI,
    TACTIC_LADDER,
    TACTIC_TRAPS,
    TACTIC_ATARI,
} TacticKind;

typedef struct {
    TacticKind kind;
    Point chain; /* the one that is saved or attacked */
    int stones;  /* in that chain, or captured */
} Tactic;

/* For a legal move of the side to move. The solver is for scratch; it reads for a millisecond or so
 * at most. */
Tactic tactic_find(Solver *solver, const Board *board, Point move);

/* Adds a phrase such as "captures 2 stones", or nothing. */
void tactic_describe(Tactic tactic, Text *text);

#endif
