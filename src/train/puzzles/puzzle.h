/* Decides whether a chain in a position makes a good puzzle for Black, and of what kind. */
#ifndef TENGEN_TRAIN_PUZZLES_PUZZLE_H
#define TENGEN_TRAIN_PUZZLES_PUZZLE_H

#include "engine/analysis.h"
#include "engine/models.h"
#include "engine/tactics/solver_reply.h"
#include "engine/tactics/tactics.h"
#include "teach/course/course.h"

typedef struct {
    char name[16];
    Board board;
    Point target; /* NO_POINT in the endgame */
    Goal goal;

    Theme theme;
    MoveList answers;
    Variation line;   /* from the first answer on */
    Point punishment; /* in the endgame: White's best move if Black passes */
    uint64_t shape;   /* of the stones around the answer, the same under every symmetry */
    Rank grade;
} Puzzle;

/* A zeroed one with its models is ready for use. */
typedef struct {
    const Models *models;
    SolverReply reply;
    Ownership ownership;
    int budget; /* steps left for the current puzzle */
} Examiner;

/* Given the board, the target and the goal, fills in all else but the name and the grade. False if
 * it is no puzzle. */
bool puzzle_examine(Examiner *examiner, Puzzle *puzzle);

/* Takes away every stone without which it is still the same puzzle. It has been examined. */
void puzzle_clean(Examiner *examiner, Puzzle *puzzle);

uint64_t puzzle_shape(const Puzzle *puzzle);

/* Black's ownership of each point, by the network, which sees the whole board. */
const float *examiner_ownership(Examiner *examiner, const Board *board);

#endif
