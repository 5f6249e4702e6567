#include "teach/explainer.h"

#include "base/memory.h"
#include "engine/net/human.h"

#include <stdlib.h>

Explainer *explainer_new(const Models *models)
{
    Explainer *explainer = memory_new(1, sizeof *explainer);
    explainer->models = models;
    return explainer;
}

void explainer_free(Explainer *explainer)
{
    if (explainer)
        line_ownership_free(&explainer->lines);
    free(explainer);
}

void explainer_start(Explainer *explainer, const Game *game, Color color, Point played,
                     const MoveLoss *loss, Rank rank)
{
    Position position;
    position_from_game(&position, game, color);
    Comparison comparison = {
        .played = played, .better = loss->better, .refutation = loss->refutation};
    position_to_input(&position, &comparison.before);
    explainer->rank = rank;
    line_ownership_start(&explainer->lines, &explainer->models->evaluator, &comparison);
    human_start(&explainer->human, &explainer->models->human, &position.board, 0);
}

bool explainer_step(Explainer *explainer)
{
    if (!line_ownership_step(&explainer->lines) || !evaluation_step(&explainer->human))
        return false;
    const Comparison *comparison = &explainer->lines.comparison;
    WeightedMoves moves;
    human_moves(&explainer->human, &comparison->before.board, explainer->rank, &moves);
    explainer->findability = weighted_moves_chance(&moves, comparison->better.moves[0]);
    diagnose(&explainer->reason, &explainer->lines, &explainer->solver);
    return true;
}
