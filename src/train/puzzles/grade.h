/* How hard a puzzle is for people. */
#ifndef TENGEN_TRAIN_PUZZLES_GRADE_H
#define TENGEN_TRAIN_PUZZLES_GRADE_H

#include "train/puzzles/puzzle.h"

enum { HARDEST_GRADE = DAN(1) };

/* The lowest rank at which the model of people finds the answer. It may be above HARDEST_GRADE. */
Rank grade_find(const Models *models, const Puzzle *puzzle);

#endif
