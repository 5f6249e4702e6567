#include "session/study/jobs.h"

#include "session/study/browsing.h"
#include "session/study/explorer.h"
#include "session/study/guessing.h"
#include "session/study/reviewing.h"
#include "session/study/what_if.h"

#define SOLVING_SECONDS 8.0
/* The line mode gives one answer for a position, after this long. */
#define SECONDS_FOR_LINES 2.0
/* While a review is being made, a position that is looked at gets this long before it goes on. */
#define SECONDS_BESIDE_REVIEW 0.4

typedef enum {
    JOB_NOTHING,
    JOB_SOLVING,
    JOB_GUESS,
    JOB_WHAT_IF,
    JOB_SEARCH,
    JOB_LIVE,
    JOB_REVIEW,
    JOB_CURVE
} StudyJob;

static StudyJob job_in_turn(const Study *study)
{
    const Live *live = &study->live;
    if (study->solving.job)
        return JOB_SOLVING;
    if (study->mode == STUDY_GUESSING)
        return study->guessing.valuing ? JOB_GUESS : JOB_NOTHING;
    if (study->what_if.state == WHAT_IF_WEIGHING)
        return JOB_WHAT_IF;
    if (explorer_has_work(study))
        return JOB_SEARCH;
    /* An analysis has no end, so the curve comes before it. A review has a graph of its own. */
    bool has_gaps = study->curve->read < study->curve->count && study->mode != STUDY_REVIEWING;
    if (live->on && !live->finished &&
        !(has_gaps && live_report(live, study_game(study), study_game(study)->length)))
        return JOB_LIVE;
    return has_gaps ? JOB_CURVE : reviewing_has_work(study) ? JOB_REVIEW : JOB_NOTHING;
}

static Seconds within_quota(const Study *study, Seconds wanted)
{
    const Quota *quota = &study->activity.profile->quota;
    return quota->guest ? fmin(wanted, quota->thinking) : wanted;
}

void jobs_follow(Study *study)
{
    bool was_asked = study->live.asked;
    live_follow(&study->live, study_game(study));
    if (study_messages(study)->face->live && study->curve_revision != study->activity.revision)
        lead_curve_follow(study->curve, study_game(study));
    study->curve_revision = study->activity.revision;
    StudyJob job = job_in_turn(study);
    if (was_asked && job != JOB_LIVE) {
        study->live.asked = true;
        live_pause(&study->live, &study->analyst);
    }
    if (job != JOB_WHAT_IF)
        what_if_pause(study);
    if (study->review && job != JOB_REVIEW)
        review_pause(&study->review->review);
}

void jobs_pause(Study *study)
{
    live_pause(&study->live, &study->analyst);
    what_if_pause(study);
    if (study->review)
        review_pause(&study->review->review);
    if (study->guessing.valuing)
        analyst_stop(&study->analyst);
    study->guessing.asked_analyst = false;
}

void jobs_stop_solving(Study *study)
{
    tsumego_free(study->solving.job);
    study->solving = (Solving){0};
    if (study->line.kind == LINE_SOLUTION)
        study->line.kind = LINE_NONE;
}

void jobs_solve(Study *study, Point stone)
{
    const Board *board = &study_game(study)->board;
    jobs_stop_solving(study);
    study->line.kind = LINE_NONE;
    if (stone > PASS && board_at(board, stone) != EMPTY)
        study->solving.job = tsumego_new(&study->activity.profile->models.evaluator, board, stone);
    study->solving.choosing = true;
}

double jobs_solving_progress(const Study *study)
{
    return fmin(1, study->solving.worked / within_quota(study, SOLVING_SECONDS));
}

static void solve(Study *study, Seconds until)
{
    Solving *solving = &study->solving;
    const Solution *solution = NULL;
    Seconds now = clock_now();
    do {
        solution = tsumego_step(solving->job, jobs_solving_progress(study));
        Seconds before = now;
        now = clock_now();
        solving->worked += now - before;
    } while (!solution && now < until);
    messages_note_progress(study_messages(study));
    if (!solution)
        return;
    solving->solution = *solution;
    solving->solved = true;
    if (solution->moves[0] != PASS)
        shown_line_start(&study->line, LINE_SOLUTION, &study_game(study)->board, solution->moves,
                         solution->count);
    tsumego_free(solving->job);
    solving->job = NULL;
    messages_note_change(study_messages(study), CHANGE_MAJOR);
}

