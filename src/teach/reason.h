/* What a move does, but only as far as the board proves it. */
#ifndef TENGEN_TEACH_REASON_H
#define TENGEN_TEACH_REASON_H

#include "base/text.h"
#include "engine/tactics/solver.h"

typedef enum {
    REASON_NONE,
    REASON_CAPTURES,
    REASON_SECOND_EYE,
    REASON_SAVES,
    REASON_DOUBLE_ATARI,
    REASON_LADDER,
    REASON_TRAPS,
    REASON_ATARI,
} ReasonKind;

typedef struct {
    ReasonKind kind;
    Point chain; /* the one that is saved or attacked */
    int stones;  /* in that chain, or captured */
} Reason;

/* For a legal move of the side to move. The solver is for scratch; it reads for a millisecond or so
 * at most. */
Reason reason_find(Solver *solver, const Board *board, Point move);

/* Adds a phrase such as "captures 2 stones", or nothing. */
void reason_describe(Reason reason, Text *text);

#endif
