/* Help during a game, as jobs: a hint, and a check of a move before it is played. */
#ifndef TENGEN_TEACH_COACH_H
#define TENGEN_TEACH_COACH_H

#include "play/computer.h"
#include "teach/explainer.h"

enum { MOST_HINTS = 3 };

typedef enum {
    COACH_IDLE,
    COACH_SEEKING,  /* hints */
    COACH_HINTING,  /* they are ready */
    COACH_CHECKING, /* a move */
    COACH_CONTENT,  /* with it */
    COACH_WARNING,  /* against it */
} CoachState;

typedef enum { COACH_SEARCH, COACH_NEGLECT, COACH_EXPLAIN, COACH_COUNT } CoachStage;

typedef struct {
    Variation line; /* from the hinted move on */
    float loss;     /* in points, against the first hint */
    Reason reason;  /* what would be wrong with passing instead */
} Hint;

/* A zeroed one with its models is ready for use. */
typedef struct {
    const Models *models;
    CoachState state;
    int hint_count;
    Hint hints[MOST_HINTS];
    PointSet dead;     /* with a hint to pass: the stones that it takes for dead */
    bool borders_open; /* likewise */
    Point move;        /* that is checked */
    Reason warning;    /* in COACH_WARNING */

    const Game *game;
    Rank rank;
    CoachStage stage;
    Computer *adviser;
    Analyst analyst; /* with the adviser's analysis */
    Explainer *explainer;
    MoveLossJob loss_job;
    int explained; /* how many hints have their reasons */
    Seconds started;
    PointSet overruled[3]; /* by Color: the points of the warnings that each side overruled */
} Coach;

void coach_free(Coach *coach);

/* Both are for the side to move, and are a fixed amount of work that a slow machine cuts short.
 * The game must not change meanwhile. `rank` is the player's. */
void coach_seek_hints(Coach *coach, const Game *game);
void coach_check(Coach *coach, const Game *game, Point legal_move, Rank rank);

/* The points that a move must lose for a warning. */
float coach_threshold(int size, Rank rank);

static inline bool coach_is_busy(const Coach *coach)
{
    return coach->state == COACH_SEEKING || coach->state == COACH_CHECKING;
}

/* Works until it is no longer busy, or the clock passes `until`. */
void coach_work(Coach *coach, Seconds until);

/* In COACH_WARNING: the move is played all the same, so the same stones are not warned of again. */
void coach_overrule(Coach *coach);

/* In COACH_HINTING and COACH_WARNING: the hinted or checked move, and the best play after it. */
Variation coach_line(const Coach *coach);

#endif
