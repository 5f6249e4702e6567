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

static uint64_t key_of(const TrialFrame *frame)
{
    const Board *board = &frame->board;
    uint64_t state =
        (uint64_t)(frame->waits << 16 | frame->retakes << 12 | board->ko << 2) | board->to_move;
    return rng_mix(board->hash + state) & ~(uint64_t)LOW_BITS;
}

static uint64_t *memory_for(Trial *trial, uint64_t key)
{
    return &trial->memory[(key >> 32) % TRIAL_MEMORY];
}

/* A guess at how good a move is. It affects only how soon the answer is found. */
static int promise(const Trial *trial, const Board *board, Point move)
{
    Color color = board->to_move;
    int liberties = tactics_liberties_after(board, color, move, FEW_LIBERTIES);
    int value = liberties == 1 ? -8 : liberties;
    value += board_count_beside(board, move, EMPTY);
    Neighbours chains = board_neighbours(board, move);
    for (int i = 0; i < chains.count; i++) {
        Point head = chains.heads[i];
        int theirs = board_liberties(board, head);
        bool is_target = head == board->head[trial->charge.target];
        /* In a chase, liberties are everything. */
        if (is_target && trial->charge.escape_liberties > 0)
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

static void follow_chain(const Charge *charge, const Board *board, Zone *zone)
{
    PointSet seen = {0};
    int count = board_liberties(board, charge->target);
    zone->count = 0;
    FOR_EACH_STONE (stone, board, charge->target)
        zone_add_around(zone, &seen, board, stone, count == 1 ? 1 : max_int(count, WEAK));
    if (count == 1)
        return;
    Point liberties[ZONE_LIMIT];
    for (int i = board_list_liberties(board, charge->target, liberties, ZONE_LIMIT); i-- > 0;)
        zone_add_around(zone, &seen, board, liberties[i], WEAK - 1);
}

static bool may_play(const Trial *trial, const TrialFrame *frame, Point move)
{
    const Board *board = &frame->board;
    return board_is_legal(board, board->to_move, move) ||
           (move == board->ko && board->to_move == trial->charge.ko_master &&
            frame->retakes < KO_THREATS);
}

static void add_move(TrialFrame *frame, int values[], Point move, int value)
{
    int at = frame->count++;
    for (; at > 0 && values[at - 1] < value; at--) {
        values[at] = values[at - 1];
        frame->moves[at] = frame->moves[at - 1];
    }
    values[at] = value;
    frame->moves[at] = (PackedPoint)move;
}

static void list_moves(const Trial *trial, TrialFrame *frame)
{
    enum { PASS_PROMISE = 4 };
    const Board *board = &frame->board;
    bool defending = board->to_move == trial->charge.defender;
    int values[ZONE_LIMIT + 1];
    frame->count = frame->next = frame->length = 0;
    frame->cut_short = false;
    /* The attacker gains nothing by passing, unless it is to wait out a ko. */
    if (defending || board->ko != NO_POINT)
        add_move(frame, values, PASS, defending ? PASS_PROMISE : -100);
    Zone near;
    const Zone *zone = &trial->charge.zone;
    if (zone->count == 0) {
        follow_chain(&trial->charge, board, &near);
        zone = &near;
    }
    for (int i = 0; i < zone->count; i++)
        if (may_play(trial, frame, zone->points[i]))
            add_move(frame, values, zone->points[i], promise(trial, board, zone->points[i]));
}

void trial_list_moves(const Trial *trial, const Board *board, Zone *moves)
{
    TrialFrame frame = {.board = *board};
    list_moves(trial, &frame);
    moves->count = 0;
    for (int i = 0; i < frame.count; i++)
        if (frame.moves[i] != PASS)
            moves->points[moves->count++] = frame.moves[i];
}

TrialResult trial_aim(const Trial *trial, const Board *board)
{
    return board->to_move == trial->charge.defender ? TRIAL_SURVIVES : TRIAL_CAPTURED;
}

/* Whether the chain has two eyes all of its own, or a liberty that the attacker may not fill. */
static bool is_out_of_reach(const Trial *trial, const Board *board)
{
    Point head = board->head[trial->charge.target];
    Point liberties[ZONE_LIMIT];
    int eyes = 0;
    for (int i = board_list_liberties(board, head, liberties, ZONE_LIMIT); i-- > 0;) {
        if (trial->charge.zone.count > 0 && !trial->in_zone.has[liberties[i]])
            return true;
        eyes += board_count_beside(board, liberties[i], EMPTY) == 0 &&
                board_neighbours(board, liberties[i]).count == 1;
    }
    return eyes >= 2;
}

TrialResult trial_look(const Trial *trial, const Board *board)
{
    const Charge *charge = &trial->charge;
    if (board_at(board, charge->target) != charge->defender)
        return TRIAL_CAPTURED;
    if (board->to_move == charge->defender)
        return TRIAL_OPEN;
    int liberties = board_liberties(board, charge->target);
    /* Capturing more than any dead shape is life, and reading on in the space would never end. */
    bool safe = (charge->escape_liberties > 0 && liberties >= charge->escape_liberties) ||
                (liberties > 1 &&
                 (board->last_captured > BIGGEST_DEAD_SHAPE || is_out_of_reach(trial, board)));
    return safe ? TRIAL_SURVIVES : TRIAL_OPEN;
}

/* The result of a position if it needs no reading. */
static TrialResult glance(Trial *trial, const TrialFrame *frame, int *length)
{
    const Board *board = &frame->board;
    Point target = trial->charge.target;
    *length = 0;
    TrialResult seen = trial_look(trial, board);
    if (seen != TRIAL_OPEN)
        return seen;
    *length = 1;
    if (frame->waits > trial->charge.patience)
        return TRIAL_SURVIVES;
    if (board->to_move != trial->charge.defender && board_liberties(board, target) == 1 &&
        may_play(trial, frame, board_last_liberty(board, target)))
        return TRIAL_CAPTURED;
    uint64_t key = key_of(frame);
    uint64_t known = *memory_for(trial, key);
    if ((known & ~(uint64_t)LOW_BITS) == key) {
        *length = (int)(known >> LENGTH_SHIFT & LENGTH_MASK);
        return (TrialResult)(known & RESULT_MASK);
    }
    /* A cycle captures nothing. */
    for (int depth = trial->depth - 1; depth >= 0; depth -= 2)
        if (trial->frames[depth].board.hash == board->hash &&
            trial->frames[depth].board.ko == board->ko &&
            trial->frames[depth].retakes == frame->retakes)
            return TRIAL_SURVIVES;
    return TRIAL_OPEN;
}

void trial_set_charge(Trial *trial, const Charge *charge)
{
    trial->charge = *charge;
    trial->in_zone = (PointSet){0};
    for (int i = 0; i < charge->zone.count; i++)
        trial->in_zone.has[charge->zone.points[i]] = true;
    memset(trial->memory, 0, sizeof trial->memory);
}

/* Whether the last move counts against the attacker's patience. */
static bool was_slow(const Charge *charge, const Board *board)
{
    return charge->escape_liberties > 0 && board->to_move == charge->defender &&
           board_liberties(board, charge->target) > 1;
}

static void start(Trial *trial, const Board *board, int waits)
{
    TrialFrame *root = &trial->frames[0];
    root->board = *board;
    root->waits = waits;
    root->retakes = 0;
    trial->depth = 0;
    trial->certain = true;
    trial->result = glance(trial, root, &trial->length);
    if (trial->result == TRIAL_OPEN)
        list_moves(trial, root);
}

void trial_start(Trial *trial, const Board *board)
{
    start(trial, board, 0);
}

void trial_start_after_move(Trial *trial, const Board *board)
{
    start(trial, board, was_slow(&trial->charge, board));
}

/* Settles the deepest frame, and every frame above that this wins. */
static void conclude(Trial *trial, TrialResult result, int length)
{
    for (;; length++) {
        const TrialFrame *frame = &trial->frames[trial->depth];
        bool certain = result == TRIAL_CAPTURED || !frame->cut_short;
        uint64_t key = key_of(frame);
        if (certain)
            *memory_for(trial, key) =
                key | (uint64_t)clamp_int(length, 0, LENGTH_MASK) << LENGTH_SHIFT | result;
        if (trial->depth == 0) {
            trial->result = result;
            trial->length = length;
            trial->certain = certain;
            return;
        }
        TrialFrame *parent = &trial->frames[--trial->depth];
        parent->cut_short |= !certain;
        parent->length = max_int(parent->length, length + 1);
        if (result != trial_aim(trial, &parent->board))
            return;
    }
}

TrialResult trial_step(Trial *trial)
{
    if (trial->result != TRIAL_OPEN)
        return trial->result;
    TrialFrame *frame = &trial->frames[trial->depth];
    TrialResult aim = trial_aim(trial, &frame->board);
    if (frame->next == frame->count) {
        conclude(trial, aim == TRIAL_CAPTURED ? TRIAL_SURVIVES : TRIAL_CAPTURED, frame->length);
    } else if (trial->depth + 1 == TRIAL_DEPTH_LIMIT) {
        frame->cut_short = true;
        conclude(trial, TRIAL_SURVIVES, 0);
    } else {
        TrialFrame *child = frame + 1;
        child->board = frame->board;
        child->retakes = frame->retakes + (frame->moves[frame->next] == frame->board.ko);
        board_play(&child->board, child->board.to_move, frame->moves[frame->next++]);
        child->waits = frame->waits + was_slow(&trial->charge, &child->board);
        int length = 0;
        TrialResult result = glance(trial, child, &length);
        if (result == aim) {
            conclude(trial, result, length + 1);
        } else if (result == TRIAL_OPEN) {
            list_moves(trial, child);
            trial->depth++;
        } else {
            frame->length = max_int(frame->length, length + 1);
        }
    }
    return trial->result;
}
