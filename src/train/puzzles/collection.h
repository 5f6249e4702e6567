/* The puzzles that are kept: those that are compiled in, and as many new ones as there is room for.
 */
#ifndef TENGEN_TRAIN_PUZZLES_COLLECTION_H
#define TENGEN_TRAIN_PUZZLES_COLLECTION_H

#include "train/puzzles/grade.h"

enum { RANKS_PER_BAND = 5, BANDS = HARDEST_GRADE / RANKS_PER_BAND + 1 };

/* A zeroed one is empty. */
typedef struct {
    Puzzle *puzzles;
    size_t count, capacity;
    int counts[THEME_COUNT][BANDS];
} Collection;

/* Adds the puzzles that are compiled in under their own names, cleaned and graded afresh. */
bool collection_revise(Collection *collection, Examiner *examiner, Error *error);

/* For a puzzle that has been examined. It cleans and grades it. False if it is not wanted. */
bool collection_offer(Collection *collection, Examiner *examiner, Puzzle *puzzle);

/* As puzzles.txt, the easiest first. */
void collection_print(Collection *collection);

#endif
