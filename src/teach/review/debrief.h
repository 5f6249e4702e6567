/* The review of a game that is played here, and the two things that are told of it when it ends:
 * one that was done well, and one to learn. */
#ifndef TENGEN_TEACH_REVIEW_DEBRIEF_H
#define TENGEN_TEACH_REVIEW_DEBRIEF_H

#include "teach/review/review.h"

/* A zeroed one has not been started, and has nothing to say. */
typedef struct {
    bool working;       /* the game is over, and its review is not done */
    Text well, learn;   /* a sentence or two each; both are empty for a game of a few moves */
    const char *lesson; /* the title of the one that teaches it; or NULL */

    Review *review; /* or NULL */
    bool behind;    /* the review has work to do on a game that goes on */
    Analysis *analysis;
    Analyst analyst;
} Debrief;

/* Takes note of the game as it stands. It supplies the terms' analyst itself. */
void debrief_follow(Debrief *debrief, ReviewTerms terms, const Game *game, bool over);
void debrief_free(Debrief *debrief);

/* Works until the clock passes `until` at most. True once, when the words are ready. */
bool debrief_work(Debrief *debrief, Seconds until);

/* Lets go of the review and its memory, and keeps the words. */
void debrief_drop_review(Debrief *debrief);

#endif
