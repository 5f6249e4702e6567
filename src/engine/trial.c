#include "engine/trial.h"

#include "base/rng.h"
#include "engine/eyes.h"
#include "engine/tactics.h"

#include <string.h>

enum { RESULT_BITS = 3 };

static uint64_t key_of(const Board *board)
{
    return rng_mix(board->hash + (uint64_t)board->ko * 4 + board->to_move) & ~(uint64_t)RESULT_BITS;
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
        bool is_target = head == board->head[trial->target];
        if (board_at(board, head) != color)
            value += (theirs == 1 ? 12 : 0) + (theirs == 2 ? 3 : 0) + (is_target ? 4 : 0);
        else if (theirs == 1 && liberties > 1)
            value += 8;
        else if (is_target && liberties < theirs)
            value -= 6;
    }
    return value;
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
    bool defending = board->to_move == trial->defender;
    int values[ZONE_LIMIT + 1];
    frame->count = frame->next = 0;
    frame->cut_short = false;
    /* The attacker gains nothing by passing, unless it is to wait out a ko. */
    if (defending || board->ko != NO_POINT)
        add_move(frame, values, PASS, defending ? PASS_PROMISE : -100);
    for (int i = 0; i < trial->zone.count; i++) {
        Point move = trial->zone.points[i];
        if (board_is_legal(board, board->to_move, move))
            add_move(frame, values, move, promise(trial, board, move));
    }
}

void trial_start(Trial *trial, const Board *board, Point target, const Zone *zone)
{
    trial->zone = *zone;
    trial->target = target;
    trial->defender = board_at(board, target);
    trial->result = TRIAL_OPEN;
    trial->depth = 0;
    memset(trial->memory, 0, sizeof trial->memory);
    Board *root = &trial->frames[0].board;
    *root = *board;
    root->to_move = opponent(trial->defender);
    root->ko = NO_POINT;
    list_moves(trial, &trial->frames[0]);
}

static TrialResult aim_of(const Trial *trial, const Board *board)
{
    return board->to_move == trial->defender ? TRIAL_SURVIVES : TRIAL_CAPTURED;
}

/* Settles the deepest frame, and every frame above that this wins. */
static void conclude(Trial *trial, TrialResult result)
{
    for (;;) {
        const TrialFrame *frame = &trial->frames[trial->depth];
        bool certain = result == TRIAL_CAPTURED || !frame->cut_short;
        if (certain)
            *memory_for(trial, key_of(&frame->board)) = key_of(&frame->board) | result;
        if (trial->depth == 0) {
            trial->result = result;
            return;
        }
        TrialFrame *parent = &trial->frames[--trial->depth];
        parent->cut_short |= !certain;
        if (result != aim_of(trial, &parent->board))
            return;
    }
}

/* The result of a position if it needs no reading. */
static TrialResult glance(Trial *trial, const Board *board)
{
    if (board_at(board, trial->target) != trial->defender)
        return TRIAL_CAPTURED;
    if (board->to_move != trial->defender && board_liberties(board, trial->target) == 1 &&
        board_last_liberty(board, trial->target) != board->ko)
        return TRIAL_CAPTURED;
    /* Capturing more than any dead shape is life, and reading on in the space would never end. */
    if (board->to_move != trial->defender && board->last_captured > BIGGEST_DEAD_SHAPE)
        return TRIAL_SURVIVES;
    uint64_t key = key_of(board);
    uint64_t known = *memory_for(trial, key);
    if ((known & ~(uint64_t)RESULT_BITS) == key)
        return (TrialResult)(known & RESULT_BITS);
    /* A cycle captures nothing. */
    for (int depth = trial->depth - 1; depth >= 0; depth -= 2)
        if (trial->frames[depth].board.hash == board->hash &&
            trial->frames[depth].board.ko == board->ko)
            return TRIAL_SURVIVES;
    return TRIAL_OPEN;
}

TrialResult trial_step(Trial *trial)
{
    TrialFrame *frame = &trial->frames[trial->depth];
    TrialResult aim = aim_of(trial, &frame->board);
    if (trial->result != TRIAL_OPEN)
        return trial->result;
    if (frame->next == frame->count) {
        conclude(trial, aim == TRIAL_CAPTURED ? TRIAL_SURVIVES : TRIAL_CAPTURED);
    } else if (trial->depth + 1 == TRIAL_DEPTH_LIMIT) {
        frame->cut_short = true;
        conclude(trial, TRIAL_SURVIVES);
    } else {
        TrialFrame *child = frame + 1;
        child->board = frame->board;
        board_play(&child->board, child->board.to_move, frame->moves[frame->next++]);
        TrialResult result = glance(trial, &child->board);
        if (result == aim) {
            conclude(trial, result);
        } else if (result == TRIAL_OPEN) {
            list_moves(trial, child);
            trial->depth++;
        }
    }
    return trial->result;
}
