#include "play/estimate.h"

/* Ownership from which a point is shown as someone's. */
#define LIKELY_FROM 0.3F

enum { VIEWS = 4 };

void estimate_follow(Estimate *estimate, const Computer *computer, const Game *game)
{
    const Board *board = &game->board;
    uint64_t key = rng_mix(board->hash + game->length) + board->to_move;
    if (estimate->size == board->size && estimate->key == key)
        return;
    Position position;
    position_from_game(&position, game, board->to_move);
    estimate->key = key;
    estimate->size = board->size;
    estimate->current = false;
    net_ownership_start(&estimate->net_ownership, &computer->knowledge, board,
                        position_area_komi(&position), VIEWS);
}

bool estimate_work(Estimate *estimate, Seconds until)
{
    while (!net_ownership_step(&estimate->net_ownership))
        if (clock_now() >= until)
            return false;
    FOR_EACH_POINT (point, estimate->size) {
        float ownership = estimate->net_ownership.ownership[point];
        Color likelier = ownership > 0 ? BLACK : WHITE;
        estimate->owner[point] = (uint8_t)(fabsf(ownership) >= LIKELY_FROM ? likelier : EMPTY);
    }
    estimate->lead = estimate->net_ownership.lead;
    estimate->ready = estimate->current = true;
    return true;
}
