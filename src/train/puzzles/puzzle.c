#include "train/puzzles/puzzle.h"

#include "base/numbers.h"
#include "engine/patterns/prior.h"
#include "engine/tactics/ladder.h"
#include "engine/tactics/tactics.h"
#include "teach/course/goal.h"

#include <stdlib.h>

enum {
    FIRST_BUDGET =
        6000, /* steps for each of the two solver runs that find a chain in the balance */
    WHOLE_BUDGET = 250000, /* for all the rest, which keeps the tests and the replies quick */
    MOST_ANSWERS = 2,
    LONGEST_LINE = 6, /* of Black's moves, but in a ladder */
    SHAPE_REACH = 2,
    TEMPTATIONS = 3,
};

/* Ownership from which the network agrees that a chain's fate is plain. */
#define PLAIN_FROM 0.45F

static Board after(const Board *board, Point move)
{
    Board next = *board;
    board_play(&next, next.to_move, move);
    return next;
}

/* Whether Black has its way. A spent budget spoils the puzzle. */
static bool black_succeeds(Examiner *examiner, const Board *board)
{
    Solver *solver = &examiner->reply.solver;
    solver_start(solver, board);
    while (solver_step(solver) == SOLVER_OPEN && --examiner->budget > 0) {
    }
    if (!solver->certain)
        examiner->budget = 0;
    return (solver->result == SOLVER_SURVIVES) == (solver->problem.defender == BLACK);
}

static Point solver_reply_move(Examiner *examiner, const Board *board)
{
    SolverReply *reply = &examiner->reply;
    solver_reply_start(reply, board);
    while (!solver_reply_step(reply) && reply->steps < examiner->budget) {
    }
    examiner->budget = reply->done && reply->certain ? examiner->budget - reply->steps : 0;
    return examiner->budget > 0 ? reply->move : NO_POINT;
}

static bool is_in_balance(Examiner *examiner, const Board *board)
{
    examiner->budget = FIRST_BUDGET;
    Board neglected = after(board, PASS);
    if (black_succeeds(examiner, &neglected) || examiner->budget <= 0)
        return false;
    examiner->budget = FIRST_BUDGET;
    return black_succeeds(examiner, board) && examiner->budget > 0;
}

/* Tries every legal move on the board. */
static MoveList find_answers(Examiner *examiner, const Board *board)
{
    MoveList answers = {0};
    FOR_EACH_POINT (point, board->size) {
        if (!board_is_legal(board, BLACK, point) || answers.count > MOST_ANSWERS ||
            examiner->budget <= 0)
            continue;
        Board next = after(board, point);
        if (black_succeeds(examiner, &next))
            move_list_add(&answers, point);
    }
    return answers;
}

/* Black's share of the target, by the network, which sees the whole board as the solver does not.
 */
static float network_view(Examiner *examiner, const Board *board, Point target)
{
    net_ownership_start(&examiner->net_ownership, &examiner->models->network, board, 7.5F, 2);
    while (!net_ownership_step(&examiner->net_ownership)) {
    }
    return examiner->net_ownership.of_points[target];
}

/* Plays the main line, and returns the number of Black's moves. */
static int follow_main_line(Examiner *examiner, Board *board, Point first, int *ataris)
{
    const Solver *solver = &examiner->reply.solver;
    int moves = 0;
    *ataris = 0;
    for (Point move = first; move != NO_POINT && moves < 3 * LONGEST_LINE;
         move = solver_reply_move(examiner, board)) {
        bool black = board->to_move == BLACK;
        board_play(board, board->to_move, move);
        moves += black;
        if (solver_look(solver, board) != SOLVER_OPEN)
            break;
        *ataris +=
            black && *ataris == moves - 1 && board_liberties(board, solver->problem.target) == 1;
    }
    return moves;
}

/* The network must agree that the likeliest wrong moves fail. Returns the share of the natural
 * moves nearby that are right, or 0 if it does not. */
static float naturalness(Examiner *examiner, const Puzzle *puzzle, const MoveList *answers)
{
    WeightedMoves moves;
    Zone near;
    PointSet local = {0};
    PointSet right = {0};
    prior_list(&examiner->models->patterns, &puzzle->board, true, &moves);
    weighted_moves_rank(&moves, moves.count);
    solver_list_moves(&examiner->reply.solver, &puzzle->board, &near);
    for (int i = 0; i < near.count; i++)
        local.has[near.points[i]] = true;
    for (int i = 0; i < answers->count; i++)
        local.has[answers->points[i]] = right.has[answers->points[i]] = true;

    float shares[2] = {0};
    for (int i = 0, tempting = 0; i < moves.count; i++) {
        Point move = moves.list[i].move;
        shares[right.has[move]] += local.has[move] ? sqrtf(moves.list[i].chance) : 0;
        if (!local.has[move] || right.has[move] || tempting++ >= TEMPTATIONS)
            continue;
        Board line = after(&puzzle->board, move);
        Point refutation = solver_look(&examiner->reply.solver, &line) == SOLVER_OPEN
                               ? solver_reply_move(examiner, &line)
                               : NO_POINT;
        if (refutation != NO_POINT)
            line = after(&line, refutation);
        if (network_view(examiner, &line, puzzle->target) > -PLAIN_FROM / 2)
            return 0;
    }
    return shares[1] / (shares[0] + shares[1] + 1e-6F);
}

