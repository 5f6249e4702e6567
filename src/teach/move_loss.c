#include "teach/move_loss.h"

#include <string.h>

/* Shares of the time by which each stage must end. */
static const double deadlines[] = {
    [MOVE_LOSS_BEFORE] = 0.45, [MOVE_LOSS_PLAYED] = 0.85, [MOVE_LOSS_BEST] = 1};

static void analyse(MoveLossJob *job, const Position *position)
{
    AnalysisRequest request = {.visits = job->visits, .objective = OBJECTIVE_POINTS};
    analysis_start(job->analysis, position, request, position->board.hash);
}

void move_loss_start(MoveLossJob *job, Analysis *analysis, const Position *position, Point played,
                     int visits)
{
    *job = (MoveLossJob){
        .analysis = analysis, .position = *position, .played = played, .visits = visits};
    analyse(job, position);
}

static void analyse_after(MoveLossJob *job, Point move, MoveLossStage stage)
{
    Position after = job->position;
    position_play(&after, move);
    analyse(job, &after);
    job->stage = stage;
}

bool move_loss_step(MoveLossJob *job, double time_used)
{
    MoveLoss *loss = &job->move_loss;
    if (job->stage == MOVE_LOSS_DONE)
        return true;
    if (!analysis_step(job->analysis) &&
        (time_used < deadlines[job->stage] || analysis_visits(job->analysis) == 0))
        return false;
    Candidate best = analysis_best(job->analysis);
    if (job->stage == MOVE_LOSS_BEFORE) {
        loss->better = best.line;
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
