/* Says what a move does, but only what the board proves. */
#ifndef TENGEN_TEACH_REASON_H
#define TENGEN_TEACH_REASON_H

#include "base/text.h"
#include "engine/tactics/solver.h"

/* Adds a phrase such as "captures 2 stones" about a legal move of the side to move, or nothing. The
 * solver is for scratch; it reads for a millisecond or so at most. */
void reason_add(Solver *solver, const Board *board, Point move, Text *text);

#endif
