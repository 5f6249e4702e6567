#include "rules/alive.h"

#include "rules/region.h"

enum { VITAL_REGIONS_NEEDED = 2 };

/* A connected set of points that hold no stone of the colour. */
typedef struct {
    const PackedPoint *points;
    int count;
    Neighbours vital_to; /* the chains that have all its empty points as liberties */
    bool discarded;      /* it borders a chain that has been discarded */
} EnclosedRegion;

static Neighbours find_vital_to(const Board *board, Color color, const EnclosedRegion *region,
                                bool suicide)
{
    Neighbours chains = {0};
    bool first = true;
    for (int i = 0; i < region->count && (first || chains.count > 0); i++) {
        Point point = region->points[i];
        if (board_at(board, point) != EMPTY && !suicide)
            continue;
        Neighbours candidates = first ? board_neighbours(board, point) : chains;
        chains.count = 0;
        for (int k = 0; k < candidates.count; k++)
            if (board_at(board, candidates.heads[k]) == color &&
                board_touches(board, point, candidates.heads[k]))
                chains.heads[chains.count++] = candidates.heads[k];
        first = false;
    }
    return chains;
}

static bool borders_any(const Board *board, const EnclosedRegion *region, const PointSet *heads)
{
    for (int i = 0; i < region->count; i++)
        for (int k = 0; k < 4; k++)
            if (heads->has[board->head[region->points[i] + AROUND[k]]])
                return true;
    return false;
}

/* One round of Benson's algorithm: discards the chains with fewer than two vital regions left, and
 * then the regions that border them. False if there was no such chain. */
static bool discard_more(const Board *board, Color color, EnclosedRegion *regions, int count,
                         PointSet *discarded)
{
    uint8_t vital[POINT_LIMIT] = {0};
    for (int i = 0; i < count; i++)
        for (int k = 0; !regions[i].discarded && k < regions[i].vital_to.count; k++)
            vital[regions[i].vital_to.heads[k]]++;
    bool found = false;
    FOR_EACH_POINT (point, board->size)
        if (board->head[point] == point && board_at(board, point) == color &&
            !discarded->has[point] && vital[point] < VITAL_REGIONS_NEEDED)
            found = discarded->has[point] = true;
    for (int i = 0; found && i < count; i++)
        regions[i].discarded = regions[i].discarded || borders_any(board, &regions[i], discarded);
    return found;
}

/* Whether the enemy has no room for two eyes, which take two points that do not touch the wall. */
static bool is_narrow(const Board *board, Color color, const EnclosedRegion *region)
{
    int inner = 0;
    for (int i = 0; i < region->count; i++)
        inner += board_count_beside(board, region->points[i], color) == 0;
    return inner < 2;
}

static void find_safe(const Board *board, Color color, bool suicide, PointSet *safe)
{
    EnclosedRegion regions[AREA_MAX];
    PackedPoint points[AREA_MAX];
    PointSet seen = {0};
    int count = 0;
    int used = 0;
    unsigned others = 1U << EMPTY | 1U << opponent(color);
    FOR_EACH_POINT (point, board->size) {
        if (board_at(board, point) == color || seen.has[point])
            continue;
        EnclosedRegion *region = &regions[count++];
        *region = (EnclosedRegion){.points = points + used};
        region->count = region_flood(board->color, others, point, &seen, points + used);
        region->vital_to = find_vital_to(board, color, region, suicide);
        used += region->count;
    }

    PointSet discarded = {0};
    while (discard_more(board, color, regions, count, &discarded)) {
    }
    FOR_EACH_POINT (point, board->size)
        if (board_at(board, point) == color && !discarded.has[board->head[point]])
            safe->has[point] = true;
    for (int i = 0; i < count; i++)
        if (!regions[i].discarded && is_narrow(board, color, &regions[i]))
            for (int k = 0; k < regions[i].count; k++)
                safe->has[regions[i].points[k]] = true;
}

void alive_find(const Board *board, Color color, PointSet *safe)
{
    find_safe(board, color, false, safe);
}

void alive_find_with_suicide(const Board *board, Color color, PointSet *safe)
{
    find_safe(board, color, true, safe);
}
