/* Lessons and puzzles, read from text. tengen-internals(7) gives the format. */
#ifndef TENGEN_TEACH_COURSE_COURSE_H
#define TENGEN_TEACH_COURSE_COURSE_H

#include "engine/level.h"
#include "record/notes.h"

/* The learner is always Black. */
typedef enum {
    GOAL_READ,
    /* The capture solver decides these, about the marked chain. */
    GOAL_CAPTURE,
    GOAL_SAVE,
    GOAL_RACE,
    GOAL_KILL,
    GOAL_LIVE,
    /* One move decides these. */
    GOAL_TAKE,      /* capture the marked stones at once */
    GOAL_ATARI,     /* leave them one liberty, safely */
    GOAL_FORBIDDEN, /* point to a move that the rules refuse */
    GOAL_PLAY,      /* one of the listed answers */
    /* The rest. */
    GOAL_MARK, /* point out the marked stones, which are not shown */
    GOAL_FIRST_CAPTURE,
    GOAL_GUIDED_GAME,
} Goal;

typedef enum {
    THEME_CAPTURE,
    THEME_ESCAPE,
    THEME_LADDER,
    THEME_NET,
    THEME_LIVE,
    THEME_KILL,
    THEME_RACE,
    THEME_TESUJI,
    THEME_ENDGAME,
    THEME_OWN, /* the player's own mistakes */
} Theme;

enum { GOAL_COUNT = GOAL_GUIDED_GAME + 1, THEME_COUNT = THEME_OWN + 1 };

enum { MOST_SENTENCES = 4 };

/* One board of a lesson, or a puzzle. The strings are never NULL. */
typedef struct {
    int line; /* in its file */
    Goal goal;
    const char *diagram; /* or just the size, with the stones in these lists of points */
    const char *black, *white, *marked;
    const char *letters; /* the points that are labelled a, b and so on */
    const char *text, *right, *wrong, *nudge;
    /* Lists of points. */
    const char *after;   /* White's last move, played on the diagram */
    const char *answers; /* for GOAL_PLAY */
    const char *reply;   /* what follows a right answer, from White's move on */
    const char *punish;  /* what follows a wrong one: the first of these that White can play */
    const char *sentences[MOST_SENTENCES]; /* each "POINTS: TEXT", for those wrong moves; or NULL */
    bool counted; /* once it is done, the count is shown, with the marked stones dead */
} Task;

/* A lesson, or a puzzle, which has one task. */
typedef struct {
    const char *name; /* by which progress is kept: never change one */
    uint32_t name_hash;
    const char *title;
    bool ends_course;
    Theme theme; /* of a puzzle */
    Level grade; /* likewise */
    size_t first_task, task_count;
} Unit;

typedef struct {
    char *text; /* which the strings point into */
    Unit *units;
    size_t count, capacity;
    Task *tasks;
    size_t task_count, task_capacity;
} Course;

/* The error names the line. On failure there is no course to free. */
bool course_parse(Course *course, const char *text, Error *error);

/* The same, but it trusts the boards, which is much quicker: for a text that has been checked. */
bool course_parse_checked(Course *course, const char *text, Error *error);
void course_free(Course *course);

/* The number of units if none has that name. */
size_t course_find(const Course *course, const char *name);

/* The files that are compiled in. The lessons are those of both courses. */
const char *course_lessons_text(void);
const char *course_puzzles_text(void);

static inline const Task *course_task(const Course *course, size_t unit, size_t index)
{
    return &course->tasks[course->units[unit].first_task + index];
}

static inline bool goal_needs_solver(Goal goal)
{
    return goal == GOAL_CAPTURE || goal == GOAL_SAVE || goal == GOAL_RACE || goal == GOAL_KILL ||
           goal == GOAL_LIVE;
}

/* Whether the answer is to be one of the lettered points. */
static inline bool task_is_choice(const Task *task)
{
    return task->goal == GOAL_PLAY && task->letters[0];
}

const char *goal_name(Goal goal);
const char *theme_name(Theme theme);

/* Starts a game at a task's position, with Black to move. `labels` may be NULL. On failure there is
 * no game to free; every task of a course that was parsed succeeds. */
bool task_open(const Task *task, Game *game, PointSet *marked, Label labels[POINT_LIMIT],
               Error *error);

/* A puzzle that has a diagram and no words, under a symmetry. Its strings are in `text`. */
Task task_turn(const Task *task, int symmetry, Text *text);

/* The task's sentence for one wrong move, or NULL. */
const char *task_sentence_for(const Task *task, Point move, int size);

/* Takes the next point off a list such as "D4 pass". NO_POINT at the end, or for a bad one. */
Point points_next(const char **list, int size);

#endif
