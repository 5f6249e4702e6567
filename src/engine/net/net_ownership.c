#include "engine/net/net_ownership.h"

#include <string.h>

void opinion_start(Opinion *opinion, const Knowledge *knowledge, const Board *board, float komi,
                   int views)
{
    memset(opinion->ownership, 0, sizeof opinion->ownership);
    opinion->lead = 0;
    opinion->knowledge = knowledge;
    opinion->board = *board;
    opinion->komi = komi;
    opinion->views = views;
    opinion->seen = 0;
    opinion->evaluating = false;
}

static void add_view(Opinion *opinion)
{
    const Board *board = &opinion->board;
    const Prediction *prediction = &opinion->evaluation.prediction;
    float share = (float)color_sign(board->to_move) / (float)opinion->views;
    FOR_EACH_POINT (point, board->size)
        opinion->ownership[point] += share * prediction->ownership[point];
    opinion->lead += share * prediction->lead;
    opinion->seen++;
}

bool opinion_step(Opinion *opinion)
{
    if (opinion->seen == opinion->views)
        return true;
    if (!opinion->evaluating) {
        evaluation_start(&opinion->evaluation, opinion->knowledge, &opinion->board, opinion->komi,
                         opinion->seen);
        opinion->evaluating = true;
    } else if (evaluation_step(&opinion->evaluation)) {
        add_view(opinion);
        opinion->evaluating = false;
    }
    return opinion->seen == opinion->views;
}
