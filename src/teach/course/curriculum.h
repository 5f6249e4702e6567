/* The built-in lessons and puzzles with the player's progress in each, and what comes next. */
#ifndef TENGEN_TEACH_COURSE_CURRICULUM_H
#define TENGEN_TEACH_COURSE_CURRICULUM_H

#include "storage/progress.h"
#include "teach/course/course.h"

typedef enum { MARK_NEW, MARK_DONE, MARK_MISSED } Mark;

typedef struct {
    Mark mark;
    int attempt; /* the number of the last, among all puzzles */
} Standing;

typedef struct {
    Course lessons, puzzles;
    Standing *of_lessons, *of_puzzles; /* by unit */
    int attempts;
    Progress progress;
} Curriculum;

/* Reads the courses and what can be read of the progress. False reports damage to either. */
bool curriculum_open(Curriculum *curriculum, const char *root, Error *error);
void curriculum_free(Curriculum *curriculum);

/* These add to `progress`, which the caller saves. */
void curriculum_finish_lesson(Curriculum *curriculum, size_t lesson);
void curriculum_finish_guided_game(Curriculum *curriculum);
void curriculum_try_puzzle(Curriculum *curriculum, size_t puzzle, bool solved);

/* The first lesson that is not done; the number of lessons if all are. */
size_t curriculum_next_lesson(const Curriculum *curriculum);

/* A missed puzzle that is due again; else the easiest new one; else the longest unseen. The theme
 * is THEME_COUNT for any. */
size_t curriculum_next_puzzle(const Curriculum *curriculum, int theme);

#endif
