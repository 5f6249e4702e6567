#include "engine/tactics/solver.h"

#include "base/numbers.h"
#include "base/rng.h"
#include "engine/tactics/eyes.h"
#include "engine/tactics/tactics.h"

#include <string.h>

enum {
    RESULT_MASK = 3,
    LENGTH_SHIFT = 2,
    LENGTH_MASK = 255,
    LOW_BITS = 1023,
    WEAK = 3,
    KO_THREATS = 2
};

static uint64_t key_of(const SolverFrame *frame)
{
    const Board *board = &frame->board;
    uint64_t state =
        (uint64_t)(frame->waits << 16 | frame->retakes << 12 | board->ko << 2) | board->to_move;
    return rng_mix(board->hash + state) & ~(uint64_t)LOW_BITS;
}

static uint64_t *memory_for(Solver *solver, uint64_t key)
{
    return &solver->memory[(key >> 32) % SOLVER_MEMORY];
}

/* A guess at how good a move is. It affects only how soon the answer is found. */
static int promise(const Solver *solver, const Board *board, Point move)
{
    Color color = board->to_move;
    int liberties = tactics_liberties_after(board, color, move, FEW_LIBERTIES);
    int value = liberties == 1 ? -8 : liberties;
    value += board_count_beside(board, move, EMPTY);
    Neighbours chains = board_neighbours(board, move);
    for (int i = 0; i < chains.count; i++) {
        Point head = chains.heads[i];
        int theirs = board_liberties(board, head);
        bool is_target = head == board->head[solver->problem.target];
        /* In a chase, liberties are everything. */
        if (is_target && solver->problem.escape_liberties > 0)
            value += board_at(board, head) != color || liberties > theirs ? 8 + liberties : 0;
        if (board_at(board, head) != color)
            value += (theirs == 1 ? 12 : 0) + (theirs == 2 ? 3 : 0) + (is_target ? 4 : 0);
        else if (theirs == 1 && liberties > 1)
            value += 8;
        else if (is_target && liberties < theirs)
            value -= 6;
    }
    return value;
}

static void zone_add(Zone *zone, PointSet *seen, const Board *board, Point point)
{
    if (board_at(board, point) == EMPTY && !seen->has[point] && zone->count < ZONE_LIMIT) {
        seen->has[point] = true;
        zone->points[zone->count++] = (PackedPoint)point;
    }
}

/* Adds the empty points beside a point, and the liberties of the chains there with `few` or less.
 */
static void zone_add_around(Zone *zone, PointSet *seen, const Board *board, Point point, int few)
{
    for (int i = 0; i < 4; i++) {
        Point beside = point + AROUND[i];
        zone_add(zone, seen, board, beside);
        Point head = board->head[beside];
        if (head == NO_POINT || seen->has[head] || board_liberties(board, head) > few)
            continue;
        seen->has[head] = true;
        Point liberties[ZONE_LIMIT];
        for (int k = board_list_liberties(board, head, liberties, ZONE_LIMIT); k-- > 0;)
            zone_add(zone, seen, board, liberties[k]);
    }
}

static void follow_chain(const CaptureProblem *problem, const Board *board, Zone *zone)
{
    PointSet seen = {0};
    int count = board_liberties(board, problem->target);
    zone->count = 0;
    FOR_EACH_STONE (stone, board, problem->target)
        zone_add_around(zone, &seen, board, stone, count == 1 ? 1 : max_int(count, WEAK));
    if (count == 1)
        return;
    Point liberties[ZONE_LIMIT];
    for (int i = board_list_liberties(board, problem->target, liberties, ZONE_LIMIT); i-- > 0;)
        zone_add_around(zone, &seen, board, liberties[i], WEAK - 1);
}

static bool may_play(const Solver *solver, const SolverFrame *frame, Point move)
{
    const Board *board = &frame->board;
    return board_is_legal(board, board->to_move, move) ||
           (move == board->ko && board->to_move == solver->problem.ko_master &&
            frame->retakes < KO_THREATS);
}

