/* What a reason rests on: two lines, who owns each point along them, and the trials of any stones
 * that seem to be at stake. All ownership here is the mover's, from -1 to +1. */
#ifndef TENGEN_TEACH_REASONS_EVIDENCE_H
#define TENGEN_TEACH_REASONS_EVIDENCE_H

#include "engine/search/ownership.h"
#include "teach/reasons/move_loss.h"
#include "teach/reasons/trial.h"

/* A line is looked at several times, since any one view may fall in the middle of an exchange. */
typedef enum { VIEW_EARLY, VIEW_MIDDLE, VIEW_END, LINE_VIEWS } LineView;

enum { MOST_TRIALS = 4 };

typedef struct {
    EvaluatorInput before; /* the position, with the mover to play */
    MoveLoss loss;
    bool in_points; /* otherwise only the ownership tells how many points are lost */
    float now[POINT_LIMIT];
    float better[LINE_VIEWS][POINT_LIMIT], played[LINE_VIEWS][POINT_LIMIT];
    int trial_count;
    Trial trials[MOST_TRIALS];
} Evidence;

/* The job of filling in the ownership. A zeroed one is ready for use. */
typedef struct {
    Evidence *evidence;
    const Evaluator *evaluator;
    int seen; /* views so far: the position itself, and then those of each line */
    Ownership ownership;
} Viewing;

/* The evidence has its position and its loss. */
void viewing_start(Viewing *viewing, const Evaluator *evaluator, Evidence *evidence);
void viewing_free(Viewing *viewing);

/* One short step. True when it is done. */
bool viewing_step(Viewing *viewing);

#endif
