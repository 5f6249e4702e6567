/* Endgame puzzles: a game's last few open points, read out to the count. */
#ifndef TENGEN_TRAIN_PUZZLES_ENDGAME_H
#define TENGEN_TRAIN_PUZZLES_ENDGAME_H

#include "train/puzzles/puzzle.h"

/* Given the board, lifts its dead stones and fills in all else but the name and the grade. False
 * unless one move is the best by two points, and the network's search agrees. */
bool endgame_examine(Examiner *examiner, Analysis *analysis, Puzzle *puzzle);

#endif
