/* The job of choosing a move in a local fight, with the solver: the surest if the side to move can
 * win it, and otherwise the one that is hardest to answer. */
#ifndef TENGEN_ENGINE_TACTICS_SOLVER_REPLY_H
#define TENGEN_ENGINE_TACTICS_SOLVER_REPLY_H

#include "engine/tactics/solver.h"

typedef struct {
    /* Once done. */
    bool winning;
    bool may_pass; /* it wins even by passing */
    bool by_ko;    /* it wins only by retaking a ko at once */
    bool certain;  /* every line was read to its end */
    Point move;    /* NO_POINT if there is no way to win, and nothing that needs an answer */

    bool done;
    bool resisting; /* every move loses, and the answers to each are being read */
    Board board;
    Zone moves, answers;
    int move_index, answer_index; /* -1 stands for a pass */
    int right_answers, shortest;  /* to the move being read */
    int best_merit;
    bool solving;
    int steps;
    Solver solver;
} SolverReply;

/* Positions read for one problem are remembered from move to move. */
void solver_reply_set_problem(SolverReply *reply, const CaptureProblem *problem);

/* For the side to move. */
void solver_reply_start(SolverReply *reply, const Board *board);

/* Reads a few hundred moves. Returns `done`. */
bool solver_reply_step(SolverReply *reply);

#endif
