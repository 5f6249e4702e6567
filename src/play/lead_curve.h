/* The lead after each move of a line, as the record's own analysis has it, or else by a quick look
 * at the position. It is kept up to date as the line changes. */
#ifndef TENGEN_PLAY_LEAD_CURVE_H
#define TENGEN_PLAY_LEAD_CURVE_H

#include "play/estimate.h"

enum { CURVE_MOVE_LIMIT = 1000, EVEN_CHANCE = 50 /* hundredths */ };

typedef struct {
    NodeId node; /* in the game that is followed */
    float lead;  /* Black's */
    uint64_t hash;
} CurvePoint;

typedef struct {
    int count;      /* the moves and the start; 0 for a line that is too short or too long */
    int read;       /* how many of them have their lead */
    bool in_points; /* or else the record has only chances, and a lead is their excess over even */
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

/* The same, for the game that it last followed, now turned or flipped. It keeps every lead. */
void lead_curve_follow_turned(LeadCurve *curve, const Game *game, bool has_swapped_colors);

/* Works until it has read all, which it returns, or the clock passes `until`. The game is the one
 * that it last followed. */
bool lead_curve_work(LeadCurve *curve, const Game *game, Seconds until);

#endif
