/* Keeps frames from queueing up behind a slow link. SSH buffers megabytes, so a write never blocks
 * and only the terminal can tell how far it has got: a frame is followed by a status request, and
 * the next waits for the answer, or until that seems lost. */
#ifndef TENGEN_TERM_PACER_H
#define TENGEN_TERM_PACER_H

#include "base/clock.h"
#include "session/common/view.h"

/* A zeroed pacer is ready. */
typedef struct {
    bool asked;         /* a request has been sent at some time */
    bool answers;       /* the terminal has answered one */
    int unanswered;     /* the requests that are still waited for */
    int owed;           /* those, and the ones that are no longer waited for */
    int timeouts;       /* since the last answer */
    Seconds sent_at;    /* the last frame */
    Seconds asked_at;   /* the last request */
    Seconds round_trip; /* of the last request that was answered */
} Pacer;

/* When a frame with this change may go, unless an answer comes first. */
Seconds pacer_clearance(const Pacer *pacer, Change change);

/* Notes a frame, and returns whether a request should follow it. */
bool pacer_note_frame(Pacer *pacer, Seconds now);

void pacer_note_answer(Pacer *pacer, Seconds now);

/* Until when an answer may be on its way, which the shell would get if nobody read it. `now` is
 * when the waiting began. */
Seconds pacer_answer_deadline(const Pacer *pacer, Seconds now);

/* Whether the terminal has shown itself to be too near for a key to arrive in pieces. */
bool pacer_is_near(const Pacer *pacer);

#endif
