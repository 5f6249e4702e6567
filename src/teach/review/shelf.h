/* Keeps reviews in the data folder, and takes them out again. */
#ifndef TENGEN_TEACH_REVIEW_SHELF_H
#define TENGEN_TEACH_REVIEW_SHELF_H

#include "play/quota.h"
#include "teach/review/summary.h"

/* While a review is being made, it is stored this often. */
#define KEEPING_INTERVAL 4.0

typedef struct {
    const char *root; /* the data folder; NULL if there is none */
    Quota quota;
} Shelf;

/* For a review that has just been started: takes in what the shelf or the game's own record holds
 * of it. See stored_review_read for `any_reviewer`. */
void shelf_recall(const Shelf *shelf, Review *review, const Game *game, bool any_reviewer);

/* Stores it, unless nothing has changed. A weaker review never replaces a stronger. */
bool shelf_keep(const Shelf *shelf, Review *review, Error *error);

typedef struct {
    ReviewSummary *list; /* the caller frees it */
    size_t count;
} Summaries;

/* Of the latest finished reviews, in the order in which the games were played. */
Summaries shelf_summaries(const Shelf *shelf, size_t limit);

#endif
