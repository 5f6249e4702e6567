/* The job of finding, just after a game, one thing that was done well and one to learn. */
#ifndef TENGEN_TEACH_DEBRIEF_H
#define TENGEN_TEACH_DEBRIEF_H

#include "play/computer.h"
#include "teach/review_state.h"

/* A zeroed one has not been started, and has nothing to say. */
typedef struct {
    bool working;
    Text well, learn;   /* a sentence or two each; both are empty for a game of a few moves */
    const char *lesson; /* the title of the one that teaches it; or NULL */

    bool for_beginner;
    Computer *adviser; /* these three are held only while it works */
    Analyst analyst;
    Review review;
} Debrief;

/* `subject` is EMPTY for two people at one keyboard. */
void debrief_start(Debrief *debrief, const Models *models, const Game *game, Color subject,
                   bool for_beginner);
void debrief_free(Debrief *debrief);

/* Works until it is done, which it returns, or the clock passes `until`. */
bool debrief_work(Debrief *debrief, Seconds until);

#endif
