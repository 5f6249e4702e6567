/* The board as a count sees it: dead stones lifted, and the open points split into regions. */
#ifndef TENGEN_RULES_REGION_H
#define TENGEN_RULES_REGION_H

#include "rules/board.h"

/* A connected set of points that are empty or hold dead stones. */
typedef struct {
    const PackedPoint *points;
    int count;
    Color owner; /* the only colour of living stones that it touches, or EMPTY */
} Region;

/* Holds pointers into itself: do not copy. */
typedef struct {
    int size;
    uint8_t living[POINT_LIMIT]; /* the Color of each point once the dead are lifted */
    int count;
    Region list[AREA_MAX];
    PackedPoint points[AREA_MAX];
} Regions;

void regions_find(Regions *regions, const Board *board, const PointSet *dead);

/* For a region with no owner: whether that is only because a border is not closed. */
bool region_is_open(const Regions *regions, const Region *region);

/* Lists the points connected to `start` whose entry in `colors` has its bit set in `mask`, and adds
 * them to `seen`. Returns how many. */
int region_flood(const uint8_t colors[POINT_LIMIT], unsigned mask, Point start, PointSet *seen,
                 PackedPoint *list);

#endif
