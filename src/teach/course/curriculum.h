/* The built-in lessons and puzzles with the player's progress in each, and what comes next. */
#ifndef TENGEN_TEACH_COURSE_CURRICULUM_H
#define TENGEN_TEACH_COURSE_CURRICULUM_H

#include "storage/progress.h"
#include "teach/course/course.h"

typedef enum { MARK_NEW, MARK_DONE, MARK_MISSED } Mark;

typedef struct {
    Mark mark;
    int attempt; /* the number of the last, among all puzzles */
    int owed;    /* how many more times a missed puzzle is to be repeated */
    time_t due;  /* when it is next to be repeated */
} Standing;

typedef struct {
    Course lessons, puzzles;
    Standing *of_lessons, *of_puzzles; /* by unit */
    int attempts;
    float level;      /* the grade of puzzle that the player solves half the time */
    Theme last_theme; /* of the last attempt */
    Text own;         /* the text of the player's own puzzles, which come last */
    Progress progress;
} Curriculum;

/* Reads the courses and what can be read of the progress. False reports damage to either. */
bool curriculum_open(Curriculum *curriculum, const char *root, Error *error);
void curriculum_free(Curriculum *curriculum);

/* These add to `progress`, which the caller saves. */
void curriculum_finish_lesson(Curriculum *curriculum, size_t lesson);
void curriculum_finish_guided_game(Curriculum *curriculum);
void curriculum_try_puzzle(Curriculum *curriculum, size_t puzzle, bool solved);

/* Takes in a puzzle from own_puzzles_write. False if it is there already. No exercise may be open.
 */
bool curriculum_add_own(Curriculum *curriculum, const char *puzzle);

/* The first lesson that is not done; the number of lessons if all are. */
size_t curriculum_next_lesson(const Curriculum *curriculum);

/* A missed puzzle that is due again; else the new one that suits the player's level; else the
 * longest unseen. The theme is THEME_COUNT for any, and must have a puzzle. */
size_t curriculum_next_puzzle(const Curriculum *curriculum, int theme, time_t now);

#endif
