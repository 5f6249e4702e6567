#include "engine/open_ground.h"

#include "rules/region.h"

/* Ownership from which a point that counts for nobody is no neutral point, but someone's. */
#define HELD_FROM 0.75F

static bool is_near(const uint8_t colors[POINT_LIMIT], Point point, Color color)
{
    for (int i = 0; i < 8; i++)
        if (colors[point + AROUND[i]] == color)
            return true;
    return false;
}

/* Playouts kill every stone of a side that is far behind. The count then takes a few scattered
 * stones for a wall around most of a board that is still half empty. */
static bool is_sprawling(const Board *board, const Score *score, const Region *region)
{
    int area = board->size * board->size;
    return region->owner != EMPTY && region->count >= board->size &&
           2 * score->territory[region->owner] > area && 2 * board->empty_count > area;
}

/* The opponent's region is contested anywhere. In our own, the enemy's stones are hemmed in, unless
 * the enemy has given them up by passing. */
static void add_sprawl_moves(const Position *position, const Region *region, PointSet *moves)
{
    const Board *board = &position->board;
    Color enemy = opponent(board->to_move);
    for (int k = 0; k < region->count; k++) {
        Point point = region->points[k];
        moves->has[point] = region->owner == enemy ||
                            (!position->answers_pass && is_near(board->color, point, enemy));
    }
}

/* Whether a region that counts for nobody is more than neutral points or a seki. */
static bool has_gap(const Regions *regions, const Region *region, const FinalStatus *status)
{
    for (int k = 0; k < region->count; k++) {
        Point point = region->points[k];
        if (status->unsettled.has[point] && fabsf(status->ownership[point]) >= HELD_FROM)
            return true;
    }
    return region_is_open(regions, region);
}

/* Whether a point is in doubt, or near the stones of the side that is not expected to get it. */
static bool is_at_front(const Regions *regions, const FinalStatus *status, Point point)
{
    float ownership = status->ownership[point];
    return fabsf(ownership) < HELD_FROM ||
           is_near(regions->living, point, ownership > 0 ? WHITE : BLACK);
}

/* Where no stone can stand at the front, a border is closed further back. */
static void add_closing_moves(const Position *position, const FinalStatus *status,
                              const Regions *regions, const Region *region, PointSet *moves)
{
    float sign = (float)color_sign(position->board.to_move);
    bool found = false;
    for (int k = 0; k < region->count; k++) {
        Point point = region->points[k];
        moves->has[point] =
            is_at_front(regions, status, point) && position_is_harmless(position, point);
        found |= moves->has[point];
    }
    for (int k = 0; k < region->count && !found; k++)
        moves->has[region->points[k]] = status->ownership[region->points[k]] * sign > 0;
}

void open_ground_find(OpenGround *ground, const Position *position, const FinalStatus *status,
                      bool minds_sprawl)
{
    const Board *board = &position->board;
    Score score;
    Regions regions;
    score_count(&score, board, SCORING_AREA, 0, &status->dead);
    regions_find(&regions, board, &status->dead);
    *ground = (OpenGround){0};
    for (const Region *region = regions.list; region < regions.list + regions.count; region++) {
        if (minds_sprawl && is_sprawling(board, &score, region))
            add_sprawl_moves(position, region, &ground->moves);
        else if (region->owner == EMPTY && has_gap(&regions, region, status))
            add_closing_moves(position, status, &regions, region, &ground->moves);
        else
            continue;
        for (int k = 0; k < region->count; k++)
            ground->area.has[region->points[k]] = true;
    }
    FOR_EACH_POINT (point, board->size) {
        ground->moves.has[point] &= position_is_harmless(position, point);
        ground->has_moves |= ground->moves.has[point];
    }
}

bool open_ground_unsettle(const Board *board, const PointSet *dead, PointSet *settled)
{
    Score score;
    Regions regions;
    score_count(&score, board, SCORING_AREA, 0, dead);
    regions_find(&regions, board, dead);
    bool found = false;
    for (const Region *region = regions.list; region < regions.list + regions.count; region++) {
        if (region->owner == board->to_move || !is_sprawling(board, &score, region))
            continue;
        found = true;
        for (int k = 0; k < region->count; k++)
            settled->has[region->points[k]] = false;
    }
    return found;
}
