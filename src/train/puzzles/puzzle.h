/* Decides whether a chain in a position makes a good puzzle for Black, and of what kind. */
#ifndef TENGEN_TRAIN_PUZZLES_PUZZLE_H
#define TENGEN_TRAIN_PUZZLES_PUZZLE_H

#include "engine/models.h"
#include "engine/net/net_ownership.h"
#include "engine/tactics/solver_reply.h"
#include "teach/course/course.h"

typedef struct {
    Board board;
    Point target;
    Goal goal;
    Theme theme;
    float difficulty;
    uint64_t shape; /* of the stones around the answer, the same under every symmetry */
} Puzzle;

/* A zeroed one with its models is ready for use. */
typedef struct {
    const Models *models;
    SolverReply reply;
    NetOwnership net_ownership;
    int budget; /* steps left for the puzzle in hand */
} Examiner;

/* Given the board, the target and the goal, fills in the rest. False if it is no puzzle. */
bool puzzle_examine(Examiner *examiner, Puzzle *puzzle);

#endif
