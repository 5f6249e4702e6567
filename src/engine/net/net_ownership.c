#include "engine/net/net_ownership.h"

#include <string.h>

void net_ownership_start(NetOwnership *job, const Network *network, const Board *board, float komi,
                         int symmetries)
{
    memset(job->of_points, 0, sizeof job->of_points);
    job->lead = 0;
    job->network = network;
    job->board = *board;
    job->komi = komi;
    job->symmetries = symmetries;
    job->seen = 0;
    job->evaluating = false;
}

static void add_symmetry(NetOwnership *job)
{
    const Board *board = &job->board;
    const Prediction *prediction = &job->evaluation.prediction;
    float share = (float)color_sign(board->to_move) / (float)job->symmetries;
    FOR_EACH_POINT (point, board->size)
        job->of_points[point] += share * prediction->ownership[point];
    job->lead += share * prediction->lead;
    job->seen++;
}

bool net_ownership_step(NetOwnership *job)
{
    if (job->seen == job->symmetries)
        return true;
    if (!job->evaluating) {
        evaluation_start(&job->evaluation, job->network, &job->board, job->komi, job->seen);
        job->evaluating = true;
    } else if (evaluation_step(&job->evaluation)) {
        add_symmetry(job);
        job->evaluating = false;
    }
    return job->seen == job->symmetries;
}
