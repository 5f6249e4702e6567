/* The player's own mistakes as puzzles, in the file "mistakes" of the data folder. It has the
 * format of puzzles.txt. */
#ifndef TENGEN_TEACH_COURSE_OWN_PUZZLES_H
#define TENGEN_TEACH_COURSE_OWN_PUZZLES_H

#include "teach/course/course.h"
#include "teach/reasons/explainer.h"

enum { MOST_OWN_PUZZLES = 200 };

/* Adds a puzzle in that format, with the mover as Black. `board` is from before the move. */
void own_puzzles_write(const Board *board, const Explanation *explanation, Rank grade, Text *text);

/* A file that is not there is empty. */
bool own_puzzles_read(const char *root, Text *text, Error *error);

/* Adds puzzles to the file, and drops the oldest beyond MOST_OWN_PUZZLES. */
bool own_puzzles_save(const char *root, const char *puzzles, Error *error);

#endif
