/* All that a lesson knows. */
#ifndef TENGEN_SESSION_LEARN_LESSON_STATE_H
#define TENGEN_SESSION_LEARN_LESSON_STATE_H

#include "session/common/activity.h"
#include "teach/course/exercise.h"

typedef struct {
    Activity activity;
    const Course *course;
    bool in_puzzle;
    bool daily; /* the puzzle is the day's */
    size_t unit, task;
    Exercise exercise;
    Task turned; /* the exercise's, if it is a puzzle that has been */
    Text turned_text;
    bool while_due; /* it ends when no missed puzzle is due */
    bool finished;  /* its last board is done with */

    int theme;     /* from which the next puzzle comes */
    bool aimed;    /* the cursor has been moved on this board, or the mouse is over it */
    bool recorded; /* in the progress */
    bool thought;  /* the computer's move is ready, and waits until it is `due` */
    Seconds due;
    size_t told; /* the moves that have been narrated */
} Lesson;

static inline const Unit *lesson_unit(const Lesson *lesson)
{
    return &lesson->course->units[lesson->unit];
}

/* Whether this board only leads to the guided game. */
static inline bool lesson_starts_game(const Lesson *lesson)
{
    return lesson->exercise.task->goal == GOAL_GUIDED_GAME;
}

#endif
