#include "play/estimate.h"

/* Ownership from which a point is shown as someone's. */
#define LIKELY_FROM 0.3F

enum { ESTIMATE_SYMMETRIES = 4 };

Color estimate_owner(float ownership)
{
    return fabsf(ownership) < LIKELY_FROM ? EMPTY : ownership > 0 ? BLACK : WHITE;
}

void estimate_init(Estimate *estimate, const Models *models)
{
    analysis_init(&estimate->analysis, &models->evaluator, &models->tuning, 0);
}

void estimate_clear(Estimate *estimate)
{
    analysis_free(&estimate->analysis);
    estimate->ready = false;
    estimate->size = 0;
}

static uint64_t key_of(const Game *game)
{
    return rng_mix(game->board.hash + game->length) + game->board.to_move +
           rng_mix((uint64_t)llround(2 * game_white_points(game)));
}

static bool is_started_on(const Estimate *estimate, const Game *game)
{
    return estimate->size == game->board.size && estimate->key == key_of(game);
}

bool estimate_is_current(const Estimate *estimate, const Game *game)
{
    return is_started_on(estimate, game) && analysis_has_ownership(&estimate->analysis);
}

bool estimate_work(Estimate *estimate, const Game *game, Seconds until)
{
    Analysis *analysis = &estimate->analysis;
    if (!is_started_on(estimate, game)) {
        Position position;
        position_from_game(&position, game, game->board.to_move);
        estimate->key = key_of(game);
        estimate->size = game->board.size;
        analysis_start(analysis, &position, (AnalysisRequest){.symmetries = ESTIMATE_SYMMETRIES},
                       0);
    }
    while (!analysis_step(analysis))
        if (clock_now() >= until)
            return false;
    FOR_EACH_POINT (point, estimate->size)
        estimate->owner[point] = (uint8_t)estimate_owner(analysis->ownership.of_points[point]);
    estimate->lead = analysis->ownership.lead;
    estimate->ready = true;
    return true;
}
