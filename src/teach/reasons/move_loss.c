#include "teach/reasons/move_loss.h"

#define AS_GOOD_WITHIN 2.0F /* points */

/* A move needs this share of the best one's visits, for its value to be trusted. */
enum { TRUSTED_VISIT_SHARE = 10 };

static void begin(MoveLossJob *job, MoveLossStage stage)
{
    static const double time_shares[] = {
        [MOVE_LOSS_BEFORE] = 0.45, [MOVE_LOSS_PLAYED] = 0.7, [MOVE_LOSS_BETTER] = 1};
    const Comparison *asked = &job->comparison;
    Point move = stage == MOVE_LOSS_PLAYED   ? asked->played
                 : stage == MOVE_LOSS_BETTER ? asked->better
                                             : NO_POINT;
    Seconds now = clock_now();
    job->stage = stage;
    job->hurry_at = now + time_shares[stage] * (asked->deadline - now);
    analyst_start(job->analyst, asked->game, asked->color, move, asked->visits);
}

void move_loss_start(MoveLossJob *job, Analyst *analyst, Comparison comparison)
{
    *job = (MoveLossJob){.analyst = analyst, .comparison = comparison};
    bool chooses = comparison.played == NO_POINT || comparison.better == NO_POINT;
    begin(job, chooses ? MOVE_LOSS_BEFORE : MOVE_LOSS_PLAYED);
}

static Point likeliest_other(const Report *report, Point move)
{
    Candidate other = {.move = PASS, .prior = -1};
    for (int i = 0; i < report->count; i++)
        if (report->candidates[i].move != move && report->candidates[i].prior > other.prior)
            other = report->candidates[i];
    return other.move;
}

static void choose_moves(MoveLossJob *job, const Report *report)
{
    Comparison *asked = &job->comparison;
    const Candidate *best = &report->candidates[0];
    if (asked->played == NO_POINT) {
        asked->played = likeliest_other(report, asked->better);
        return;
    }
    asked->better = best->move;
    for (const Candidate *other = best + 1; other < best + report->count; other++)
        if (other->move != asked->played && other->lead >= best->lead - AS_GOOD_WITHIN &&
            other->visits * TRUSTED_VISIT_SHARE >= best->visits)
            move_list_add(&job->move_loss.as_good, other->move);
}

static Variation line_from(Point first, const Variation *rest)
{
    Variation line = {1, {first}};
    for (int i = 0; i < rest->count && line.count < VARIATION_LIMIT; i++)
        line.moves[line.count++] = rest->moves[i];
    return line;
}

bool move_loss_step(MoveLossJob *job)
{
    MoveLoss *loss = &job->move_loss;
    const Comparison *asked = &job->comparison;
    if (job->stage == MOVE_LOSS_DONE)
        return true;
    bool met = analyst_step(job->analyst) == ANALYST_IDLE;
    if ((!met && clock_now() < job->hurry_at) || !analyst_has_report(job->analyst))
        return false;
    const Report *report = analyst_report(job->analyst);
    const Candidate *best = &report->candidates[0];
    if (job->stage == MOVE_LOSS_BEFORE) {
        choose_moves(job, report);
        begin(job, MOVE_LOSS_PLAYED);
        return false;
    }
    if (job->stage == MOVE_LOSS_PLAYED) {
        loss->played = asked->played;
        loss->refutation = best->line;
        job->lead_played = -best->lead;
        if (asked->better != asked->played) {
            begin(job, MOVE_LOSS_BETTER);
            return false;
        }
    }
    loss->better = line_from(asked->better, &best->line);
    loss->points = fmaxf(0, -best->lead - job->lead_played);
    job->stage = MOVE_LOSS_DONE;
    analyst_stop(job->analyst);
    return true;
}

Variation move_loss_played_line(const MoveLoss *loss)
{
    return line_from(loss->played, &loss->refutation);
}