static void add_move(SolverFrame *frame, int values[], Point move, int value)
{
    int at = frame->count++;
    for (; at > 0 && values[at - 1] < value; at--) {
        values[at] = values[at - 1];
        frame->moves[at] = frame->moves[at - 1];
    }
    values[at] = value;
    frame->moves[at] = (PackedPoint)move;
}

static void list_moves(const Solver *solver, SolverFrame *frame)
{
    enum { PASS_PROMISE = 4 };
    const Board *board = &frame->board;
    bool defending = board->to_move == solver->problem.defender;
    int values[ZONE_LIMIT + 1];
    frame->count = frame->next = frame->length = 0;
    frame->cut_short = false;
    /* The attacker gains nothing by passing, unless it is to wait out a ko. */
    if (defending || board->ko != NO_POINT)
        add_move(frame, values, PASS, defending ? PASS_PROMISE : -100);
    Zone near;
    const Zone *zone = &solver->problem.zone;
    if (zone->count == 0) {
        follow_chain(&solver->problem, board, &near);
        zone = &near;
    }
    for (int i = 0; i < zone->count; i++)
        if (may_play(solver, frame, zone->points[i]))
            add_move(frame, values, zone->points[i], promise(solver, board, zone->points[i]));
}

void solver_list_moves(const Solver *solver, const Board *board, Zone *moves)
{
    SolverFrame frame = {.board = *board};
    list_moves(solver, &frame);
    moves->count = 0;
    for (int i = 0; i < frame.count; i++)
        if (frame.moves[i] != PASS)
            moves->points[moves->count++] = frame.moves[i];
}

SolverResult solver_aim(const Solver *solver, const Board *board)
{
    return board->to_move == solver->problem.defender ? SOLVER_SURVIVES : SOLVER_CAPTURED;
}

/* Whether the chain has two eyes all of its own, or a liberty that the attacker may not fill. */
static bool is_out_of_reach(const Solver *solver, const Board *board)
{
    Point head = board->head[solver->problem.target];
    Point liberties[ZONE_LIMIT];
    int eyes = 0;
    for (int i = board_list_liberties(board, head, liberties, ZONE_LIMIT); i-- > 0;) {
        if (solver->problem.zone.count > 0 && !solver->in_zone.has[liberties[i]])
            return true;
        eyes += board_count_beside(board, liberties[i], EMPTY) == 0 &&
                board_neighbours(board, liberties[i]).count == 1;
    }
    return eyes >= 2;
}

SolverResult solver_look(const Solver *solver, const Board *board)
{
    const CaptureProblem *problem = &solver->problem;
    if (board_at(board, problem->target) != problem->defender)
        return SOLVER_CAPTURED;
    if (board->to_move == problem->defender)
        return SOLVER_OPEN;
    int liberties = board_liberties(board, problem->target);
    /* Capturing more than any dead shape is life, and reading on in the space would never end. */
    bool safe = (problem->escape_liberties > 0 && liberties >= problem->escape_liberties) ||
                (liberties > 1 &&
                 (board->last_captured > BIGGEST_DEAD_SHAPE || is_out_of_reach(solver, board)));
    return safe ? SOLVER_SURVIVES : SOLVER_OPEN;
}

/* The result of a position if it needs no reading. */
static SolverResult obvious_result(Solver *solver, const SolverFrame *frame, int *length)
{
    const Board *board = &frame->board;
    Point target = solver->problem.target;
    *length = 0;
    SolverResult seen = solver_look(solver, board);
    if (seen != SOLVER_OPEN)
        return seen;
    *length = 1;
    if (frame->waits > solver->problem.quiet_move_limit)
        return SOLVER_SURVIVES;
    if (board->to_move != solver->problem.defender && board_liberties(board, target) == 1 &&
        may_play(solver, frame, board_last_liberty(board, target)))
        return SOLVER_CAPTURED;
    uint64_t key = key_of(frame);
    uint64_t known = *memory_for(solver, key);
    if ((known & ~(uint64_t)LOW_BITS) == key) {
        *length = (int)(known >> LENGTH_SHIFT & LENGTH_MASK);
        return (SolverResult)(known & RESULT_MASK);
    }
    /* A cycle captures nothing. */
    for (int depth = solver->depth - 1; depth >= 0; depth -= 2)
        if (solver->frames[depth].board.hash == board->hash &&
            solver->frames[depth].board.ko == board->ko &&
            solver->frames[depth].retakes == frame->retakes)
            return SOLVER_SURVIVES;
    return SOLVER_OPEN;
}

