/* A learner who works through exercises, with no session. */
#ifndef TENGEN_TESTS_SUPPORT_LEARNER_H
#define TENGEN_TESTS_SUPPORT_LEARNER_H

#include "support/testing.h"
#include "teach/course/exercise.h"

Course parsed(const char *text);

/* Lets the computer move, until it is the learner's turn or the exercise is over. */
void settle(Exercise *exercise);

const char *outcome_of(const Exercise *exercise);

/* The words must be true of the board as it stands, and a wrong move must be named. */
void check_outcome(const Exercise *exercise, Point first_move);

/* To a solution. */
void follow_hints(Exercise *exercise);

/* Reads out every legal move on the board. Each that works is played to a solution, and the first
 * few that do not, to their refutation. Returns how many work. */
int prove(Exercise *exercise, const Task *task, int refutations_shown);

#endif
