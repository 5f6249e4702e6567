#include "engine/opinion.h"

#include <string.h>

#define USUAL_KOMI 7.5F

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
    opinion->alternates = opinion->evaluating = false;
}

void opinion_start_finished(Opinion *opinion, const Knowledge *knowledge, const Board *board)
{
    opinion_start(opinion, knowledge, board, USUAL_KOMI, SYMMETRIES);
    board_arrange(&opinion->board, board->color);
    opinion->board.to_move = BLACK;
    opinion->alternates = true;
}

static void add_view(Opinion *opinion)
{
    Board *board = &opinion->board;
    const Prediction *prediction = &opinion->evaluation.prediction;
    float share = (float)color_sign(board->to_move) / (float)opinion->views;
    FOR_EACH_POINT (point, board->size)
        opinion->ownership[point] += share * prediction->ownership[point];
    opinion->lead += share * prediction->lead;
    opinion->seen++;
    if (opinion->alternates)
        board->to_move = opponent(board->to_move);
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
