/* Guess the move: replaying a study's line as one side. */
#ifndef TENGEN_SESSION_STUDY_GUESSING_H
#define TENGEN_SESSION_STUDY_GUESSING_H

#include "session/study/state.h"

enum { POINTS_FOR_SAME = 2, POINTS_FOR_AS_GOOD = 1 };

/* From the current position on. `color` is EMPTY for the side to move. */
void guessing_start(Study *study, Color color);
void guessing_stop(Study *study);

/* NO_POINT gives up on this move. */
void guessing_guess(Study *study, Point guess);

bool guessing_is_over(const Study *study);

static inline int guessing_score(const Guessing *guessing)
{
    return POINTS_FOR_SAME * guessing->same + POINTS_FOR_AS_GOOD * guessing->as_good;
}

/* While a guess is being valued. */
void guessing_work(Study *study, Seconds until);

/* The engine has failed, so a guess that it was valuing earns nothing. */
void guessing_do_without_value(Study *study);

#endif
