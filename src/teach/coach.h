/* Help during a game, as jobs: a hint, and the coach's look at a move before it is played. */
#ifndef TENGEN_TEACH_COACH_H
#define TENGEN_TEACH_COACH_H

#include "teach/move_loss.h"

enum { MOST_HINTS = 3 };

typedef enum {
    COACH_IDLE,
    COACH_SEEKING,  /* hints */
    COACH_HINTING,  /* they are ready */
    COACH_CHECKING, /* a move */
    COACH_CONTENT,  /* with it */
    COACH_WARNING,  /* against it */
} CoachState;

typedef struct {
    Point move;
    char reason[80]; /* may be empty */
} Hint;

/* A zeroed one is ready for use. */
typedef struct {
    CoachState state;
    int hint_count;
    Hint hints[MOST_HINTS];
    Point move;    /* that the coach was shown */
    Error warning; /* in COACH_WARNING */

    Computer *tutor;
    MoveLossJob loss_job;
    bool decided;  /* the hints' moves are known */
    int explained; /* how many have their reasons */
    Seconds started;
} Coach;

void coach_free(Coach *coach);

/* Both are for the side to move. */
void coach_seek_hints(Coach *coach, const Game *game);
void coach_check(Coach *coach, const Game *game, Point legal_move);

static inline bool coach_is_busy(const Coach *coach)
{
    return coach->state == COACH_SEEKING || coach->state == COACH_CHECKING;
}

/* Works until it is no longer busy, or the clock passes `until`. */
void coach_work(Coach *coach, Seconds until);

#endif
