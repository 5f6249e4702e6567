/* An exercise in sentences, each made from the board as it stands. */
#ifndef TENGEN_TEACH_COURSE_EXERCISE_WORDS_H
#define TENGEN_TEACH_COURSE_EXERCISE_WORDS_H

#include "teach/course/exercise.h"

/* Adds what to do now, once the task's own question is out of date. False while it is not. */
bool exercise_words_progress(const Exercise *exercise, Text *text);

/* In EXERCISE_SOLVED and EXERCISE_FAILED: adds how it ended, and why. */
void exercise_words_outcome(const Exercise *exercise, Text *text);

/* Adds the nudge or the hint that was last asked for. A task's own nudge is for its first position
 * only. */
void exercise_words_hint(const Exercise *exercise, Text *text);

/* The eyes of the group in question, once its life or death is decided, and while a nudge speaks of
 * them. Returns how many. */
int exercise_eyes(const Exercise *exercise, PointSet *eyes);

#endif
