/* Help during a game, as jobs: a hint, and the coach's look at a move before it is played. */
#ifndef TENGEN_TEACH_COACH_H
#define TENGEN_TEACH_COACH_H

#include "teach/move_loss.h"

enum { MOST_HINTS = 3 };

typedef enum {
    HELPER_IDLE,
    HELPER_SEEKING,  /* hints */
    HELPER_HINTING,  /* they are ready */
    HELPER_CHECKING, /* a move */
    HELPER_CONTENT,  /* with it */
    HELPER_WARNING,  /* against it */
} HelperState;

typedef struct {
    Point move;
    char reason[80]; /* may be empty */
} Hint;

/* A zeroed one is ready for use. */
typedef struct {
    HelperState state;
    int hint_count;
    Hint hints[MOST_HINTS];
    Point move;    /* that the coach was shown */
    Error warning; /* in HELPER_WARNING */

    Computer *tutor;
    Appraisal appraisal;
    bool decided;  /* the hints' moves are known */
    int explained; /* how many have their reasons */
    Seconds started;
} Helper;

void helper_free(Helper *helper);

/* Both are for the side to move. */
void helper_seek_hints(Helper *helper, const Game *game);
void helper_check(Helper *helper, const Game *game, Point legal_move);

static inline bool helper_is_busy(const Helper *helper)
{
    return helper->state == HELPER_SEEKING || helper->state == HELPER_CHECKING;
}

/* Works until it is no longer busy, or the clock passes `until`. */
void helper_work(Helper *helper, Seconds until);

#endif
