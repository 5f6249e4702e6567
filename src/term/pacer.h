/* Keeps frames from queueing up behind a slow link. SSH buffers megabytes, so a write never blocks
 * and only the terminal can tell how far it has got: a frame is followed by a status request, and
 * the next waits for the answer. */
#ifndef TENGEN_TERM_PACER_H
#define TENGEN_TERM_PACER_H

#include "base/clock.h"
#include "session/common/messages.h"

/* A zeroed pacer is ready. */
typedef struct {
    bool asked;   /* at all */
    bool answers; /* the terminal has been heard to */
    int unanswered;
    Seconds sent_at;    /* the last frame */
    Seconds asked_at;   /* the last request */
    Seconds round_trip; /* of the last request that was answered */
} Pacer;

/* When a frame with this change may go. NEVER means not before an answer. */
Seconds pacer_clearance(const Pacer *pacer, Change change);

/* Notes a frame, and returns whether a request should follow it. */
bool pacer_note_frame(Pacer *pacer, Seconds now);

void pacer_note_answer(Pacer *pacer, Seconds now);

/* Input long after a request shows that the link is up, and so that the answer was lost. */
void pacer_note_input(Pacer *pacer, Seconds now);

/* Whether an answer is on its way, which the shell would get if nobody read it. */
bool pacer_expects_answer(const Pacer *pacer);

/* Whether the terminal has shown itself to be too near for a key to arrive in pieces. */
bool pacer_is_near(const Pacer *pacer);

#endif
