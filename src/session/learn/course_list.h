/* The list of lessons, then of puzzles: any puzzle, and each theme. */
#ifndef TENGEN_SESSION_LEARN_COURSE_LIST_H
#define TENGEN_SESSION_LEARN_COURSE_LIST_H

#include "session/learn/lesson.h"

/* The next lesson to do is selected. */
Activity *course_list_open(Profile *profile);

int course_list_lesson_count(const Activity *list);
int course_list_count(const Activity *list);

/* Adds a row's title. Returns whether all of it is done. */
bool course_list_describe(const Activity *list, int row, Text *text);

Lesson *course_list_open_selected(const Activity *list);

#endif
