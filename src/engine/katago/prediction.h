/* The evaluator that is made of a Plan: positions become its inputs, and its outputs predictions.
 */
#ifndef TENGEN_ENGINE_KATAGO_PREDICTION_H
#define TENGEN_ENGINE_KATAGO_PREDICTION_H

#include "engine/katago/forward.h"

typedef struct {
    const Plan *plan;
    const TensorKernel *kernel;
    ForwardLayout layout; /* katago_evaluator sets it */
} PreparedNetwork;

/* It borrows the network. */
Evaluator katago_evaluator(PreparedNetwork *network);

#endif
