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

    /* These take no reading. */
    TACTIC_CUTS,
    TACTIC_CONNECTS,
    TACTIC_PUSHES_BETWEEN,
    TACTIC_BLOCKS,
    TACTIC_HANE,
    TACTIC_PUSHES,
    TACTIC_ATTACHES,
    TACTIC_EMPTY_CORNER,
    TACTIC_THREE_THREE,
    TACTIC_APPROACHES,
    TACTIC_ENCLOSES,
    TACTIC_SIDE_EXTENSION,
    TACTIC_EXTENDS,
    TACTIC_JUMPS,
    TACTIC_DIAGONAL,
    TACTIC_KNIGHTS_MOVE,
} TacticKind;

enum { TACTIC_KINDS = TACTIC_KNIGHTS_MOVE + 1 };

typedef struct {
    TacticKind kind;
    Point chain; /* a stone of the one that it is about */
    int stones;  /* in that chain, or captured */
    Point other; /* a stone of the second chain, for a move between two */
} Tactic;

/* For a legal move of the side to move. The solver is for scratch; it reads for a millisecond or so
 * at most. */
Tactic tactic_find(Solver *solver, const Board *board, Point move);

/* Only those that take no reading. */
Tactic shape_find(const Board *board, Point move);

/* Whether it helps to show how a move decides a fight. */
bool tactic_is_telling(Tactic tactic);

/* Whether it says what a move is for, and not only how it stands to its neighbours. */
bool tactic_has_purpose(Tactic tactic);

/* The name by which it is stored: never change one. */
const char *tactic_name(TacticKind kind);

/* Adds a phrase such as "captures the two stones at C3", or nothing. */
void tactic_describe(Tactic tactic, Text *text);

#endif
