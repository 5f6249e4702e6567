#include "teach/move_loss.h"

#include <string.h>

/* Shares of the time by which each stage must end. */
static const double deadlines[] = {
    [APPRAISE_BEFORE] = 0.45, [APPRAISE_PLAYED] = 0.85, [APPRAISE_BEST] = 1};

void appraisal_start(Appraisal *appraisal, Computer *tutor, const Position *position, Point played,
                     int visits)
{
    *appraisal = (Appraisal){.position = *position, .played = played, .visits = visits};
    tutor_start(tutor, position);
}

static void read_after(Appraisal *appraisal, Computer *tutor, Point move, AppraisalStage stage)
{
    Position after = appraisal->position;
    position_play(&after, move);
    tutor_start(tutor, &after);
    appraisal->stage = stage;
}

bool appraisal_step(Appraisal *appraisal, Computer *tutor, double time_used)
{
    Assessment *assessment = &appraisal->assessment;
    Finding found;
    if (appraisal->stage == APPRAISE_DONE)
        return true;
    if (!tutor_step(tutor, appraisal->visits, time_used >= deadlines[appraisal->stage], &found))
        return false;
    if (appraisal->stage == APPRAISE_BEFORE) {
        assessment->better = found.line;
        if (found.line.moves[0] == appraisal->played)
            appraisal->stage = APPRAISE_DONE;
        else
            read_after(appraisal, tutor, appraisal->played, APPRAISE_PLAYED);
    } else if (appraisal->stage == APPRAISE_PLAYED) {
        assessment->sequel = found.line;
        appraisal->lead_played = -found.lead;
        read_after(appraisal, tutor, assessment->better.moves[0], APPRAISE_BEST);
    } else {
        Continuation *better = &assessment->better;
        better->count = found.line.count + (found.line.count < LINE_LIMIT);
        memcpy(better->moves + 1, found.line.moves, (better->count - 1) * sizeof(Point));
        assessment->loss = fmaxf(0, -found.lead - appraisal->lead_played);
        appraisal->stage = APPRAISE_DONE;
    }
    return appraisal->stage == APPRAISE_DONE;
}
