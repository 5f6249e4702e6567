/* Where two lines differ: the area that changes hands, and what becomes of each point. */
#ifndef TENGEN_TEACH_REASONS_STAKES_H
#define TENGEN_TEACH_REASONS_STAKES_H

#include "teach/reasons/outlook.h"

/* All ownership is the mover's. */
typedef struct {
    float now[POINT_LIMIT];
    float swing[POINT_LIMIT]; /* what the better line gains */
    /* Of each line's two views, the lower and the higher. */
    float better_low[POINT_LIMIT], better_high[POINT_LIMIT];
    float played_low[POINT_LIMIT], played_high[POINT_LIMIT];
    PointSet area; /* the connected area in which the better line gains most */
    float worth;   /* of that area, in points */
    Point middle;  /* of it */
} Stakes;

void stakes_find(Stakes *stakes, const Outlook *outlook);

/* Whether a point of the area is within so many lines. False for a pass. */
bool stakes_are_near(const Stakes *stakes, int size, Point point, int lines);

#endif
