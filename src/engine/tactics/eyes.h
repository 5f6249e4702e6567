/* Small eye spaces and their vital points. */
#ifndef TENGEN_ENGINE_TACTICS_EYES_H
#define TENGEN_ENGINE_TACTICS_EYES_H

#include "rules/board.h"

enum { BIGGEST_DEAD_SHAPE = 6, SPACE_LIMIT = 7 };

typedef struct {
    int count;
    Point points[SPACE_LIMIT];
} Space;

/* Finds the points that are connected to `start` without crossing a stone of `wall`. False if there
 * are more than SPACE_LIMIT. */
bool space_find(Space *space, const Board *board, Color wall, Point start);

/* Whether an eye space of this shape makes just one eye when the attacker moves first. */
bool space_is_dead_shape(const Space *space);

/* Two by three in the corner: dead too, once its owner has no outside liberties. */
bool space_is_corner_six(const Space *space, const Board *board);

/* The empty point that decides whether a space makes one eye or two, or NO_POINT. */
Point space_vital_point(const Space *space, const Board *board);

#endif
