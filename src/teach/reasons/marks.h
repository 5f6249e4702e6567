/* What there is to say of the stones that a count marks dead or alive. */
#ifndef TENGEN_TEACH_REASONS_MARKS_H
#define TENGEN_TEACH_REASONS_MARKS_H

#include "base/text.h"
#include "engine/final_status.h"

/* A stone of the largest group among `stones` that is not in `except`, or NO_POINT. */
Point marks_largest_group(const Board *board, const PointSet *stones, const PointSet *except);

/* The stones of which a count has something to say: those marked dead, and those that are marked
 * alive but judged dead. `judged` is the engine's view, or NULL if the marks are that. */
void marks_find_remarkable(const Board *board, const PointSet *dead, const FinalStatus *judged,
                           PointSet *remarkable);

/* Whether a stone is marked otherwise than it is judged. */
static inline bool marks_dispute(const PointSet *dead, const FinalStatus *judged, Point stone)
{
    return judged && judged->dead.has[stone] != dead->has[stone];
}

/* For one of those stones: adds a sentence on what its group lacks or, if it lives, what it has.
 * Its stones and the eyes that are spoken of are added to `shown`. */
void marks_explain(const Board *board, const PointSet *dead, const FinalStatus *judged, Point stone,
                   PointSet *shown, Text *text);

#endif
