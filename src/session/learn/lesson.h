/* A lesson, board by board, or one puzzle after another. It keeps the progress. */
#ifndef TENGEN_SESSION_LEARN_LESSON_H
#define TENGEN_SESSION_LEARN_LESSON_H

#include "session/learn/lesson_state.h"

Activity *lesson_open(Profile *profile, size_t unit);
Activity *lesson_open_puzzles(Profile *profile, int theme); /* THEME_COUNT for any */

/* The missed puzzles that are due, of which there is at least one. */
Activity *lesson_open_due(Profile *profile);
Activity *lesson_open_daily(Profile *profile);

#endif
