/* Where two lines differ: the area that changes hands, and what becomes of each point. */
#ifndef TENGEN_TEACH_REASONS_AREA_AT_STAKE_H
#define TENGEN_TEACH_REASONS_AREA_AT_STAKE_H

#include "teach/reasons/line_ownership.h"

/* All ownership is the mover's. */
typedef struct {
    PointSet points; /* the connected area in which the better line gains most */
    float worth;     /* that gain, in points */
    Point middle;

    /* Ownership, for every point of the board. */
    float now[POINT_LIMIT];
    float swing[POINT_LIMIT]; /* what the better line gains */
    /* The lower and the higher of each line's early and final ownership. */
    float better_low[POINT_LIMIT], better_high[POINT_LIMIT];
    float played_low[POINT_LIMIT], played_high[POINT_LIMIT];
} AreaAtStake;

void area_at_stake_find(AreaAtStake *area, const LineOwnership *lines);

/* Whether a point of the area is within so many lines. False for a pass. */
bool area_at_stake_is_near(const AreaAtStake *area, int size, Point point, int lines);

#endif
