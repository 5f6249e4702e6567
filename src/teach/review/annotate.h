/* Writes a review into a record. */
#ifndef TENGEN_TEACH_REVIEW_ANNOTATE_H
#define TENGEN_TEACH_REVIEW_ANNOTATE_H

#include "teach/review/review.h"

/* Adds comments, marks and variations to the game that was reviewed, along its current line. A
 * finished review goes in whole too, to be read back. */
void annotate(const Review *review, Game *game);

#endif
