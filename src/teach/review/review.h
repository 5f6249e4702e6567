/* The job of reviewing a game. It glances at every position, searches where the lead moves, looks
 * hard at the moves that seem to lose most, and explains the mistakes. What it has found may be
 * used at any time. It is a set amount of work, which a slow or busy machine cuts short. */
#ifndef TENGEN_TEACH_REVIEW_REVIEW_H
#define TENGEN_TEACH_REVIEW_REVIEW_H

#include "teach/review/state.h"

typedef struct {
    const Models *models;
    Analyst *analyst; /* it is borrowed */
    Color subject;
    Rank rank;       /* the subject's; or RANK_NONE, for the record or the moves to tell */
    Seconds seconds; /* 0 for review_usual_seconds */
} ReviewTerms;

/* Reviews the line to the game's current node. On failure there is no review to free. */
bool review_start(Review *review, ReviewTerms terms, const Game *game, Error *error);
void review_free(Review *review);

/* For a game that has changed, and has from 1 to REVIEW_MOVE_LIMIT moves. What it knows of the
 * moves that stay is kept. While the game is `growing`, a review that has caught up is not done. */
void review_follow(Review *review, const Game *game, bool growing);

/* Works until nothing is left to do, which it returns, or the clock passes `until`, or the analyst
 * waits or has failed. */
bool review_work(Review *review, Seconds until);

/* Lets go of the analyst until the next review_work. */
void review_pause(Review *review);

/* Whether the analyst has a request of the review's in hand. */
bool review_has_asked(const Review *review);

/* With another network or an engine, it is `thorough`. */
Seconds review_usual_seconds(int size, bool thorough);

/* False while it is not known, and if it cannot be told. */
bool review_guess_rank(const Review *review, Color color, RankGuess *guess);

/* Puts the review's own game before a move, and returns whose it is. One past the last move is the
 * end. */
Color review_go_before(Review *review, int number);

#endif
