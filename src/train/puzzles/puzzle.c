#include "train/puzzles/puzzle.h"

#include "base/numbers.h"
#include "engine/patterns/prior.h"
#include "engine/tactics/ladder.h"
#include "engine/tactics/tactics.h"
#include "teach/course/goal.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_BUDGET =
        6000, /* steps for each of the two solver runs that find a chain in the balance */
    WHOLE_BUDGET = 250000, /* for all the rest, which keeps the tests and the replies quick */
    MOST_ANSWERS = 2,
    LONGEST_LINE = 6, /* of Black's moves, but in a ladder */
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

const float *examiner_ownership(Examiner *examiner, const Board *board)
{
    ownership_start_on_board(&examiner->ownership, &examiner->models->evaluator, board, 7.5F, 2);
    while (!ownership_step(&examiner->ownership))
        continue;
    return examiner->ownership.of_points;
}

/* Plays the main line, and returns the number of Black's moves. */
static int follow_main_line(Examiner *examiner, Board *board, Point first, Variation *line,
                            int *ataris)
{
    const Solver *solver = &examiner->reply.solver;
    int moves = 0;
    *ataris = line->count = 0;
    for (Point move = first; move != NO_POINT && moves < 3 * LONGEST_LINE;
         move = solver_reply_move(examiner, board)) {
        bool black = board->to_move == BLACK;
        board_play(board, board->to_move, move);
        if (line->count < VARIATION_LIMIT)
            line->moves[line->count++] = move;
        moves += black;
        if (solver_look(solver, board) != SOLVER_OPEN)
            break;
        *ataris +=
            black && *ataris == moves - 1 && board_liberties(board, solver->problem.target) == 1;
    }
    return moves;
}

/* The network must agree that the likeliest wrong moves fail. */
static bool temptations_fail(Examiner *examiner, const Puzzle *puzzle)
{
    WeightedMoves moves;
    Zone near;
    PointSet wrong = {0};
    prior_list(&examiner->models->patterns, &puzzle->board, true, &moves);
    weighted_moves_rank(&moves, moves.count);
    solver_list_moves(&examiner->reply.solver, &puzzle->board, &near);
    for (int i = 0; i < near.count; i++)
        wrong.has[near.points[i]] = true;
    for (int i = 0; i < puzzle->answers.count; i++)
        wrong.has[puzzle->answers.points[i]] = false;
    for (int i = 0, tempting = 0; i < moves.count && tempting < TEMPTATIONS; i++) {
        if (!wrong.has[moves.list[i].move])
            continue;
        tempting++;
        Board line = after(&puzzle->board, moves.list[i].move);
        Point refutation = solver_look(&examiner->reply.solver, &line) == SOLVER_OPEN
                               ? solver_reply_move(examiner, &line)
                               : NO_POINT;
        if (refutation != NO_POINT)
            line = after(&line, refutation);
        if (examiner_ownership(examiner, &line)[puzzle->target] > -PLAIN_FROM / 2)
            return false;
    }
    return true;
}

uint64_t puzzle_shape(const Puzzle *puzzle)
{
    Point centre = puzzle->answers.points[0];
    const Board *board = &puzzle->board;
    /* Close to the answer, all nets look alike. */
    int reach = puzzle->theme == THEME_NET || puzzle->theme == THEME_LADDER ? 3 : 2;
    uint64_t sum = 0;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        uint64_t hash = 0;
        for (int i = -reach; i <= reach; i++) {
            for (int k = abs(i) - reach; k <= reach - abs(i); k++) {
                Coordinates offset = symmetry_apply(symmetry, (Coordinates){i, k}, 1);
                int column = point_column(centre) + offset.column;
                int row = point_row(centre) + offset.row;
                bool inside = min_int(column, row) >= 0 && max_int(column, row) < board->size;
                hash = hash * 4 + (inside ? board_at(board, point_at(column, row)) : BORDER);
            }
        }
        sum += rng_mix(hash + 1);
    }
    return sum;
}

/* A sacrifice, or a quiet move on the edge that does not touch the chain. */
static bool is_tesuji(const Puzzle *puzzle, Point move)
{
    const Board *board = &puzzle->board;
    Board next = after(board, move);
    return puzzle->line.count > 1 && next.captures[BLACK] == board->captures[BLACK] &&
           (board_liberties(&next, move) == 1 ||
            (board_count_beside(board, move, BORDER) > 0 &&
             !board_touches(board, move, board->head[puzzle->target]) &&
             board_count_beside(board, move, WHITE) == 0));
}

