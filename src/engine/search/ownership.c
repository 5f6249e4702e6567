#include "engine/search/ownership.h"

#include <assert.h>
#include <string.h>

enum { JOBS_A_SECOND = 8 };

void ownership_start(Ownership *job, const Evaluator *evaluator, const EvaluatorInput *input,
                     int symmetries)
{
    assert(symmetries >= 1 && symmetries <= SYMMETRIES);
    memset(job->of_points, 0, sizeof job->of_points);
    job->lead = 0;
    job->input = *input;
    job->symmetries = clamp_int(evaluator->pace[input->board.size] / JOBS_A_SECOND, 1, symmetries);
    job->seen = 0;
    batch_reset(&job->batch, evaluator);
}

void ownership_start_on_board(Ownership *job, const Evaluator *evaluator, const Board *board,
                              float komi, int symmetries)
{
    EvaluatorInput input;
    evaluator_input_init(&input, board, komi);
    ownership_start(job, evaluator, &input, symmetries);
}

void ownership_free(Ownership *job)
{
    batch_free(&job->batch);
}

static void add_prediction(Ownership *job, const Prediction *prediction)
{
    const Board *board = &job->input.board;
    float share = (float)color_sign(board->to_move) / (float)job->symmetries;
    FOR_EACH_POINT (point, board->size)
        job->of_points[point] += share * prediction->ownership[point];
    job->lead += share * prediction->lead;
    job->seen++;
}

bool ownership_step(Ownership *job)
{
    Batch *batch = &job->batch;
    if (job->seen == job->symmetries)
        return true;
    if (batch->stage != BATCH_RUNNING) {
        batch_reset(batch, batch->evaluator);
        while (!batch_is_full(batch) && job->seen + batch->count < job->symmetries)
            batch_add(batch, &job->input, job->seen + batch->count);
    }
    if (batch_step(batch))
        for (int i = 0; i < batch->count; i++)
            add_prediction(job, &batch->entries[i].prediction);
    return job->seen == job->symmetries;
}
