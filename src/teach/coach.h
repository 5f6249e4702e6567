/* Help during a game, as jobs: a hint, and a check of a move before it is played. */
#ifndef TENGEN_TEACH_COACH_H
#define TENGEN_TEACH_COACH_H

#include "play/computer.h"
#include "teach/move_loss.h"
#include "teach/reason.h"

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
    Reason reason;
} Hint;

/* A zeroed one with its models is ready for use. */
typedef struct {
    const Models *models;
    CoachState state;
    int hint_count;
    Hint hints[MOST_HINTS];
    Point move;      /* that is checked */
    Hint punishment; /* in COACH_WARNING: the opponent's answer */

    Computer *adviser;
    Analyst analyst; /* with the adviser's analysis */
    Solver *solver;
    MoveLossJob loss_job;
    int explained; /* how many hints have their reasons */
    Seconds started;
} Coach;

void coach_free(Coach *coach);

/* Both are for the side to move, and are a fixed amount of work that a slow machine cuts short.
 * The game must not change while a move is checked. */
void coach_seek_hints(Coach *coach, const Game *game);
void coach_check(Coach *coach, const Game *game, Point legal_move);

static inline bool coach_is_busy(const Coach *coach)
{
    return coach->state == COACH_SEEKING || coach->state == COACH_CHECKING;
}

/* Works until it is no longer busy, or the clock passes `until`. */
void coach_work(Coach *coach, Seconds until);

/* In COACH_WARNING: adds "A1 loses about 12 points. White would play C3, which ...". */
void coach_describe_warning(const Coach *coach, Text *text);

#endif