void solver_set_problem(Solver *solver, const CaptureProblem *problem)
{
    solver->problem = *problem;
    solver->in_zone = (PointSet){0};
    for (int i = 0; i < problem->zone.count; i++)
        solver->in_zone.has[problem->zone.points[i]] = true;
    memset(solver->memory, 0, sizeof solver->memory);
}

/* Whether the last move counts against the attacker's quiet moves. */
static bool was_slow(const CaptureProblem *problem, const Board *board)
{
    return problem->escape_liberties > 0 && board->to_move == problem->defender &&
           board_liberties(board, problem->target) > 1;
}

static void start(Solver *solver, const Board *board, int waits)
{
    SolverFrame *root = &solver->frames[0];
    root->board = *board;
    root->waits = waits;
    root->retakes = 0;
    solver->depth = 0;
    solver->certain = true;
    solver->result = obvious_result(solver, root, &solver->length);
    if (solver->result == SOLVER_OPEN)
        list_moves(solver, root);
}

void solver_start(Solver *solver, const Board *board)
{
    start(solver, board, 0);
}

void solver_start_after_move(Solver *solver, const Board *board)
{
    start(solver, board, was_slow(&solver->problem, board));
}

/* Settles the deepest frame, and every frame above that this wins. */
static void conclude(Solver *solver, SolverResult result, int length)
{
    for (;; length++) {
        const SolverFrame *frame = &solver->frames[solver->depth];
        bool certain = result == SOLVER_CAPTURED || !frame->cut_short;
        uint64_t key = key_of(frame);
        if (certain)
            *memory_for(solver, key) =
                key | (uint64_t)clamp_int(length, 0, LENGTH_MASK) << LENGTH_SHIFT | result;
        if (solver->depth == 0) {
            solver->result = result;
            solver->length = length;
            solver->certain = certain;
            return;
        }
        SolverFrame *parent = &solver->frames[--solver->depth];
        parent->cut_short |= !certain;
        parent->length = max_int(parent->length, length + 1);
        if (result != solver_aim(solver, &parent->board))
            return;
    }
}

SolverResult solver_step(Solver *solver)
{
    if (solver->result != SOLVER_OPEN)
        return solver->result;
    SolverFrame *frame = &solver->frames[solver->depth];
    SolverResult aim = solver_aim(solver, &frame->board);
    if (frame->next == frame->count) {
        conclude(solver, aim == SOLVER_CAPTURED ? SOLVER_SURVIVES : SOLVER_CAPTURED, frame->length);
    } else if (solver->depth + 1 == SOLVER_DEPTH_LIMIT) {
        frame->cut_short = true;
        conclude(solver, SOLVER_SURVIVES, 0);
    } else {
        SolverFrame *child = frame + 1;
        child->board = frame->board;
        child->retakes = frame->retakes + (frame->moves[frame->next] == frame->board.ko &&
                                           !solver->problem.endless_threats);
        board_play(&child->board, child->board.to_move, frame->moves[frame->next++]);
        child->waits = frame->waits + was_slow(&solver->problem, &child->board);
        int length = 0;
        SolverResult result = obvious_result(solver, child, &length);
        if (result == aim) {
            conclude(solver, result, length + 1);
        } else if (result == SOLVER_OPEN) {
            list_moves(solver, child);
            solver->depth++;
        } else {
            frame->length = max_int(frame->length, length + 1);
        }
    }
    return solver->result;
}
