#include "engine/tactics/solver_reply.h"

#include "base/numbers.h"
#include "engine/tactics/tactics.h"

enum { STEPS_AT_ONCE = 200, STEP_LIMIT = 8000000, NO_MERIT = INT32_MIN };

void duel_set_charge(Duel *duel, const Charge *charge)
{
    trial_set_charge(&duel->trial, charge);
}

void duel_start(Duel *duel, const Board *board)
{
    duel->winning = duel->may_pass = duel->by_ko = false;
    duel->done = duel->resisting = duel->in_trial = false;
    duel->certain = true;
    duel->move = NO_POINT;
    duel->board = *board;
    duel->move_index = -1;
    duel->best_merit = NO_MERIT;
    duel->steps = 0;
    trial_list_moves(&duel->trial, board, &duel->moves);
}

static Point listed(const Zone *moves, int index)
{
    return index < 0 ? PASS : moves->points[index];
}

static bool is_attacking(const Duel *duel)
{
    return duel->board.to_move != duel->trial.charge.defender;
}

/* Of equals, the first listed is kept, which looks the most natural. */
static void consider(Duel *duel, int merit)
{
    if (merit > duel->best_merit) {
        duel->best_merit = merit;
        duel->move = listed(&duel->moves, duel->move_index);
    }
}

static void hear_move(Duel *duel, bool wins)
{
    Point move = listed(&duel->moves, duel->move_index);
    duel->winning |= wins;
    if (wins && move == PASS)
        duel->may_pass = true;
    /* The length of a failed attack says little, unless it is over at once. */
    else if (wins && move != duel->board.ko)
        consider(duel, is_attacking(duel) ? -duel->trial.length : duel->trial.length == 0);
    if (++duel->move_index < duel->moves.count)
        return;
    duel->by_ko = duel->winning && !duel->may_pass && duel->move == NO_POINT;
    duel->done = duel->winning || duel->moves.count == 0;
    duel->resisting = true;
    duel->move_index = 0;
    duel->answer_index = -1;
}

/* A defender holds out as long as it can. An attacker leaves as few right answers as it can, and
 * only then throws stones away. */
static int toughness(const Duel *duel)
{
    enum { PLACE = ZONE_LIMIT + 2 };
    if (!is_attacking(duel))
        return duel->shortest * PLACE - duel->right_answers;
    bool reckless = tactics_is_self_atari(&duel->board, duel->board.to_move,
                                          listed(&duel->moves, duel->move_index));
    return -2 * duel->right_answers - 3 * reckless;
}

static void hear_answer(Duel *duel, bool right)
{
    bool harmless = duel->answer_index < 0 &&
                    (right || listed(&duel->moves, duel->move_index) == duel->board.ko);
    if (duel->answer_index < 0) {
        duel->right_answers = 0;
        duel->shortest = INT16_MAX;
    } else if (right) {
        duel->right_answers++;
        duel->shortest = min_int(duel->shortest, duel->trial.length);
    }
    if (!harmless && ++duel->answer_index < duel->answers.count)
        return;
    if (!harmless && duel->right_answers > 0)
        consider(duel, toughness(duel));
    duel->answer_index = -1;
    duel->done = ++duel->move_index == duel->moves.count;
}

static void start_trial(Duel *duel)
{
    Board board = duel->board;
    board_play(&board, board.to_move, listed(&duel->moves, duel->move_index));
    if (duel->resisting) {
        if (duel->answer_index < 0)
            trial_list_moves(&duel->trial, &board, &duel->answers);
        board_play(&board, board.to_move, listed(&duel->answers, duel->answer_index));
    }
    /* White must win within the patience that it had when Black's last move was judged. */
    if (duel->board.to_move == WHITE && !duel->resisting)
        trial_start_after_move(&duel->trial, &board);
    else
        trial_start(&duel->trial, &board);
    duel->in_trial = true;
}

bool duel_step(Duel *duel)
{
    for (int i = 0; i < STEPS_AT_ONCE && !duel->done; i++) {
        if (!duel->in_trial)
            start_trial(duel);
        TrialResult result = trial_step(&duel->trial);
        if (++duel->steps == STEP_LIMIT) {
            duel->done = true;
            duel->certain = false;
        } else if (result != TRIAL_OPEN) {
            bool ours = result == trial_aim(&duel->trial, &duel->board);
            duel->in_trial = false;
            duel->certain &= duel->trial.certain;
            if (duel->resisting)
                hear_answer(duel, !ours);
            else
                hear_move(duel, ours);
        }
    }
    return duel->done;
}
