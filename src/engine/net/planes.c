#include "engine/net/planes.h"

#include "base/numbers.h"
#include "engine/patterns/prior.h"
#include "engine/tactics/ladder.h"
#include "engine/tactics/tactics.h"

#include <string.h>

/* Where a family has two members or rows, the mover's comes first. */
enum {
    PLANE_BOARD,
    PLANE_STONE,
    PLANE_LIBERTIES = PLANE_STONE + 2, /* just 1, 2, 3 or 4 */
    PLANE_LIBERTY_COUNT = PLANE_LIBERTIES + 2 * FEW_LIBERTIES,
    PLANE_CHAIN_SIZE,
    PLANE_LADDER_PREY,
    PLANE_LADDER_ATARI,
    PLANE_KO,
    PLANE_LAST,
    PLANE_BEFORE_LAST,
    PLANE_POINTLESS, /* illegal, or a sound eye of the mover's */
    PLANE_PRIOR_LOG,
    PLANE_PRIOR_ROOT,
    PLANE_LIBERTIES_AFTER, /* of a stone played here: at most 1, just 2 or 3 */
    PLANE_WALKS_INTO_LADDER = PLANE_LIBERTIES_AFTER + 2 * (FEW_LIBERTIES - 1),
    PLANE_EDGE,
    PLANE_KOMI, /* to the side that gets it */
    PLANE_SIZE = PLANE_KOMI + 2,
    PLANE_END,
};
_Static_assert((int)PLANE_END == (int)PLANES, "the planes do not add up");

enum { EDGE_LINES = 4 };

static Activation activation_of(float value)
{
    return (Activation)clamp_int((int)(value * ACTIVATION_ONE + 0.5F), 0, ACTIVATION_MAX);
}

static void describe_stone(const Board *board, Point point, Activation *planes)
{
    int side = board_at(board, point) != board->to_move;
    int liberties = board_liberties(board, point);
    planes[PLANE_STONE + side] = ACTIVATION_ONE;
    if (liberties <= FEW_LIBERTIES)
        planes[PLANE_LIBERTIES + side * FEW_LIBERTIES + max_int(liberties, 1) - 1] = ACTIVATION_ONE;
    planes[PLANE_LIBERTY_COUNT] = (Activation)(min_int(liberties, 16) * ACTIVATION_ONE / 8);
    planes[PLANE_CHAIN_SIZE] = activation_of(sqrtf((float)board_chain_size(board, point)) / 3);
}

static void describe_empty(const Board *board, Point point, Activation *planes)
{
    planes[PLANE_POINTLESS] = ACTIVATION_ONE;
    int open = board_count_beside(board, point, EMPTY);
    if (open == FEW_LIBERTIES)
        return;
    bool lonely = open + board_count_beside(board, point, BORDER) == 4;
    for (int side = 0; side < 2; side++) {
        Color color = side ? opponent(board->to_move) : board->to_move;
        int after =
            lonely ? open : max_int(1, tactics_liberties_after(board, color, point, FEW_LIBERTIES));
        if (after < FEW_LIBERTIES)
            planes[PLANE_LIBERTIES_AFTER + side * (FEW_LIBERTIES - 1) + after - 1] = ACTIVATION_ONE;
        if (side == 0 && after == 2 && board_count_beside(board, point, opponent(color)) > 0 &&
            !board_is_ko(board, color, point) && ladder_takes_move(board, point))
            planes[PLANE_WALKS_INTO_LADDER] = ACTIVATION_ONE;
    }
}

static void add_priors(const Patterns *patterns, const Board *board, Activation planes[][PLANES])
{
    WeightedMoves candidates;
    prior_list(patterns, board, true, &candidates);
    for (int i = 0; i < candidates.count; i++) {
        Activation *at = planes[point_index(candidates.list[i].move, board->size)];
        at[PLANE_POINTLESS] = 0;
        at[PLANE_PRIOR_LOG] = activation_of(3 + logf(candidates.list[i].chance) / 3);
        at[PLANE_PRIOR_ROOT] = activation_of(3 * sqrtf(candidates.list[i].chance));
    }
}

void planes_fill(const Patterns *patterns, const Board *board, float komi,
                 Activation planes[][PLANES])
{
    int size = board->size;
    Activation everywhere[PLANES] = {[PLANE_BOARD] = ACTIVATION_ONE};
    everywhere[PLANE_KOMI + ((komi > 0) == (board->to_move == BLACK))] =
        activation_of(fminf(fabsf(komi) / 15, 1.5F));
    everywhere[PLANE_SIZE] = activation_of((float)(BOARD_MAX - size) / 10);
    Ladders ladders;
    ladders_find(&ladders, board);

    FOR_EACH_POINT (point, size) {
        Activation *at = planes[point_index(point, size)];
        memcpy(at, everywhere, sizeof everywhere);
        if (board_at(board, point) == EMPTY)
            describe_empty(board, point, at);
        else
            describe_stone(board, point, at);
        int line = point_edge_distance(point, size);
        at[PLANE_EDGE] = (Activation)(max_int(0, EDGE_LINES - line) * ACTIVATION_ONE / EDGE_LINES);
        at[PLANE_LADDER_PREY] = ladders.prey.has[point] * ACTIVATION_ONE;
        at[PLANE_LADDER_ATARI] = ladders.ataris.has[point] * ACTIVATION_ONE;
        at[PLANE_KO] = (point == board->ko) * ACTIVATION_ONE;
        at[PLANE_LAST] = (point == board->last) * ACTIVATION_ONE;
        at[PLANE_BEFORE_LAST] = (point == board->before_last) * ACTIVATION_ONE;
    }
    add_priors(patterns, board, planes);
}
