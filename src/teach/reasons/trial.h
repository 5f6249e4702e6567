/* The job of trying the fate of some stones. Both sides play only near them, and care for nothing
 * else, so each does all that it can to save or to take them. */
#ifndef TENGEN_TEACH_REASONS_TRIAL_H
#define TENGEN_TEACH_REASONS_TRIAL_H

#include "engine/puct/local.h"
#include "engine/search/candidate.h"

typedef struct {
    Point move; /* of the mover's, after which it begins; NO_POINT leaves them the turn */
    PointSet stones;
    /* Once done. */
    float owned;    /* the mover's mean ownership of those points; a ko counts as undecided */
    Variation line; /* from after `move` on; it begins with a pass if nothing need be done */
} Trial;

/* A zeroed one is ready for use. */
typedef struct {
    Trial *trial;
    int visits;
    LocalSearch search;
} TrialJob;

void trial_start(TrialJob *job, const Evaluator *evaluator, const EvaluatorInput *before,
                 Trial *trial);
void trial_free(TrialJob *job);

/* True when it is done, after which it must not be stepped again. */
bool trial_step(TrialJob *job);

#endif
