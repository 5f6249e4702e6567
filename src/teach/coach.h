/* Help during a game, as jobs: a hint, a check of a move before it is played, and an answer to
 * "what if I play here?". */
#ifndef TENGEN_TEACH_COACH_H
#define TENGEN_TEACH_COACH_H

#include "play/computer.h"
#include "teach/hints.h"

typedef enum {
    COACH_IDLE,
    COACH_SEEKING,  /* hints */
    COACH_HINTING,  /* they are ready */
    COACH_CHECKING, /* a move */
    COACH_CONTENT,  /* with it */
    COACH_WARNING,  /* against it */
    COACH_WEIGHING, /* a move that was only asked about */
    COACH_ANSWERING,
} CoachState;

typedef enum { COACH_SEARCH, COACH_EXPLAIN, COACH_COUNT } CoachStage;

/* A zeroed one with its models is ready for use. */
typedef struct {
    const Models *models;
    CoachState state;
    Hints hints;
    PointSet dead;       /* with a hint to pass: the stones that it takes for dead */
    bool borders_open;   /* likewise */
    Point move;          /* that is checked or weighed */
    Explanation verdict; /* on it, in COACH_WARNING and COACH_ANSWERING */

    const Game *game;
    Rank rank;
    CoachStage stage;
    Computer *adviser;
    Analyst analyst; /* with the adviser's analysis */
    Explainer *explainer;
    MoveLossJob loss_job;
    Comparison closer_look; /* its time runs from the start of the check */
    int explained;          /* how many hints have their reasons */
    PointSet overruled[3];  /* by Color: the stones of the warnings that each side overruled */
} Coach;

void coach_free(Coach *coach);

/* Each is for the side to move, and is a fixed amount of work that a slow machine cuts short. The
 * game must not change meanwhile. `rank` is the player's. */
void coach_seek_hints(Coach *coach, const Game *game, Rank rank);
void coach_check(Coach *coach, const Game *game, Point legal_move, Rank rank);
void coach_weigh(Coach *coach, const Game *game, Point legal_move, Rank rank);

/* The points that a move must lose for a warning. */
float coach_threshold(int size, Rank rank);

static inline bool coach_is_busy(const Coach *coach)
{
    return coach->state == COACH_SEEKING || coach->state == COACH_CHECKING ||
           coach->state == COACH_WEIGHING;
}

static inline bool coach_has_advice(const Coach *coach)
{
    return coach->state == COACH_HINTING || coach->state == COACH_WARNING ||
           coach->state == COACH_ANSWERING;
}

/* Works until it is no longer busy, or the clock passes `until`. */
void coach_work(Coach *coach, Seconds until);

/* In COACH_WARNING: the move is played all the same, so a small loss over the same stones is not
 * warned of again. */
void coach_overrule(Coach *coach);

/* With advice: the move that it is about, and the best play after that. */
Variation coach_line(const Coach *coach);

#endif
