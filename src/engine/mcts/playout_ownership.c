#include "engine/mcts/playout_ownership.h"

#include "engine/mcts/playout.h"

void survey_start(Survey *survey, const Knowledge *knowledge, const Board *board, SurveyKind kind)
{
    *survey = (Survey){.knowledge = knowledge, .kind = kind, .board = *board, .rng = {board->hash}};
    if (kind == SURVEY_FINISHED)
        board_arrange(&survey->board, board->color);
}

void survey_step(Survey *survey)
{
    Board board = survey->board;
    Playout playout;
    if (survey->kind == SURVEY_FINISHED)
        board.to_move = survey->playouts % 2 ? WHITE : BLACK;
    playout_run(survey->knowledge, &board, &survey->rng, &playout);
    int margin = 0;
    FOR_EACH_POINT (point, board.size) {
        Color owner = playout_owner(&board, point);
        survey->held[point][owner]++;
        margin += color_sign(owner);
    }
    survey->margin_sum += margin;
    survey->margin_squares += margin * margin;
    survey->playouts++;
}

static double mean(const Survey *survey, double sum)
{
    return survey->playouts ? sum / survey->playouts : 0;
}

float survey_ownership(const Survey *survey, Point point)
{
    return (float)mean(survey, survey->held[point][BLACK] - survey->held[point][WHITE]);
}

float survey_margin(const Survey *survey)
{
    return (float)mean(survey, survey->margin_sum);
}

float survey_spread(const Survey *survey)
{
    double margin = survey_margin(survey);
    return (float)sqrt(fmax(0, mean(survey, survey->margin_squares) - margin * margin));
}
