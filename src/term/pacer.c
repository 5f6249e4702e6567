#include "term/pacer.h"

/* Without answers, minor frames are spaced so that 9,600 bits a second carry them. */
#define BLIND_INTERVAL 0.25
#define LOST_AFTER 5.0
#define NEAR 0.03

enum { MOST_IN_FLIGHT = 3 };

Seconds pacer_clearance(const Pacer *pacer, Change change)
{
    if (change == CHANGE_NONE)
        return NEVER;
    if (!pacer->answers)
        return change == CHANGE_MAJOR ? 0 : pacer->sent_at + BLIND_INTERVAL;
    return pacer->unanswered < (change == CHANGE_MAJOR ? MOST_IN_FLIGHT : 1) ? 0 : NEVER;
}

bool pacer_note_frame(Pacer *pacer, Seconds now)
{
    pacer->sent_at = now;
    if (pacer->asked && !pacer->answers)
        return false;
    pacer->asked = true;
    pacer->asked_at = now;
    pacer->unanswered++;
    return true;
}

void pacer_note_answer(Pacer *pacer, Seconds now)
{
    pacer->answers = true;
    if (pacer->unanswered > 0 && --pacer->unanswered == 0)
        pacer->round_trip = now - pacer->asked_at;
}

void pacer_note_input(Pacer *pacer, Seconds now)
{
    if (pacer->answers && now > pacer->asked_at + LOST_AFTER)
        pacer->unanswered = 0;
}

bool pacer_expects_answer(const Pacer *pacer)
{
    return pacer->answers && pacer->unanswered > 0;
}

bool pacer_is_near(const Pacer *pacer)
{
    return pacer->answers && pacer->round_trip < NEAR;
}
