/* The job of asking an evaluator who owns each point, without a search. It takes the mean over
 * several symmetries. */
#ifndef TENGEN_ENGINE_SEARCH_OWNERSHIP_H
#define TENGEN_ENGINE_SEARCH_OWNERSHIP_H

#include "engine/search/evaluator.h"

/* A zeroed one is ready for use. */
typedef struct {
    float of_points[POINT_LIMIT]; /* once done: +1 is Black's */
    float lead;                   /* likewise: Black's, after komi */
    EvaluatorInput input;
    int symmetries, seen;
    Batch batch; /* once done: the last predictions */
} Ownership;

/* `symmetries` is from 1 to SYMMETRIES. A slow evaluator is asked for fewer. */
void ownership_start(Ownership *job, const Evaluator *evaluator, const EvaluatorInput *input,
                     int symmetries);

/* The same for a board outside any game. */
void ownership_start_on_board(Ownership *job, const Evaluator *evaluator, const Board *board,
                              float komi, int symmetries);

/* It may be started again. */
void ownership_free(Ownership *job);

/* True when it is done. */
bool ownership_step(Ownership *job);

#endif
