#include "engine/tactics/solver_line.h"

void solver_line_start(SolverLine *line, const CaptureProblem *problem, const Board *board)
{
    line->count = line->read = 0;
    line->may_pass = line->lost = false;
    solver_reply_set_problem(&line->reply, problem);
    solver_reply_start(&line->reply, board);
}

bool solver_line_step(SolverLine *line)
{
    SolverReply *reply = &line->reply;
    bool done = solver_reply_step(reply);
    if (line->read == 0 && reply->resisting && !reply->winning) {
        line->lost = reply->certain;
        return true;
    }
    if (!done)
        return false;
    bool winners_turn = line->read % 2 == 0;
    if (reply->move == NO_POINT || !reply->certain || reply->winning != winners_turn)
        return true;
    line->may_pass |= line->read == 0 && reply->may_pass;
    line->moves[line->read++] = reply->move;
    line->count = winners_turn ? line->read : line->count;
    Board board = reply->board;
    board_play(&board, board.to_move, reply->move);
    const CaptureProblem *problem = &reply->solver.problem;
    if (line->read == SOLVER_LINE_LIMIT || board_at(&board, problem->target) != problem->defender)
        return true;
    solver_reply_start(reply, &board);
    return false;
}
