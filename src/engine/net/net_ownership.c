#include "engine/net/net_ownership.h"

#include <string.h>

void net_ownership_start(NetOwnership *job, const Knowledge *knowledge, const Board *board,
                         float komi, int views)
{
    memset(job->ownership, 0, sizeof job->ownership);
    job->lead = 0;
    job->knowledge = knowledge;
    job->board = *board;
    job->komi = komi;
    job->views = views;
    job->seen = 0;
    job->evaluating = false;
}

static void add_view(NetOwnership *job)
{
    const Board *board = &job->board;
    const Prediction *prediction = &job->evaluation.prediction;
    float share = (float)color_sign(board->to_move) / (float)job->views;
    FOR_EACH_POINT (point, board->size)
        job->ownership[point] += share * prediction->ownership[point];
    job->lead += share * prediction->lead;
    job->seen++;
}

bool net_ownership_step(NetOwnership *job)
{
    if (job->seen == job->views)
        return true;
    if (!job->evaluating) {
        evaluation_start(&job->evaluation, job->knowledge, &job->board, job->komi, job->seen);
        job->evaluating = true;
    } else if (evaluation_step(&job->evaluation)) {
        add_view(job);
        job->evaluating = false;
    }
    return job->seen == job->views;
}
