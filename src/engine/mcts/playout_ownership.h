/* Who ends up with each point, over many playouts of one position. */
#ifndef TENGEN_ENGINE_MCTS_PLAYOUT_OWNERSHIP_H
#define TENGEN_ENGINE_MCTS_PLAYOUT_OWNERSHIP_H

#include "base/rng.h"
#include "engine/search/knowledge.h"

typedef enum {
    SURVEY_IN_PLAY,  /* the side to move goes first, and answers the last move */
    SURVEY_FINISHED, /* each side goes first in turn; the result depends on the stones alone */
} SurveyKind;

typedef struct {
    const Knowledge *knowledge;
    SurveyKind kind;
    Board board;
    Rng rng;
    int playouts;
    int32_t held[POINT_LIMIT][3]; /* playouts in which each Color, or nobody, held the point */
    double margin_sum, margin_squares;
} Survey;

void survey_start(Survey *survey, const Knowledge *knowledge, const Board *board, SurveyKind kind);

/* One playout. */
void survey_step(Survey *survey);

/* From +1, always Black's, to -1, always White's. */
float survey_ownership(const Survey *survey, Point point);

/* Black's lead in area before komi: its mean, and its standard deviation. */
float survey_margin(const Survey *survey);
float survey_spread(const Survey *survey);

#endif