static void analyse(Study *study, Seconds until)
{
    Messages *messages = study_messages(study);
    const Game *game = study_game(study);
    Seconds limit = reviewing_has_work(study) ? SECONDS_BESIDE_REVIEW
                    : messages->face->live    ? NEVER
                                              : SECONDS_FOR_LINES;
    bool had_report = live_report(&study->live, game, game->length);
    if (!live_work(&study->live, &study->analyst, game, within_quota(study, limit), until))
        return;
    if (had_report && !study->live.finished)
        messages_note_progress(messages);
    else
        messages_note_change(messages, CHANGE_MINOR);
}

/* Whatever wanted the engine is turned off. Turning it on again starts the engine afresh. */
static void report_trouble(Study *study)
{
    Analyst *analyst = &study->analyst;
    Messages *messages = study_messages(study);
    if (analyst->state == ANALYST_FAILED) {
        messages_warn(messages, "%s", analyst->error.text);
        jobs_pause(study);
        study->live.on = false;
        study->what_if.state = WHAT_IF_NONE;
        guessing_do_without_value(study);
        if (study->review)
            study->review->stopped = true;
        analyst->state = ANALYST_IDLE;
    }
    bool slow = analyst_silence(analyst) >= SLOW_ENGINE_SECONDS;
    if (slow && !study->told_slow)
        messages_warn(messages, "The engine has not answered for %.0f s. It may still be starting.",
                      SLOW_ENGINE_SECONDS);
    else if (study->told_slow && !slow)
        messages_expire(messages);
    study->told_slow = slow;
}

void jobs_work(Study *study, Seconds until)
{
    StudyJob job = job_in_turn(study);
    if (job == JOB_SOLVING) {
        solve(study, until);
    } else if (job == JOB_GUESS) {
        guessing_work(study, until);
    } else if (job == JOB_WHAT_IF) {
        what_if_work(study, until);
    } else if (job == JOB_SEARCH) {
        explorer_work(study, until);
    } else if (job == JOB_LIVE) {
        analyse(study, until);
    } else if (job == JOB_CURVE) {
        if (lead_curve_work(study->curve, study_game(study), until))
            messages_note_change(study_messages(study), CHANGE_MINOR);
        else
            messages_note_progress(study_messages(study));
    } else if (job == JOB_REVIEW) {
        reviewing_work(study, until);
        study->live.finished &= !study->review->review.done;
    }
    report_trouble(study);
}

static bool has_asked(const Study *study, StudyJob job)
{
    return job == JOB_GUESS     ? study->guessing.asked_analyst
           : job == JOB_WHAT_IF ? study->what_if.asked
           : job == JOB_LIVE    ? study->live.asked
                                : job == JOB_REVIEW && review_has_asked(&study->review->review);
}

void jobs_add_waits(const Study *study, Wait *wait)
{
    const Analyst *analyst = &study->analyst;
    StudyJob job = job_in_turn(study);
    if (job == JOB_NOTHING)
        return;
    if (!has_asked(study, job) || !analyst_waits(analyst)) {
        wait_add_deadline(wait, 0);
        return;
    }
    /* An engine that has reported may fall silent, and its time is then up unannounced. */
    Seconds deadline = analyst_has_report(analyst) ? clock_now() + SECONDS_BESIDE_REVIEW
                       : study->told_slow
                           ? NEVER
                           : clock_now() + SLOW_ENGINE_SECONDS - analyst_silence(analyst);
    wait_add_deadline(wait, deadline);
    gtp_link_add_waits(&analyst->link, wait);
}

bool jobs_are_busy(const Study *study)
{
    return job_in_turn(study) != JOB_NOTHING && !study->told_slow;
}
