/* The job of finding how the side to move wins a local fight, with the solver: its move, the
 * opponent's hardest answer, and so on while there is a threat to answer. */
#ifndef TENGEN_ENGINE_TACTICS_SOLVER_LINE_H
#define TENGEN_ENGINE_TACTICS_SOLVER_LINE_H

#include "engine/tactics/solver_reply.h"

enum { SOLVER_LINE_LIMIT = 7 };

typedef struct {
    /* The line so far, which ends with a move of the winner's. Empty unless the win is proven. */
    int count;
    Point moves[SOLVER_LINE_LIMIT];
    bool may_pass; /* the fight is won without the first move */
    bool lost;     /* it is proven that no move wins */

    int read; /* `count`, plus one while an answer of the loser's awaits its reply */
    SolverReply reply;
} SolverLine;

void solver_line_start(SolverLine *line, const CaptureProblem *problem, const Board *board);

/* Reads a few hundred moves. True when the line is whole, but it can be used at any time. */
bool solver_line_step(SolverLine *line);

#endif
