#include "term/pacer.h"

/* Without answers, minor frames are spaced so that 9,600 bits a second carry them. */
#define BLIND_INTERVAL 0.25
#define SHORTEST_PATIENCE 1.0
#define LONGEST_PATIENCE 8.0
#define LAST_ANSWER_WAIT 2.0
#define NEAR 0.03

enum { MOST_IN_FLIGHT = 3, ROUND_TRIPS_OF_PATIENCE = 4 };

/* It doubles while nothing is heard, so that a stalled link is sent little. */
static Seconds lost_at(const Pacer *pacer)
{
    Seconds patience = fmax(SHORTEST_PATIENCE, ROUND_TRIPS_OF_PATIENCE * pacer->round_trip);
    return pacer->asked_at + fmin(ldexp(patience, pacer->timeouts), LONGEST_PATIENCE);
}

Seconds pacer_clearance(const Pacer *pacer, Change change)
{
    if (change == CHANGE_NONE)
        return NEVER;
    if (!pacer->answers)
        return change == CHANGE_MAJOR ? 0 : pacer->sent_at + BLIND_INTERVAL;
    return pacer->unanswered < (change == CHANGE_MAJOR ? MOST_IN_FLIGHT : 1) ? 0 : lost_at(pacer);
}

bool pacer_note_frame(Pacer *pacer, Seconds now)
{
    pacer->sent_at = now;
    if (pacer->asked && !pacer->answers)
        return false;
    if (pacer->unanswered > 0 && now >= lost_at(pacer)) {
        pacer->timeouts += lost_at(pacer) < pacer->asked_at + LONGEST_PATIENCE;
        pacer->unanswered = 0;
    }
    pacer->asked = true;
    pacer->asked_at = now;
    pacer->unanswered++;
    pacer->owed++;
    return true;
}

void pacer_note_answer(Pacer *pacer, Seconds now)
{
    pacer->answers = true;
    pacer->timeouts = 0;
    pacer->owed -= pacer->owed > 0;
    if (pacer->unanswered > 0 && --pacer->unanswered == 0)
        pacer->round_trip = now - pacer->asked_at;
}

Seconds pacer_answer_deadline(const Pacer *pacer, Seconds now)
{
    if (pacer->owed == 0)
        return 0;
    return pacer->answers && pacer->unanswered > 0 ? now + LAST_ANSWER_WAIT
                                                   : pacer->asked_at + SHORTEST_PATIENCE;
}

bool pacer_is_near(const Pacer *pacer)
{
    return pacer->answers && pacer->round_trip < NEAR;
}
