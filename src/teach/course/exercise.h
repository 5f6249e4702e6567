/* A task in progress: the learner's moves, the computer's answers, and how it ends. A wrong move is
 * played out, for both sides, before the exercise is failed. */
#ifndef TENGEN_TEACH_COURSE_EXERCISE_H
#define TENGEN_TEACH_COURSE_EXERCISE_H

#include "base/rng.h"
#include "engine/patterns/prior.h"
#include "engine/tactics/solver_reply.h"
#include "teach/course/course.h"
#include "teach/course/first_capture.h"

typedef enum {
    EXERCISE_ASKING,
    EXERCISE_HINTING, /* a right move is being looked for */
    EXERCISE_MOVING,  /* the computer's turn */
    EXERCISE_SOLVED,
    EXERCISE_FAILED,
} ExercisePhase;

typedef struct {
    const Task *task;
    const Patterns *patterns;
    Game game;
    PointSet marked;
    Label labels[POINT_LIMIT];
    PointSet chosen; /* for GOAL_MARK */
    ExercisePhase phase;
    Error remark; /* such as why a move was refused; may be empty */
    Point hint;   /* or NO_POINT */
    bool missed;  /* there was a wrong move, or a hint */

    bool erred;         /* the line on the board has a wrong move */
    bool nudged;        /* a hint has been asked for at this move */
    bool by_ko;         /* the wrong move comes to a ko */
    bool self_atari;    /* it was answered by capturing it */
    bool playing_out;   /* it is decided, and no move is judged any more */
    size_t first, last; /* the line's length at the start, and before the learner's last move */
    int moves;          /* the learner's */
    const char *script; /* the moves still to be shown */
    Advice advice;      /* for GOAL_FIRST_CAPTURE, once nudged */
    Rng rng;
    SolverReply reply;
} Exercise;

static inline bool exercise_is_over(const Exercise *exercise)
{
    return exercise->phase == EXERCISE_SOLVED || exercise->phase == EXERCISE_FAILED;
}

/* The task is one of a parsed course. */
void exercise_open(Exercise *exercise, const Task *task, const Patterns *patterns, uint64_t seed);
void exercise_close(Exercise *exercise);

/* In EXERCISE_ASKING: the learner's point, or PASS. */
void exercise_answer(Exercise *exercise, Point point);

/* In EXERCISE_ASKING: gives a nudge, and the next time starts looking for a right move. False if
 * the task has none to show. */
bool exercise_ask_hint(Exercise *exercise);

/* Whether a stone is one of the marked ones, and not a later one on its point, and may be shown. */
bool exercise_shows_mark(const Exercise *exercise, Point stone);

/* A stone of the chain in question, or NO_POINT. */
static inline Point exercise_target(const Exercise *exercise)
{
    return exercise->reply.solver.problem.target;
}

bool exercise_target_is_taken(const Exercise *exercise);

/* Once a group is said to be alive or dead, the learner may go on playing, to see it. */
bool exercise_may_play_out(const Exercise *exercise);
void exercise_play_out(Exercise *exercise);

/* Takes back the wrong move, or else starts again. In a game that is not yet won, it goes back to
 * the last turn that had a safe move. */
void exercise_retry(Exercise *exercise);

/* In EXERCISE_HINTING and EXERCISE_MOVING: does a little reading. True if there is none left to do
 * before exercise_advance, which plays one move or ends the phase. */
bool exercise_think(Exercise *exercise);
void exercise_advance(Exercise *exercise);

#endif
