#include "engine/move_filter.h"

#include "engine/patterns/prior.h"
#include "engine/tactics/tactics.h"

/* A move that strong players would choose this often is obvious. */
#define OBVIOUS_CHANCE 0.3F
/* Ownership from which a point is no longer worth a move. */
#define SECURE_FROM 0.75F

enum { FEWEST_NOTICED = 2 };

static bool keep_only(Position *position, const PointSet *kept)
{
    bool any = false;
    FOR_EACH_POINT (point, position->board.size)
        any |= kept->has[point] && position->allowed.has[point];
    if (any)
        FOR_EACH_POINT (point, position->board.size)
            position->allowed.has[point] &= kept->has[point];
    return any;
}

static bool is_secure(const FinalStatus *status, const Board *board, Point point)
{
    if (status->unsettled.has[point] || fabsf(status->ownership[point]) < SECURE_FROM)
        return false;
    for (int i = 0; i < 4; i++)
        if (is_stone(board_at(board, point + AROUND[i])) &&
            status->unsettled.has[point + AROUND[i]])
            return false;
    return true;
}

void move_filter_by_rank(Position *position, const Patterns *patterns, const FinalStatus *status,
                         const Strength *strength, Rng *rng)
{
    const Board *board = &position->board;
    WeightedMoves moves;
    prior_list(patterns, board, true, &moves);

    PointSet worthwhile = {0};
    PackedPoint plain[AREA_MAX];
    int plain_count = 0;
    PointSet noticed = {0};
    for (int i = 0; i < moves.count; i++) {
        Point move = moves.list[i].move;
        bool obvious = moves.list[i].chance >= OBVIOUS_CHANCE;
        if (!position->allowed.has[move] || (!obvious && is_secure(status, board, move)))
            continue;
        worthwhile.has[move] = true;
        noticed.has[move] = obvious && rng_chance(rng, strength->obvious_chance);
        plain[plain_count++] = (PackedPoint)move;
    }
    if (!keep_only(position, &worthwhile))
        return;

    int samples = FEWEST_NOTICED + (int)(strength->noticed_share * (float)plain_count);
    if (rng_chance(rng, strength->random_chance)) {
        noticed = (PointSet){0};
        samples = 1;
    }
    for (; samples > 0 && plain_count > 0; samples--) {
        int index = rng_below(rng, plain_count);
        noticed.has[plain[index]] = true;
        plain[index] = plain[--plain_count];
    }
    keep_only(position, &noticed);
}

bool move_filter_to_cleanup(Position *position, const FinalStatus *status)
{
    const Board *board = &position->board;
    Color color = board->to_move;
    PointSet useful = {0};
    PointSet nearby = {0};
    FOR_EACH_POINT (point, board->size) {
        if (board_at(board, point) != opponent(color) || !status->dead.has[point])
            continue;
        for (int i = 0; i < 8; i++) {
            Point move = point + AROUND[i];
            if (board_at(board, move) != EMPTY || !prior_considers(board, move))
                continue;
            nearby.has[move] = true;
            useful.has[move] |= i < 4 && (!tactics_is_self_atari(board, color, move) ||
                                          tactics_is_sacrifice(board, color, move));
        }
    }
    return keep_only(position, &useful) || keep_only(position, &nearby);
}