/* `ataris` is the fewest with which the line of any answer starts. */
static Theme theme_of(const Puzzle *puzzle, int ataris)
{
    const MoveList *answers = &puzzle->answers;
    enum { LADDER_ATARIS = 4 };
    static const Theme themes[] = {[GOAL_SAVE] = THEME_ESCAPE,
                                   [GOAL_RACE] = THEME_RACE,
                                   [GOAL_KILL] = THEME_KILL,
                                   [GOAL_LIVE] = THEME_LIVE};
    if ((puzzle->goal == GOAL_CAPTURE || puzzle->goal == GOAL_SAVE || puzzle->goal == GOAL_RACE) &&
        answers->count == 1 && is_tesuji(puzzle, answers->points[0]))
        return THEME_TESUJI;
    if (puzzle->goal != GOAL_CAPTURE)
        return themes[puzzle->goal];
    const Board *board = &puzzle->board;
    bool touches = false;
    for (int i = 0; i < answers->count; i++)
        touches |= board_touches(board, answers->points[i], board->head[puzzle->target]) ||
                   board_count_beside(board, answers->points[i], WHITE) > 0 ||
                   board_count_beside(board, answers->points[i], BORDER) > 0;
    if (ataris >= LADDER_ATARIS)
        return THEME_LADDER;
    return !touches ? THEME_NET : THEME_CAPTURE;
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

    puzzle->answers = answers;
    int turns = 0;
    int fewest_ataris = INT32_MAX;
    for (int i = answers.count; i-- > 0;) {
        Board end = *board;
        int ataris = 0;
        int moves = follow_main_line(examiner, &end, answers.points[i], &puzzle->line, &ataris);
        turns = min_int(moves, 2 + (moves - ataris));
        fewest_ataris = min_int(fewest_ataris, ataris);
        if (examiner->budget <= 0 ||
            examiner_ownership(examiner, &end)[puzzle->target] < PLAIN_FROM)
            return false;
    }
    puzzle->theme = theme_of(puzzle, fewest_ataris);
    puzzle->shape = puzzle_shape(puzzle);
    if (!temptations_fail(examiner, puzzle) || turns > LONGEST_LINE || examiner->budget <= 0)
        return false;

    /* The answers must not depend on who has the ko threats. */
    problem.ko_master = BLACK;
    solver_reply_set_problem(&examiner->reply, &problem);
    return find_answers(examiner, board).count == answers.count && examiner->budget > 0;
}

/* Takes one stone away, or all its chain, unless that spoils the puzzle. */
static void remove_stones(Examiner *examiner, Puzzle *puzzle, Point first, bool whole_chain)
{
    const Board *board = &puzzle->board;
    if (board_at(board, first) == EMPTY || board->head[first] == board->head[puzzle->target] ||
        (whole_chain && (board->head[first] != first || board->stones[first] == 1)))
        return;
    uint8_t colors[POINT_LIMIT];
    memcpy(colors, board->color, sizeof colors);
    FOR_EACH_STONE (stone, board, first)
        colors[stone] = whole_chain || stone == first ? EMPTY : colors[stone];
    Puzzle cleaner = *puzzle;
    board_arrange(&cleaner.board, colors);
    bool same =
        board_liberties(&cleaner.board, puzzle->target) == board_liberties(board, puzzle->target) &&
        puzzle_examine(examiner, &cleaner) && cleaner.theme == puzzle->theme &&
        cleaner.answers.count == puzzle->answers.count &&
        memcmp(cleaner.answers.points, puzzle->answers.points,
               (size_t)cleaner.answers.count * sizeof(Point)) == 0;
    if (same)
        *puzzle = cleaner;
}

/* The farthest first. A stone may be needed only while another is there, so it goes round again. */
void puzzle_clean(Examiner *examiner, Puzzle *puzzle)
{
    Point centre = puzzle->answers.points[0];
    for (int round = 0; round < 3; round++)
        for (int lines = puzzle->board.size - 1; lines > 0; lines--)
            FOR_EACH_POINT (point, puzzle->board.size)
                if (point_distance(point, centre) == lines)
                    remove_stones(examiner, puzzle, point, round == 0);
}
