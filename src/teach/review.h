/* The job of reviewing a game. It analyses every position once, for the lead, looks hard at the
 * moves that seemed to lose most, and explains the mistakes. What it has found may be used at any
 * time. */
#ifndef TENGEN_TEACH_REVIEW_H
#define TENGEN_TEACH_REVIEW_H

#include "teach/review_state.h"

/* Reviews the line to the game's current node. It borrows the analyst. On failure there is no
 * review to free. */
bool review_start(Review *review, const Models *models, Analyst *analyst, const Game *game,
                  Color subject, Error *error);

/* Before any work: makes it many times quicker, and finds only the worst few mistakes. */
void review_make_brief(Review *review);
void review_free(Review *review);

/* Works until it is done, which it returns, or the clock passes `until`, or the analyst waits or
 * has failed. */
bool review_work(Review *review, Seconds until);

/* Lets go of the analyst until the next review_work. */
void review_pause(Review *review);

/* From 0 to 1. */
double review_progress(const Review *review);

/* False while it is not known, and if it cannot be told. */
bool review_guess_rank(const Review *review, Color color, RankGuess *guess);

/* Puts the review's own game before a move, and returns whose it is. One past the last move is the
 * end. */
Color review_go_before(Review *review, int number);

#endif
