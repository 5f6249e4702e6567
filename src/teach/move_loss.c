#include "teach/move_loss.h"

#include <string.h>

#define AS_GOOD_WITHIN 2.0F /* points */

/* Shares of the time by which each stage must end. */
static const double deadlines[] = {
    [MOVE_LOSS_BEFORE] = 0.45, [MOVE_LOSS_PLAYED] = 0.85, [MOVE_LOSS_BEST] = 1};

static void analyse_after(MoveLossJob *job, Point move, MoveLossStage stage)
{
    analyst_start(job->analyst, job->game, job->color, move, job->visits);
    job->stage = stage;
}

void move_loss_start(MoveLossJob *job, Analyst *analyst, const Game *game, Color color,
                     Point played, int visits)
{
    *job = (MoveLossJob){
        .analyst = analyst, .game = game, .color = color, .played = played, .visits = visits};
    analyse_after(job, NO_POINT, MOVE_LOSS_BEFORE);
}

static void list_as_good(MoveLossJob *job)
{
    const Report *report = analyst_report(job->analyst);
    for (int i = 1; i < report->count; i++)
        if (report->candidates[i].move != job->played &&
            report->candidates[i].lead >= report->candidates[0].lead - AS_GOOD_WITHIN)
            move_list_add(&job->move_loss.as_good, report->candidates[i].move);
}

bool move_loss_step(MoveLossJob *job, double time_used)
{
    MoveLoss *loss = &job->move_loss;
    if (job->stage == MOVE_LOSS_DONE)
        return true;
    bool met = analyst_step(job->analyst) == ANALYST_IDLE;
    if ((!met && time_used < deadlines[job->stage]) || !analyst_has_report(job->analyst))
        return false;
    Candidate best = analyst_report(job->analyst)->candidates[0];
    if (job->stage == MOVE_LOSS_BEFORE) {
        loss->better = best.line;
        list_as_good(job);
        if (best.move == job->played)
            job->stage = MOVE_LOSS_DONE;
        else
            analyse_after(job, job->played, MOVE_LOSS_PLAYED);
    } else if (job->stage == MOVE_LOSS_PLAYED) {
        loss->refutation = best.line;
        job->lead_played = -best.lead;
        analyse_after(job, loss->better.moves[0], MOVE_LOSS_BEST);
    } else {
        Variation *better = &loss->better;
        better->count = best.line.count + (best.line.count < VARIATION_LIMIT);
        memcpy(better->moves + 1, best.line.moves, (better->count - 1) * sizeof(Point));
        loss->points = fmaxf(0, -best.lead - job->lead_played);
        job->stage = MOVE_LOSS_DONE;
    }
    return job->stage == MOVE_LOSS_DONE;
}
