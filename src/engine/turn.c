#include "engine/turn.h"

#include "engine/move_filter.h"

#include <assert.h>

/* The share of the move's time by which the dead stones must be known. */
#define DEAD_STONES_TIME 0.45

void turn_start(Turn *turn, const Position *position, Strength strength, MoveMode mode,
                uint64_t seed)
{
    turn->stage = strength.imitates ? TURN_IMITATING : TURN_OWNERSHIP;
    turn->position = *position;
    turn->strength = strength;
    turn->mode = mode;
    turn->rng = (Rng){seed};
    turn->time_used = 0;
    turn->steps = 0;
    turn->looks_lost = turn->knows_dead = turn->cleaning_up = false;
    turn->decision = (Decision){.move = NO_POINT};
    turn->kind->begin_ownership(turn);
    if (mode != MODE_CLEANUP)
        move_filter_by_tactics(&turn->position, &strength);
    if (strength.imitates)
        imitation_start(turn->imitation, &turn->models->human, &position->board, &strength,
                        &turn->rng);
}

void turn_count(Turn *turn, const FinalStatus *status)
{
    const Position *position = &turn->position;
    const Board *board = &position->board;
    Color color = board->to_move;
    Score score;
    score_count(&score, board, position->rules.scoring, position->komi, &status->dead);
    turn->status = *status;
    turn->count =
        (TurnCount){.margin = score_margin(&score) * color_sign(color),
                    .worst = final_status_margin(status, board, &score, color, opponent(color)),
                    .best = final_status_margin(status, board, &score, color, color),
                    .open = score.open};
}

void turn_begin_search(Turn *turn)
{
    turn->stage = TURN_SEARCH;
    turn->kind->begin_search(turn);
}

void turn_end_ownership(Turn *turn, bool may_be_over)
{
    if (may_be_over || turn->position.answers_pass) {
        dead_stones_start(turn->dead_stones, &turn->position.board);
        turn->stage = TURN_DEAD_STONES;
    } else {
        turn_begin_search(turn);
    }
}

bool turn_is_hopeless(const Turn *turn, double lead, float recoverable)
{
    int size = turn->position.board.size;
    return turn->mode == MODE_MAY_RESIGN &&
           lead < -turn->strength.resign_margin * (float)(size * size) - recoverable;
}

void turn_play(Turn *turn, Point move)
{
    const Board *board = &turn->position.board;
    assert(move == PASS || board_is_legal(board, board->to_move, move));
    turn->decision = (Decision){.move = move};
    turn->stage = TURN_DONE;
}

void turn_resign(Turn *turn)
{
    assert(turn->mode == MODE_MAY_RESIGN);
    turn->decision = (Decision){.resigns = true, .move = PASS};
    turn->stage = TURN_DONE;
}

static void step_dead_stones(Turn *turn)
{
    if (!dead_stones_step(turn->dead_stones)) {
        if (turn->time_used < DEAD_STONES_TIME)
            return;
        dead_stones_hurry(turn->dead_stones);
    }
    turn_count(turn, &turn->dead_stones->status);
    turn->knows_dead = true;
    turn->cleaning_up =
        turn->mode == MODE_CLEANUP && move_filter_to_cleanup(&turn->position, &turn->status);
    bool won = turn->count.worst > 0 && !turn->looks_lost;
    if (!turn->cleaning_up && turn->position.answers_pass && won) {
        turn_play(turn, PASS);
    } else if (!turn->cleaning_up && turn->kind->looks_finished(turn)) {
        Position passed = turn->position;
        position_play(&passed, PASS);
        turn->stage = TURN_VERIFY;
        turn->kind->begin_verify(turn, &passed);
    } else {
        turn_begin_search(turn);
    }
}

bool turn_step(Turn *turn, double time_used)
{
    turn->time_used = time_used;
    turn->steps += turn->stage != TURN_IMITATING;
    switch (turn->stage) {
    case TURN_IMITATING:
        if (imitation_step(turn->imitation))
            turn->stage = TURN_OWNERSHIP;
        break;
    case TURN_OWNERSHIP:
        turn->kind->step_ownership(turn);
        break;
    case TURN_DEAD_STONES:
        step_dead_stones(turn);
        break;
    case TURN_VERIFY:
        turn->kind->step_verify(turn);
        break;
    case TURN_SEARCH:
        turn->kind->step_search(turn);
        break;
    case TURN_DONE:
        break;
    }
    return turn->stage == TURN_DONE;
}

double turn_progress(const Turn *turn)
{
    double work = turn->stage == TURN_SEARCH ? turn->kind->search_progress(turn) : 0;
    return fmin(1, fmax(work, turn->time_used));
}
