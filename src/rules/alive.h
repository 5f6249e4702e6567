/* Unconditional life, by Benson's algorithm: what a player keeps even by passing for ever. */
#ifndef TENGEN_RULES_ALIVE_H
#define TENGEN_RULES_ALIVE_H

#include "rules/board.h"

/* Adds to `safe` the stones of `color` that can never be captured, and the regions among them that
 * are too narrow for the enemy to live in, with any enemy stones there. */
void alive_find(const Board *board, Color color, PointSet *safe);

/* The same if the enemy may clear a region of its own stones by suicide, and fill it otherwise. */
void alive_find_with_suicide(const Board *board, Color color, PointSet *safe);

#endif
