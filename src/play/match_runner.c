#include "play/match_runner.h"

#define SHORTEST_PAUSE 0.5
#define LONGEST_PAUSE 1.1

void match_runner_init(MatchRunner *runner, Match *match, Computer *computer, RunnerLimits limits)
{
    *runner = (MatchRunner){
        .match = match, .computer = computer, .limits = limits, .ticked_at = clock_now()};
}

void match_runner_free(MatchRunner *runner)
{
    gtp_link_close(&runner->link);
}

void match_runner_restart_engine(MatchRunner *runner)
{
    gtp_link_close(&runner->link);
    runner->job = JOB_NONE;
    runner->in_step = runner->engine_failed = false;
}

void match_runner_resume(MatchRunner *runner)
{
    runner->ticked_at = clock_now();
    if (runner->job == JOB_THINKING || runner->job == JOB_PAUSING)
        runner->in_step = false;
}

void match_runner_tick(MatchRunner *runner)
{
    Seconds now = clock_now();
    match_spend(runner->match, now - runner->ticked_at);
    runner->ticked_at = now;
}

static Strength strength_now(const MatchRunner *runner)
{
    const Match *match = runner->match;
    const Board *board = &match->game.board;
    TimeLimit limit = match->setup.time;
    Timer timer = timer_after(limit, match->timers[board->to_move], match->turn_used, false);
    TimeLeft left = timer_time_left(limit, timer);
    Strength strength = setup_strength(&match->setup);
    strength.seconds = fmin(fmin(strength.seconds, runner->limits.thinking),
                            time_budget(&left, board->empty_count));
    return strength;
}

/* It varies from move to move, and keeps within the time that the move may take. */
static Seconds pause_before_move(const MatchRunner *runner, Strength strength)
{
    Rng rng = {runner->match->game.board.hash};
    Seconds pause = SHORTEST_PAUSE + (LONGEST_PAUSE - SHORTEST_PAUSE) * rng_unit(&rng);
    return runner->limits.pauses ? fmin(pause, strength.seconds / 2) : 0;
}

void match_runner_follow(MatchRunner *runner)
{
    const Match *match = runner->match;
    if (runner->in_step && runner->revision == match->revision)
        return;
    runner->in_step = true;
    runner->revision = match->revision;
    runner->job = JOB_NONE;
    runner->started = clock_now();
    runner->engine_failed = false;
    gtp_link_cancel(&runner->link);

    const Game *game = &match->game;
    if (match->phase != PHASE_PLAYING)
        return;
    if (match_is_person(match, game->board.to_move)) {
        if (match->setup.opponent == OPPONENT_COMPUTER && runner->limits.may_ponder &&
            computer_start_pondering(runner->computer, game, setup_strength(&match->setup)))
            runner->job = JOB_PONDERING;
    } else if (match->setup.opponent == OPPONENT_COMPUTER) {
        Strength strength = strength_now(runner);
        computer_start(runner->computer, game, game->board.to_move, strength,
                       runner->limits.plays_out ? MODE_PLAYS_OUT : MODE_MAY_RESIGN);
        runner->due = runner->started + pause_before_move(runner, strength);
        runner->job = JOB_THINKING;
    } else if (runner->limits.may_run_engine) {
        runner->engine_failed = !gtp_client_ask(&runner->link, match, &runner->engine_error);
        runner->job = runner->engine_failed ? JOB_NONE : JOB_ASKING;
    }
}

static void carry_out(MatchRunner *runner, Decision decision)
{
    Match *match = runner->match;
    Error why;
    runner->job = JOB_NONE;
    match_runner_tick(runner);
    if (match->phase == PHASE_OVER)
        return;
    runner->offers_to_resign = decision.offers_to_resign;
    if (decision.resigns) {
        match_resign(match, match->game.board.to_move);
    } else if (!match_play(match, decision.move, &why)) {
        runner->engine_failed = true;
        fail(&runner->engine_error, "The engine played an illegal move: %.200s", why.text);
        gtp_link_close(&runner->link);
    }
}

void match_runner_work(MatchRunner *runner, Seconds until)
{
    match_runner_tick(runner);
    match_runner_follow(runner);
    if (runner->job == JOB_THINKING && computer_think(runner->computer, until))
        runner->job = JOB_PAUSING;
    if (runner->job == JOB_PAUSING && clock_now() >= runner->due) {
        carry_out(runner, runner->computer->decision);
    } else if (runner->job == JOB_PONDERING && computer_ponder(runner->computer, until)) {
        runner->job = JOB_NONE;
    } else if (runner->job == JOB_ASKING) {
        Decision decision;
        GtpClientStatus status = gtp_client_poll(&runner->link, &runner->match->game.board,
                                                 &decision, &runner->engine_error);
        runner->engine_failed = status == GTP_CLIENT_FAILED;
        if (status == GTP_CLIENT_DECIDED)
            carry_out(runner, decision);
        else if (runner->engine_failed)
            runner->job = JOB_NONE;
    }
    match_runner_follow(runner);
}
