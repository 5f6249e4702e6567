#include "engine/search/evaluator.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>

void batch_free(Batch *batch)
{
    free(batch->workspace);
    batch->workspace = NULL;
    batch->stage = BATCH_FILLING;
    batch->count = 0;
}

void batch_reset(Batch *batch, const Evaluator *evaluator)
{
    assert(evaluator->batch_size >= 1 && evaluator->batch_size <= BATCH_LIMIT);
    if (batch->evaluator != evaluator)
        batch_free(batch);
    batch->evaluator = evaluator;
    batch->stage = BATCH_FILLING;
    batch->count = 0;
}

void batch_add(Batch *batch, const EvaluatorInput *input, int symmetry)
{
    assert(batch->stage == BATCH_FILLING && !batch_is_full(batch));
    assert(symmetry >= 0 && symmetry < SYMMETRIES);
    BatchEntry *entry = &batch->entries[batch->count++];
    entry->input = input;
    entry->symmetry = symmetry;
}

bool batch_step(Batch *batch)
{
    assert(batch->count > 0);
    if (batch->stage == BATCH_FILLING) {
        if (!batch->workspace)
            batch->workspace = memory_new(1, batch->evaluator->workspace_bytes);
        batch->evaluator->start(batch);
        batch->stage = BATCH_RUNNING;
    } else if (batch->stage == BATCH_RUNNING && batch->evaluator->step(batch)) {
        batch->stage = BATCH_DONE;
    }
    return batch->stage == BATCH_DONE;
}
