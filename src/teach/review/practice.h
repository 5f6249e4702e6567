/* Turns a review's mistakes into puzzles of the player's own. */
#ifndef TENGEN_TEACH_REVIEW_PRACTICE_H
#define TENGEN_TEACH_REVIEW_PRACTICE_H

#include "teach/course/curriculum.h"
#include "teach/review/state.h"

/* Adds those of one side to the curriculum and to its files, under the data folder `root`. */
bool practice_add_mistakes(Curriculum *curriculum, const char *root, Review *review, Color color,
                           Error *error);

#endif
