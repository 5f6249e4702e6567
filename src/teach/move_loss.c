#include "teach/move_loss.h"

#include <string.h>

/* Shares of the time by which each stage must end. */
static const double deadlines[] = {
    [MOVE_LOSS_BEFORE] = 0.45, [MOVE_LOSS_PLAYED] = 0.85, [MOVE_LOSS_BEST] = 1};

void move_loss_start(MoveLossJob *job, Computer *tutor, const Position *position, Point played,
                     int visits)
{
    *job = (MoveLossJob){.position = *position, .played = played, .visits = visits};
    tutor_start(tutor, position);
}

static void read_after(MoveLossJob *job, Computer *tutor, Point move, MoveLossStage stage)
{
    Position after = job->position;
    position_play(&after, move);
    tutor_start(tutor, &after);
    job->stage = stage;
}

bool move_loss_step(MoveLossJob *job, Computer *tutor, double time_used)
{
    MoveLoss *move_loss = &job->move_loss;
    Finding found;
    if (job->stage == MOVE_LOSS_DONE)
        return true;
    if (!tutor_step(tutor, job->visits, time_used >= deadlines[job->stage], &found))
        return false;
    if (job->stage == MOVE_LOSS_BEFORE) {
        move_loss->better = found.line;
        if (found.line.moves[0] == job->played)
            job->stage = MOVE_LOSS_DONE;
        else
            read_after(job, tutor, job->played, MOVE_LOSS_PLAYED);
    } else if (job->stage == MOVE_LOSS_PLAYED) {
        move_loss->refutation = found.line;
        job->lead_played = -found.lead;
        read_after(job, tutor, move_loss->better.moves[0], MOVE_LOSS_BEST);
    } else {
        Variation *better = &move_loss->better;
        better->count = found.line.count + (found.line.count < LINE_LIMIT);
        memcpy(better->moves + 1, found.line.moves, (better->count - 1) * sizeof(Point));
        move_loss->points = fmaxf(0, -found.lead - job->lead_played);
        job->stage = MOVE_LOSS_DONE;
    }
    return job->stage == MOVE_LOSS_DONE;
}
