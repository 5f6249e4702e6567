/* The list of both courses' lessons, then of puzzles: any puzzle, and each theme. */
#ifndef TENGEN_SESSION_LEARN_COURSE_LIST_H
#define TENGEN_SESSION_LEARN_COURSE_LIST_H

#include "session/learn/lesson.h"

typedef struct {
    const char *title;
    int first, count; /* rows */
} CourseSection;

enum { COURSE_SECTIONS = 3 };

/* The next lesson to do is selected. */
Activity *course_list_open(Profile *profile);

int course_list_lesson_count(const Activity *list);
int course_list_count(const Activity *list);

CourseSection course_list_section(const Activity *list, int index);

/* Adds a row's title. Returns whether all of it is done. */
bool course_list_describe(const Activity *list, int row, Text *text);

/* Adds whole lines, for the line mode. */
void course_list_narrate(const Activity *list, Text *text);

Lesson *course_list_open_selected(const Activity *list);

#endif
