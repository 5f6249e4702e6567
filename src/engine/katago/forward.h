/* The forward pass of a Plan over a batch of boards, in steps that are much smaller than a layer.
 * Points are in the network's order: by rows, from the top. */
#ifndef TENGEN_ENGINE_KATAGO_FORWARD_H
#define TENGEN_ENGINE_KATAGO_FORWARD_H

#include "engine/katago/features.h"
#include "engine/search/evaluator.h"

/* Where each array starts in a pass's memory, in floats. */
typedef struct {
    size_t zeros, row, image, words, units, scratch, tensors, end;
} ForwardLayout;

typedef struct {
    uint32_t planes[AREA_MAX];
    float globals[INPUT_GLOBALS];
} ForwardInput;

typedef struct {
    const Plan *plan;
    const TensorKernel *kernel;
    ForwardLayout layout;
    float *memory; /* zeroed at first, and aligned to PLAN_ALIGNMENT */
    int size, boards;
    ForwardInput inputs[BATCH_LIMIT];
    int layer, part; /* the next to run; both start at 0 */
    float board_factors[BATCH_LIMIT];
} Forward;

/* For batches of up to so many points, and tiles of Winograd's. */
ForwardLayout forward_layout(const Plan *plan, int panel, int points, int tiles);

/* About how many multiplications one board takes. */
double forward_products(const Plan *plan, int size);

/* True when the last layer has run. */
bool forward_step(Forward *pass);

/* The rows of a tensor: one for each point of each board in turn, or one for each board. */
Rows forward_rows(const Forward *pass, Tensor tensor);

#endif