static uint64_t shape_of(const Puzzle *puzzle, Point centre)
{
    const Board *board = &puzzle->board;
    uint64_t sum = 0;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        uint64_t hash = 0;
        for (int i = -SHAPE_REACH; i <= SHAPE_REACH; i++) {
            for (int k = abs(i) - SHAPE_REACH; k <= SHAPE_REACH - abs(i); k++) {
                int column =
                    point_column(centre) + (symmetry & 4 ? k : i) * (symmetry & 1 ? -1 : 1);
                int row = point_row(centre) + (symmetry & 4 ? i : k) * (symmetry & 2 ? -1 : 1);
                bool inside = min_int(column, row) >= 0 && max_int(column, row) < board->size;
                hash = hash * 4 + (inside ? board_at(board, point_at(column, row)) : BORDER);
            }
        }
        sum += rng_mix(hash + 1);
    }
    return sum;
}

static Theme theme_of(const Puzzle *puzzle, const MoveList *answers, int ataris)
{
    enum { LADDER_ATARIS = 4 };
    static const Theme themes[] = {[GOAL_SAVE] = THEME_ESCAPE,
                                   [GOAL_RACE] = THEME_RACE,
                                   [GOAL_KILL] = THEME_KILL,
                                   [GOAL_LIVE] = THEME_LIVE};
    if (puzzle->goal != GOAL_CAPTURE)
        return themes[puzzle->goal];
    const Board *board = &puzzle->board;
    bool touches = false;
    for (int i = 0; i < answers->count; i++)
        touches |= board_touches(board, answers->points[i], board->head[puzzle->target]) ||
                   board_count_beside(board, answers->points[i], EMPTY) < 3 ||
                   board_count_beside(board, answers->points[i], BORDER) > 0;
    if (ataris >= LADDER_ATARIS)
        return THEME_LADDER;
    return !touches && board_liberties(board, puzzle->target) == 2 ? THEME_NET : THEME_CAPTURE;
}

/* In a race, a chain of Black's beside the target is lost if White moves first. */
static bool is_race(Examiner *examiner, const Puzzle *puzzle)
{
    const Board *board = &puzzle->board;
    Board neglected = after(board, PASS);
    MoveList rivals = {0};
    for (int liberties = 2; liberties <= board_liberties(board, puzzle->target); liberties++)
        tactics_weak_neighbours(board, puzzle->target, liberties, &rivals);
    for (int i = 0; i < rivals.count; i++) {
        CaptureProblem problem;
        goal_problem(&problem, GOAL_RACE, board, rivals.points[i]);
        solver_reply_set_problem(&examiner->reply, &problem);
        examiner->budget = FIRST_BUDGET;
        if (board_chain_size(board, rivals.points[i]) > 1 &&
            !black_succeeds(examiner, &neglected) && examiner->budget > 0)
            return true;
    }
    return false;
}

bool puzzle_examine(Examiner *examiner, Puzzle *puzzle)
{
    const Board *board = &puzzle->board;
    CaptureProblem problem;
    if (!goal_problem(&problem, puzzle->goal, board, puzzle->target) ||
        (puzzle->goal == GOAL_RACE && !is_race(examiner, puzzle)))
        return false;
    solver_reply_set_problem(&examiner->reply, &problem);
    if (!is_in_balance(examiner, board))
        return false;
    examiner->budget = WHOLE_BUDGET;
    MoveList answers = find_answers(examiner, board);
    if (answers.count == 0 || answers.count > MOST_ANSWERS || examiner->budget <= 0)
        return false;

    int moves = 0;
    int ataris = 0;
    for (int i = answers.count; i-- > 0;) {
        Board end = *board;
        moves = follow_main_line(examiner, &end, answers.points[i], &ataris);
        if (examiner->budget <= 0 || network_view(examiner, &end, puzzle->target) < PLAIN_FROM)
            return false;
    }
    float natural = naturalness(examiner, puzzle, &answers);
    puzzle->theme = theme_of(puzzle, &answers, ataris);
    puzzle->shape = shape_of(puzzle, answers.points[0]);
    int turns = puzzle->theme == THEME_LADDER ? 2 + (moves - ataris) / 2 : moves;
    if (natural <= 0 || turns > LONGEST_LINE || examiner->budget <= 0)
        return false;
    float puct = logf((float)(WHOLE_BUDGET - examiner->budget + 300) / 300);
    puzzle->difficulty = -1.5F * logf(natural) + 0.5F * (float)(turns - 1) + 0.3F * puct;

    /* The answers must not depend on who has the ko threats. */
    problem.ko_master = BLACK;
    solver_reply_set_problem(&examiner->reply, &problem);
    return find_answers(examiner, board).count == answers.count && examiner->budget > 0;
}
