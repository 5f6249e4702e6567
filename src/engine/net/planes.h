/* What the network sees of a position: a few small numbers for each point, from the side of the
 * player to move. The engine and the trainer share this, so a change here needs new weights. */
#ifndef TENGEN_ENGINE_NET_PLANES_H
#define TENGEN_ENGINE_NET_PLANES_H

#include "engine/net/network.h"

/* A point's number in reading order from the bottom left. A pass comes after them all. */
static inline int point_index(Point point, int size)
{
    return point == PASS ? size * size : point_row(point) * size + point_column(point);
}

/* Fills one entry for each point, by point_index. `komi` is White's, for an area count. */
void planes_fill(const Patterns *patterns, const Board *board, float komi,
                 Activation planes[][PLANES]);

#endif
