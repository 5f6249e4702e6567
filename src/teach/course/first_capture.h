/* A game that the first capture wins: the computer's play, and hints for the learner. */
#ifndef TENGEN_TEACH_COURSE_FIRST_CAPTURE_H
#define TENGEN_TEACH_COURSE_FIRST_CAPTURE_H

#include "base/rng.h"
#include "engine/patterns/prior.h"

typedef enum {
    ADVICE_CAPTURE, /* the chain is the opponent's, and in atari */
    ADVICE_RESCUE,  /* it is one's own, and in atari */
    ADVICE_CHASE,   /* it is the opponent's, and a run of ataris that starts on it wins */
    ADVICE_GUARD,   /* it is one's own, with two liberties, and such a run is threatened */
    ADVICE_QUIET,   /* nothing is urgent, and it is one's own with the fewest liberties */
    ADVICE_LOST,    /* the opponent can force a capture after any move */
} AdviceKind;

typedef struct {
    AdviceKind kind;
    Point move;
    Point chain; /* a stone of it; NO_POINT in ADVICE_LOST, or if one has no stones */
} Advice;

/* The computer's move. It is meant to be beaten: it sees every atari, but no ladder and no double
 * atari. Both of these are for the side to move, and pass only if it has no legal move. */
Point first_capture_choose(const Patterns *patterns, const Board *board, Rng *rng);

/* A hint, which reads runs of ataris for both sides. */
Advice first_capture_advise(const Patterns *patterns, const Board *board);

#endif
