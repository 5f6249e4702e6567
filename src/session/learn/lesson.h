/* A lesson, board by board, or one puzzle after another. It keeps the progress. */
#ifndef TENGEN_SESSION_LEARN_LESSON_H
#define TENGEN_SESSION_LEARN_LESSON_H

#include "session/common/activity.h"
#include "teach/course/exercise.h"

typedef struct {
    Activity activity;
    bool in_puzzle;
    size_t unit, task;
    Exercise exercise;
    bool finished; /* the lesson's last board is done with */

    int theme;     /* from which the next puzzle comes */
    bool recorded; /* in the progress */
    bool thought;  /* the computer's move is ready, and waits until it is `due` */
    Seconds due;
} Lesson;

Lesson *lesson_open(Profile *profile, size_t unit);
Lesson *lesson_open_puzzles(Profile *profile, int theme); /* THEME_COUNT for any */

const Unit *lesson_unit(const Lesson *lesson);

/* Whether this board only leads to the guided game. */
static inline bool lesson_starts_game(const Lesson *lesson)
{
    return lesson->exercise.task->goal == GOAL_GUIDED_GAME;
}

/* What is to be seen on the board, besides the stones. */
typedef struct {
    Label labels[POINT_LIMIT];
    PointSet dead;
    bool counted;
    uint8_t owner[POINT_LIMIT]; /* if counted */
    bool asks;                  /* for a point */
    bool asks_for_move;         /* rather than for a stone or a forbidden point */
} LessonMarks;

void lesson_marks(const Lesson *lesson, LessonMarks *marks);

/* Adds the question or, once it is answered, the outcome. */
void lesson_add_text(const Lesson *lesson, Text *text);

/* Adds what has just happened, and what to press now. */
void lesson_prompt(const Lesson *lesson, Text *text);

#endif
