#include "play/match_runner.h"
#include <math.h>

void match_runner_init(MatchRunner *runner, const Models *models, const Quota *quota, uint64_t seed)
{
    *runner = (MatchRunner){
        .computer = computer_new(models, seed), .ticked_at = clock_now(), .quota = *quota};
}

void match_runner_free(MatchRunner *runner)
{
    gtp_client_stop(&runner->client);
    computer_free(runner->computer);
}

void match_runner_reset(MatchRunner *runner)
{
    gtp_client_stop(&runner->client);
    computer_forget(runner->computer);
    runner->job = JOB_NONE;
    runner->ticked_at = clock_now();
    runner->in_step = false;
}

void match_runner_resume(MatchRunner *runner)
{
    runner->ticked_at = clock_now();
    if (runner->job == JOB_THINKING)
        runner->in_step = false;
}

void match_runner_tick(MatchRunner *runner, Match *match)
{
    Seconds now = clock_now();
    match_spend(match, now - runner->ticked_at);
    runner->ticked_at = now;
}

static Strength strength_now(const MatchRunner *runner, const Match *match)
{
    const Board *board = &match->game.board;
    TimeLimit limit = match->setup.time;
    TimeLeft left = timer_time_left(
        limit, timer_after(limit, match->timers[board->to_move], match->turn_used, false));
    Strength strength = setup_strength(&match->setup);
    strength.seconds = fmin(strength.seconds, time_budget(&left, board->empty_count));
    if (runner->quota.guest)
        strength.seconds = fmin(strength.seconds, runner->quota.thinking);
    return strength;
}

void match_runner_follow(MatchRunner *runner, const Match *match)
{
    if (runner->in_step && runner->revision == match->revision)
        return;
    runner->in_step = true;
    runner->revision = match->revision;
    runner->job = JOB_NONE;
    runner->started = clock_now();
    runner->failure.text[0] = '\0';
    gtp_client_cancel(&runner->client);

    const Game *game = &match->game;
    if (match->phase == PHASE_COUNTING && !match->marked) {

        runner->job = JOB_JUDGING;
    } else if (match->phase != PHASE_PLAYING) {
        return;
    } else if (match_is_person(match, game->board.to_move)) {
        if (match->setup.opponent == OPPONENT_COMPUTER && !runner->quota.guest &&
            computer_start_pondering(runner->computer, game, setup_strength(&match->setup)))
            runner->job = JOB_PONDERING;
    } else if (match->setup.opponent == OPPONENT_COMPUTER) {
        computer_start(runner->computer, game, game->board.to_move, strength_now(runner, match),
                       MODE_MAY_RESIGN);
        runner->job = JOB_THINKING;
    } else if (runner->quota.guest) {
        fail(&runner->failure, "A guest cannot run an engine.");
    } else if (gtp_client_ask(&runner->client, match->setup.engine, game, &runner->failure)) {
        runner->job = JOB_ASKING;
    }
}

static void carry_out(MatchRunner *runner, Match *match, Decision decision)
{
    Error why;
    runner->job = JOB_NONE;
    match_runner_tick(runner, match);
    if (match->phase == PHASE_OVER)
        return;
    if (decision.resigns) {
        match_resign(match, match->game.board.to_move);
    } else if (!match_play(match, decision.move, &why)) {
        fail(&runner->failure, "The engine played an illegal move: %.200s", why.text);
        gtp_client_stop(&runner->client);
    }
}

void match_runner_work(MatchRunner *runner, Match *match, Seconds until)
{
    match_runner_tick(runner, match);
    match_runner_follow(runner, match);
    if (runner->job == JOB_THINKING && computer_think(runner->computer, until)) {
        carry_out(runner, match, runner->computer->decision);
    } else if (runner->job == JOB_PONDERING && computer_ponder(runner->computer, until)) {
        runner->job = JOB_NONE;
    } else if (runner->job == JOB_JUDGING &&
               computer_find_dead_stones(runner->computer, &match->game.board, until)) {
        match_mark(match, &runner->computer->dead_stones.status.dead);
    } else if (runner->job == JOB_ASKING) {
        Decision decision;
        GtpClientStatus status = gtp_client_poll(&runner->client, &decision, &runner->failure);
        if (status == GTP_CLIENT_DECIDED)
            carry_out(runner, match, decision);
        else if (status == GTP_CLIENT_FAILED)
            runner->job = JOB_NONE;
    }
    match_runner_follow(runner, match);
}

double match_runner_progress(const MatchRunner *runner)
{
    return runner->job == JOB_JUDGING ? dead_stones_progress(&runner->computer->dead_stones)
                                      : computer_progress(runner->computer);
}
