/* The lead after each move of a line, by a quick look at each position. It is kept up to date as
 * the line changes. */
#ifndef TENGEN_PLAY_LEAD_CURVE_H
#define TENGEN_PLAY_LEAD_CURVE_H

#include "play/estimate.h"

enum { CURVE_MOVE_LIMIT = 1000 };

typedef struct {
    NodeId node; /* in the game that is followed */
    float lead;  /* Black's */
    uint64_t hash;
} CurvePoint;

typedef struct {
    int count; /* the moves and the start; 0 for a line that is too short or too long */
    int read;  /* how many of them have their lead */
    CurvePoint points[CURVE_MOVE_LIMIT + 1];

    Game line; /* while there are points */
    NodeId line_nodes[CURVE_MOVE_LIMIT + 1];
    Estimate estimate;
} LeadCurve;

LeadCurve *lead_curve_new(const Models *models);
void lead_curve_free(LeadCurve *curve);

/* Takes the line through the game's current node, and on along first children up to any setup. What
 * it knows of the positions that stay is kept. */
void lead_curve_follow(LeadCurve *curve, const Game *game);

/* Works until it has read all, which it returns, or the clock passes `until`. */
bool lead_curve_work(LeadCurve *curve, Seconds until);

#endif
