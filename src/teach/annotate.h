/* Writes a review into a record. */
#ifndef TENGEN_TEACH_ANNOTATE_H
#define TENGEN_TEACH_ANNOTATE_H

#include "teach/review.h"

/* Adds comments and variations to the game that was reviewed, along its current line. */
void annotate(const Review *review, Game *game);

#endif
