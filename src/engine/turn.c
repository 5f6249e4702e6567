#include "engine/turn.h"

#include "engine/move_filter.h"
#include "engine/open_ground.h"

#include <assert.h>

/* The share of the move's time by which the dead stones must be known. */
#define DEAD_STONES_TIME 0.45

static bool finishes(const Turn *turn)
{
    return turn->strength.finishes || turn->mode == MODE_PLAYS_OUT;
}

/* A position that was set up may be finished with few stones. */
static bool is_too_early_to_pass(const Turn *turn)
{
    return finishes(turn) && prospects_is_early(&turn->prospects) && !turn->prospects.set_up &&
           position_has_harmless_move(&turn->position);
}

bool turn_must_play(const Turn *turn)
{
    return !turn->position.allowed.has[PASS];
}

void turn_start(Turn *turn, const Position *position, Prospects prospects, Strength strength,
                MoveMode mode, uint64_t seed)
{
    turn->stage = strength.imitates ? TURN_IMITATING : TURN_OWNERSHIP;
    turn->position = *position;
    turn->prospects = prospects;
    turn->strength = strength;
    turn->mode = mode;
    turn->rng = (Rng){seed};
    turn->time_used = 0;
    turn->steps = 0;
    turn->looks_lost = turn->knows_dead = turn->cleaning_up = false;
    turn->decision = (Decision){.move = NO_POINT};
    turn->position.allowed.has[PASS] = !is_too_early_to_pass(turn);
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
                    .best = final_status_margin(status, board, &score, color, color)};
}

void turn_begin_search(Turn *turn)
{
    turn->stage = TURN_SEARCH;
    turn->kind->begin_search(turn);
}

void turn_end_ownership(Turn *turn, bool may_be_over)
{
    if ((may_be_over || turn->position.answers_pass) && !turn_must_play(turn)) {
        dead_stones_start(turn->dead_stones, &turn->position.board);
        turn->stage = TURN_DEAD_STONES;
    } else {
        turn_begin_search(turn);
    }
}

bool turn_is_hopeless(const Turn *turn, double lead)
{
    if (turn->mode == MODE_PLAYS_OUT)
        return prospects_is_long_lost(&turn->prospects, lead);
    return turn->mode == MODE_MAY_RESIGN &&
           prospects_is_hopeless(&turn->prospects, &turn->strength, lead);
}

void turn_play(Turn *turn, Point move)
{
    const Board *board = &turn->position.board;
    assert(move == PASS || board_is_legal(board, board->to_move, move));
    turn->decision = (Decision){.move = move};
    turn->stage = TURN_DONE;
}

void turn_give_up(Turn *turn, Point move)
{
    assert(turn->mode == MODE_MAY_RESIGN || turn->mode == MODE_PLAYS_OUT);
    bool resigns = turn->mode == MODE_MAY_RESIGN;
    turn_play(turn, resigns ? PASS : move);
    turn->decision.resigns = resigns;
    turn->decision.offers_to_resign = !resigns && move != PASS;
}

/* Even the strongest levels do not give up a handicap game by passing on a bare board. */
static bool minds_sprawl(const Turn *turn)
{
    return !turn->prospects.set_up &&
           (finishes(turn) || (turn->count.margin < 0 && !turn->position.answers_pass));
}

/* Rules out a pass while there is open ground. If the game would otherwise be over, it also rules
 * out the moves that would only put off its end. */
static void mind_open_ground(Turn *turn, bool won)
{
    Position *position = &turn->position;
    OpenGround ground;
    open_ground_find(&ground, position, &turn->status, minds_sprawl(turn));
    if (!ground.has_moves)
        return;
    position->allowed.has[PASS] = false;
    if (!(position->answers_pass && finishes(turn)) && !turn->kind->looks_finished(turn))
        return;
    FOR_EACH_POINT (point, position->board.size)
        position->allowed.has[point] &=
            ground.moves.has[point] ||
            (!won && turn->status.unsettled.has[point] && !ground.area.has[point]);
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
    bool accepts_pass = turn->position.answers_pass && won;
    if (!turn->cleaning_up && (finishes(turn) || !accepts_pass))
        mind_open_ground(turn, won);
    bool may_pass = !turn->cleaning_up && !turn_must_play(turn);
    if (may_pass && accepts_pass) {
        turn_play(turn, PASS);
    } else if (may_pass && turn->kind->looks_finished(turn)) {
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
