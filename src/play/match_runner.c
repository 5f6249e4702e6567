#include "play/match_runner.h"
#include <math.h>

void driver_init(Driver *driver, const Quota *quota, uint64_t seed)
{
    *driver = (Driver){.computer = computer_new(tuning_default(), seed),
                       .ticked_at = clock_now(),
                       .quota = *quota};
}

void driver_free(Driver *driver)
{
    remote_stop(&driver->remote);
    computer_free(driver->computer);
}

void driver_reset(Driver *driver)
{
    remote_stop(&driver->remote);
    computer_forget(driver->computer);
    driver->job = JOB_NONE;
    driver->ticked_at = clock_now();
    driver->in_step = false;
}

void driver_resume(Driver *driver)
{
    driver->ticked_at = clock_now();
    if (driver->job == JOB_THINKING)
        driver->in_step = false;
}

void driver_tick(Driver *driver, Match *match)
{
    Seconds now = clock_now();
    match_spend(match, now - driver->ticked_at);
    driver->ticked_at = now;
}

static Strength strength_now(const Driver *driver, const Match *match)
{
    const Board *board = &match->game.board;
    TimeLimit limit = match->setup.time;
    Timer timer = timer_after(limit, match->timers[board->to_move], match->turn_used, false);
    Strength strength = setup_strength(&match->setup);
    strength.seconds = fmin(strength.seconds, timer_budget(limit, timer, board->empty_count));
    if (driver->quota.guest)
        strength.seconds = fmin(strength.seconds, driver->quota.thinking);
    return strength;
}

void driver_follow(Driver *driver, const Match *match)
{
    if (driver->in_step && driver->revision == match->revision)
        return;
    driver->in_step = true;
    driver->revision = match->revision;
    driver->job = JOB_NONE;
    driver->started = clock_now();
    driver->failure.text[0] = '\0';
    remote_cancel(&driver->remote);

    const Game *game = &match->game;
    if (match->phase == PHASE_COUNTING && !match->marked) {
        computer_start_judging(driver->computer, &driver->judge, &game->board);
        driver->job = JOB_JUDGING;
    } else if (match->phase != PHASE_PLAYING) {
        return;
    } else if (match_is_person(match, game->board.to_move)) {
        if (match->setup.opponent == OPPONENT_COMPUTER && !driver->quota.guest &&
            computer_start_pondering(driver->computer, game, setup_strength(&match->setup)))
            driver->job = JOB_PONDERING;
    } else if (match->setup.opponent == OPPONENT_COMPUTER) {
        computer_start(driver->computer, game, game->board.to_move, strength_now(driver, match),
                       MANNER_USUAL);
        driver->job = JOB_THINKING;
    } else if (driver->quota.guest) {
        fail(&driver->failure, "A guest cannot run an engine.");
    } else if (remote_ask(&driver->remote, match->setup.engine, game, &driver->failure)) {
        driver->job = JOB_ASKING;
    }
}

static void carry_out(Driver *driver, Match *match, Decision decision)
{
    Error why;
    driver->job = JOB_NONE;
    driver_tick(driver, match);
    if (match->phase == PHASE_OVER)
        return;
    if (decision.resigns) {
        match_resign(match, match->game.board.to_move);
    } else if (!match_play(match, decision.move, &why)) {
        fail(&driver->failure, "The engine played an illegal move: %.200s", why.text);
        remote_stop(&driver->remote);
    }
}

void driver_work(Driver *driver, Match *match, Seconds until)
{
    driver_tick(driver, match);
    driver_follow(driver, match);
    if (driver->job == JOB_THINKING && computer_think(driver->computer, until)) {
        carry_out(driver, match, driver->computer->decision);
    } else if (driver->job == JOB_PONDERING && computer_ponder(driver->computer, until)) {
        driver->job = JOB_NONE;
    } else if (driver->job == JOB_JUDGING && judge_work(&driver->judge, until)) {
        match_mark(match, &driver->judge.verdict.dead);
    } else if (driver->job == JOB_ASKING) {
        Decision decision;
        RemoteStatus status = remote_poll(&driver->remote, &decision, &driver->failure);
        if (status == REMOTE_DECIDED)
            carry_out(driver, match, decision);
        else if (status == REMOTE_FAILED)
            driver->job = JOB_NONE;
    }
    driver_follow(driver, match);
}

double driver_progress(const Driver *driver)
{
    return driver->job == JOB_JUDGING ? judge_progress(&driver->judge)
                                      : computer_progress(driver->computer);
}
