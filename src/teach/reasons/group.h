/* Stones as a player speaks of them, and their eyes. */
#ifndef TENGEN_TEACH_REASONS_GROUP_H
#define TENGEN_TEACH_REASONS_GROUP_H

#include "base/text.h"
#include "rules/board.h"

/* A zeroed one is none. */
typedef struct {
    Point stone; /* by which they are named: at first, one of the largest chain */
    int count;
    bool scattered; /* over several chains */
} Stones;

/* The stones of `color` among `points`. */
Stones stones_among(const Board *board, Color color, const PointSet *points);

/* Adds "the stone at C3", "the five stones at C3" of one chain, or "the five stones around C3".
 * Their colour is named too, unless `color` is EMPTY. */
void stones_describe(Stones stones, Color color, Text *text);

/* Adds the chain at `stone`, the friends that share a liberty with it, and theirs in turn. */
void group_find(const Board *board, Point stone, PointSet *group);

/* The same, through these stones alone. */
void group_find_among(const Board *board, Point stone, const PointSet *among, PointSet *group);

/* How many small spaces the group walls in, not counting false eyes. Their empty points are added
 * to `eyes`, unless that is NULL. */
int group_count_eyes(const Board *board, Point stone, PointSet *eyes);

#endif
