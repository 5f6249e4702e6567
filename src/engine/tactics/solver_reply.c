#include "engine/tactics/solver_reply.h"

#include "base/numbers.h"
#include "engine/tactics/tactics.h"

enum { STEPS_AT_ONCE = 200, STEP_LIMIT = 8000000, NO_MERIT = INT32_MIN };

void solver_reply_set_problem(SolverReply *reply, const CaptureProblem *problem)
{
    solver_set_problem(&reply->solver, problem);
}

void solver_reply_start(SolverReply *reply, const Board *board)
{
    reply->winning = reply->may_pass = reply->by_ko = false;
    reply->done = reply->resisting = reply->solving = false;
    reply->certain = true;
    reply->move = NO_POINT;
    reply->board = *board;
    reply->move_index = -1;
    reply->best_merit = NO_MERIT;
    reply->steps = 0;
    solver_list_moves(&reply->solver, board, &reply->moves);
}

static Point listed(const Zone *moves, int index)
{
    return index < 0 ? PASS : moves->points[index];
}

static bool is_attacking(const SolverReply *reply)
{
    return reply->board.to_move != reply->solver.problem.defender;
}

/* Of equals, the first listed is kept, which looks the most natural. */
static void consider(SolverReply *reply, int merit)
{
    if (merit > reply->best_merit) {
        reply->best_merit = merit;
        reply->move = listed(&reply->moves, reply->move_index);
    }
}

static void hear_move(SolverReply *reply, bool wins)
{
    Point move = listed(&reply->moves, reply->move_index);
    reply->winning |= wins;
    if (wins && move == PASS)
        reply->may_pass = true;
    /* The length of a failed attack says little, unless it is over at once. */
    else if (wins && move != reply->board.ko)
        consider(reply, is_attacking(reply) ? -reply->solver.length : reply->solver.length == 0);
    if (++reply->move_index < reply->moves.count)
        return;
    reply->by_ko = reply->winning && !reply->may_pass && reply->move == NO_POINT;
    reply->done = reply->winning || reply->moves.count == 0;
    reply->resisting = true;
    reply->move_index = 0;
    reply->answer_index = -1;
}

/* A defender holds out as long as it can. An attacker leaves as few right answers as it can, and
 * only then throws stones away. */
static int toughness(const SolverReply *reply)
{
    enum { PLACE = ZONE_LIMIT + 2 };
    if (!is_attacking(reply))
        return reply->shortest * PLACE - reply->right_answers;
    bool reckless = tactics_is_self_atari(&reply->board, reply->board.to_move,
                                          listed(&reply->moves, reply->move_index));
    return -2 * reply->right_answers - 3 * reckless;
}

static void hear_answer(SolverReply *reply, bool right)
{
    bool harmless = reply->answer_index < 0 &&
                    (right || listed(&reply->moves, reply->move_index) == reply->board.ko);
    if (reply->answer_index < 0) {
        reply->right_answers = 0;
        reply->shortest = INT16_MAX;
    } else if (right) {
        reply->right_answers++;
        reply->shortest = min_int(reply->shortest, reply->solver.length);
    }
    if (!harmless && ++reply->answer_index < reply->answers.count)
        return;
    if (!harmless && reply->right_answers > 0)
        consider(reply, toughness(reply));
    reply->answer_index = -1;
    reply->done = ++reply->move_index == reply->moves.count;
}

static void start_solver(SolverReply *reply)
{
    Board board = reply->board;
    board_play(&board, board.to_move, listed(&reply->moves, reply->move_index));
    if (reply->resisting) {
        if (reply->answer_index < 0)
            solver_list_moves(&reply->solver, &board, &reply->answers);
        board_play(&board, board.to_move, listed(&reply->answers, reply->answer_index));
    }
    /* White must win within the quiet moves that it had when Black's last move was judged. */
    if (reply->board.to_move == WHITE && !reply->resisting)
        solver_start_after_move(&reply->solver, &board);
    else
        solver_start(&reply->solver, &board);
    reply->solving = true;
}

bool solver_reply_step(SolverReply *reply)
{
    for (int i = 0; i < STEPS_AT_ONCE && !reply->done; i++) {
        if (!reply->solving)
            start_solver(reply);
        SolverResult result = solver_step(&reply->solver);
        if (++reply->steps == STEP_LIMIT) {
            reply->done = true;
            reply->certain = false;
        } else if (result != SOLVER_OPEN) {
            bool ours = result == solver_aim(&reply->solver, &reply->board);
            reply->solving = false;
            reply->certain &= reply->solver.certain;
            if (reply->resisting)
                hear_answer(reply, !ours);
            else
                hear_move(reply, ours);
        }
    }
    return reply->done;
}
