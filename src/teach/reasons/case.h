/* A mistake that is being diagnosed. This is for the files that make a reason, and no others. */
#ifndef TENGEN_TEACH_REASONS_CASE_H
#define TENGEN_TEACH_REASONS_CASE_H

#include "teach/reasons/evidence.h"
#include "teach/reasons/reason.h"

/* A claim must account for this share of the points lost. */
#define MOST_OF_THE_LOSS 0.55F

enum { LOCAL_LINES = 2 }; /* from what is at stake, for a move that is about it */

/* All ownership is the mover's. */
typedef struct {
    Evidence *evidence;
    Reason *reason;
    Solver *solver;
    const Board *before;
    Board after; /* the move that was played */
    Color color, foe;
    float loss;

    float better[POINT_LIMIT], played[POINT_LIMIT]; /* the mean over each line's views */
    float swing[POINT_LIMIT];                       /* what the better line gains */
    PointSet region;                                /* the connected area in which it gains most */
    float worth;                                    /* that gain, in points */

    Variation reply_line; /* from a trial, where that shows the claim better; or empty */
    bool pending;         /* a trial has been asked for, so nothing is known yet */
} Case;

void case_open(Case *c, Evidence *evidence, Reason *reason, Solver *solver);

/* The trial of these stones after a move. If it has yet to be made, it is added to the evidence and
 * this gives NULL, as it does if there is no room for another. */
const Trial *case_try(Case *c, Point move, const PointSet *stones);

/* Whether a point of the set is within so many lines of a move. False for a pass. */
bool case_is_near(const Case *c, const PointSet *set, Point move, int lines);

/* The mean of `values` over the chain at `stone`, without the stone that was played. */
float case_chain_mean(const Case *c, const Board *board, const float *values, Point stone);

/* What a move does on a board, for the side to move; nothing if it cannot be played. */
Tactic case_tactic(const Case *c, const Board *board, Point move);

/* Each fills in its part of the reason, if the evidence bears one out. */
void find_stones_claim(Case *c);
void find_area_claim(Case *c);
void find_fault(Case *c);

#endif
