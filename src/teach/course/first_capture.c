#include "teach/course/first_capture.h"

#include "engine/patterns/prior.h"
#include "engine/tactics/tactics.h"

typedef enum { MOVE_RECKLESS, MOVE_PLAIN, MOVE_RESCUES, MOVE_WINS } Urgency;

static Urgency urgency_of(const Board *board, Point move)
{
    bool reckless = tactics_is_self_atari(board, board->to_move, move);
    Urgency urgency = reckless ? MOVE_RECKLESS : MOVE_PLAIN;
    Neighbours chains = board_neighbours(board, move);
    for (int i = 0; i < chains.count; i++) {
        if (board_liberties(board, chains.heads[i]) > 1)
            continue;
        if (board_at(board, chains.heads[i]) != board->to_move)
            return MOVE_WINS;
        urgency = reckless ? urgency : MOVE_RESCUES;
    }
    return urgency;
}

Point first_capture_choose(const Patterns *patterns, const Board *board, Rng *rng)
{
    WeightedMoves natural;
    prior_list(patterns, board, false, &natural);
    float chances[POINT_LIMIT] = {0};
    for (int i = 0; i < natural.count; i++)
        chances[natural.list[i].move] = natural.list[i].chance;

    Point best = PASS;
    float best_merit = -1;
    FOR_EACH_POINT (point, board->size) {
        if (!board_is_legal(board, board->to_move, point))
            continue;
        float merit = (float)urgency_of(board, point) + sqrtf(chances[point]) * rng_unit(rng);
        if (merit > best_merit) {
            best_merit = merit;
            best = point;
        }
    }
    return best;
}
