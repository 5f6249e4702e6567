/* What is to be seen on the board of a lesson or a puzzle, besides the stones. */
#ifndef TENGEN_SESSION_LEARN_LESSON_MARKS_H
#define TENGEN_SESSION_LEARN_LESSON_MARKS_H

#include "session/learn/lesson.h"

typedef struct {
    Label labels[POINT_LIMIT];
    PointSet dead;
    bool counted;
    uint8_t owner[POINT_LIMIT]; /* if counted */
    bool asks;                  /* for a point */
    bool asks_for_move;         /* rather than for a stone or a forbidden point */
} LessonMarks;

void lesson_marks(const Lesson *lesson, LessonMarks *marks);

#endif
