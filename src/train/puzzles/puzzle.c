#include "train/puzzles/puzzle.h"

#include "base/numbers.h"
#include "engine/patterns/prior.h"
#include "engine/tactics/ladder.h"
#include "engine/tactics/tactics.h"
#include "teach/goal.h"

#include <stdlib.h>

enum {
    FIRST_BUDGET = 6000,   /* steps for each of the two trials that find a chain in the balance */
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
    Trial *trial = &examiner->duel.trial;
    trial_start(trial, board);
    while (trial_step(trial) == TRIAL_OPEN && --examiner->budget > 0) {
    }
    if (!trial->certain)
        examiner->budget = 0;
    return (trial->result == TRIAL_SURVIVES) == (trial->charge.defender == BLACK);
}

static Point duel_move(Examiner *examiner, const Board *board)
{
    Duel *duel = &examiner->duel;
    duel_start(duel, board);
    while (!duel_step(duel) && duel->steps < examiner->budget) {
    }
    examiner->budget = duel->done && duel->certain ? examiner->budget - duel->steps : 0;
    return examiner->budget > 0 ? duel->move : NO_POINT;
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

/* Black's share of the target, by the network, which sees the whole board as a trial does not. */
static float network_view(Examiner *examiner, const Board *board, Point target)
{
    opinion_start(&examiner->opinion, examiner->knowledge, board, 7.5F, 2);
    while (!opinion_step(&examiner->opinion)) {
    }
    return examiner->opinion.ownership[target];
}

/* Plays the main line, and returns the number of Black's moves. */
static int follow_main_line(Examiner *examiner, Board *board, Point first, int *ataris)
{
    const Trial *trial = &examiner->duel.trial;
    int moves = 0;
    *ataris = 0;
    for (Point move = first; move != NO_POINT && moves < 3 * LONGEST_LINE;
         move = duel_move(examiner, board)) {
        bool black = board->to_move == BLACK;
        board_play(board, board->to_move, move);
        moves += black;
        if (trial_look(trial, board) != TRIAL_OPEN)
            break;
        *ataris +=
            black && *ataris == moves - 1 && board_liberties(board, trial->charge.target) == 1;
    }
    return moves;
}

/* The network must agree that the likeliest wrong moves fail. Returns the share of the natural
 * moves nearby that are right, or 0 if it does not. */
static float naturalness(Examiner *examiner, const Puzzle *puzzle, const MoveList *answers)
{
    Scene scene;
    Candidates moves;
    Zone near;
    PointSet local = {0};
    PointSet right = {0};
    scene_init(&scene, &examiner->knowledge->patterns, &puzzle->board, true);
    prior_list(examiner->knowledge->weights, &scene, &moves);
    candidates_rank(&moves, moves.count);
    trial_list_moves(&examiner->duel.trial, &puzzle->board, &near);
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
        Point refutation = trial_look(&examiner->duel.trial, &line) == TRIAL_OPEN
                               ? duel_move(examiner, &line)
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
        Charge charge;
        charge_for(&charge, GOAL_RACE, board, rivals.points[i]);
        duel_set_charge(&examiner->duel, &charge);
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
    Charge charge;
    if (!charge_for(&charge, puzzle->goal, board, puzzle->target) ||
        (puzzle->goal == GOAL_RACE && !is_race(examiner, puzzle)))
        return false;
    duel_set_charge(&examiner->duel, &charge);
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
    float reading = logf((float)(WHOLE_BUDGET - examiner->budget + 300) / 300);
    puzzle->difficulty = -1.5F * logf(natural) + 0.5F * (float)(turns - 1) + 0.3F * reading;

    /* The answers must not depend on who has the ko threats. */
    charge.ko_master = BLACK;
    duel_set_charge(&examiner->duel, &charge);
    return find_answers(examiner, board).count == answers.count && examiner->budget > 0;
}
