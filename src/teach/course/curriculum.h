/* The built-in lessons and puzzles with the player's progress in each, and what comes next. */
#ifndef TENGEN_TEACH_COURSE_CURRICULUM_H
#define TENGEN_TEACH_COURSE_CURRICULUM_H

#include "storage/days.h"
#include "storage/progress.h"
#include "teach/course/course.h"

typedef enum { MARK_NEW, MARK_DONE, MARK_MISSED } Mark;

typedef struct {
    Mark mark;
    int attempt; /* the number of the last, among all puzzles */
    int owed;    /* how many more times a missed puzzle is to be repeated */
    time_t tried;
    time_t due; /* when it is next to be repeated */
} Standing;

typedef struct {
    ProgressEvent event;
    char name[64]; /* empty if there has been none */
    time_t when;
} LastEvent;

typedef struct {
    Course lessons, puzzles;
    Standing *of_lessons, *of_puzzles; /* by unit */
    int attempts;
    float level;      /* the grade of puzzle that the player solves half the time */
    Theme last_theme; /* of the last attempt */
    Text own;         /* the text of the player's own puzzles, which come last */
    time_t own_due;   /* when the latest of those is first due */
    Progress progress;
    LastEvent last;
    Days days;
    size_t daily; /* the last puzzle that was tried as a day's */
    int daily_day;
} Curriculum;

/* Reads the courses and what can be read of the progress. False reports damage to either. */
bool curriculum_open(Curriculum *curriculum, const char *root, Rank stated, Error *error);
void curriculum_free(Curriculum *curriculum);

/* Puts the puzzles' level a little below a rank that the person has stated, or RANK_NONE. */
void curriculum_state_rank(Curriculum *curriculum, Rank rank);

/* These add to `progress`, which the caller saves. */
void curriculum_finish_lesson(Curriculum *curriculum, size_t lesson);
void curriculum_try_puzzle(Curriculum *curriculum, size_t puzzle, bool solved);
void curriculum_try_daily(Curriculum *curriculum, size_t puzzle, bool solved);
void curriculum_note_game(Curriculum *curriculum, ProgressEvent event, const char *name);

/* Takes in a puzzle from own_puzzles_write. False if it is there already. No exercise may be open.
 * This too adds to `progress`. */
bool curriculum_add_own(Curriculum *curriculum, const char *puzzle);

/* The lessons of one course. */
typedef struct {
    size_t first, end;
    int done;
} CourseSpan;

/* The course that a lesson is in. */
CourseSpan curriculum_course_of(const Curriculum *curriculum, size_t lesson);

/* These give the number of lessons if there is none. */
size_t curriculum_next_lesson(const Curriculum *curriculum, size_t from); /* that is not done */
size_t curriculum_guided_game(const Curriculum *curriculum);
size_t curriculum_lesson_titled(const Curriculum *curriculum, const char *title);

/* How many missed puzzles are due again. */
int curriculum_count_due(const Curriculum *curriculum, time_t now);

/* The day picks it among those of about the player's level. Once tried, it stays for the day. */
size_t curriculum_daily_puzzle(const Curriculum *curriculum, time_t now);

static inline bool curriculum_has_tried_daily(const Curriculum *curriculum, time_t now)
{
    return curriculum->daily_day == days_number(now);
}

/* A missed puzzle that is due again; else the new one that suits the player's level; else the
 * longest unseen. The theme is THEME_COUNT for any, and must have a puzzle. */
size_t curriculum_next_puzzle(const Curriculum *curriculum, int theme, time_t now);

#endif
