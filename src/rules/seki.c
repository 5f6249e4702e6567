#include "rules/seki.h"

enum { BIGGEST_SINGLE_EYE = 7, SMALLEST_OPEN_AREA = 12 };

/* Disjoint sets of points: living stones with the territory that joins them. */
typedef struct {
    PackedPoint parent[POINT_LIMIT];
} Groups;

static Point group_of(Groups *groups, Point point)
{
    while (groups->parent[point] != point)
        point = groups->parent[point] = groups->parent[groups->parent[point]];
    return point;
}

static void unite(Groups *groups, Point a, Point b)
{
    groups->parent[group_of(groups, a)] = (PackedPoint)group_of(groups, b);
}

/* Friends on either side of a neutral point could connect through it, so they count as one. */
static void unite_across(Groups *groups, const Regions *regions, Point point)
{
    for (int i = 0; i < 4; i++) {
        for (int k = 0; k < i; k++) {
            Color color = (Color)regions->living[point + AROUND[i]];
            if (is_stone(color) && regions->living[point + AROUND[k]] == color)
                unite(groups, point + AROUND[i], point + AROUND[k]);
        }
    }
}

static void find_groups(Groups *groups, const Board *board, const Regions *regions)
{
    for (Point point = 0; point < POINT_LIMIT; point++)
        groups->parent[point] = (PackedPoint)point;
    FOR_EACH_POINT (point, board->size)
        if (regions->living[point] != EMPTY)
            unite(groups, point, board->head[point]);
    for (const Region *region = regions->list; region < regions->list + regions->count; region++) {
        for (int k = 0; k < region->count; k++) {
            Point point = region->points[k];
            if (region->owner == EMPTY)
                unite_across(groups, regions, point);
            else
                for (int i = 0; i < 4; i++)
                    if (regions->living[point + AROUND[i]] != BORDER)
                        unite(groups, point, point + AROUND[i]);
        }
    }
}

static bool is_false_eye(const Regions *regions, Point point, Color owner)
{
    int enemies = 0;
    bool on_edge = false;
    for (int i = 4; i < 8; i++) {
        enemies += regions->living[point + AROUND[i]] == opponent(owner);
        on_edge |= regions->living[point + AROUND[i]] == BORDER;
    }
    return enemies + on_edge >= 2;
}

/* A small space makes two eyes if its owner can still split it with one stone. */
static int count_eyes(const Board *board, const Regions *regions, const Region *region)
{
    if (region->count == 1)
        return !is_false_eye(regions, region->points[0], region->owner);
    if (region->count > BIGGEST_SINGLE_EYE)
        return 2;
    for (int k = 0; k < region->count; k++) {
        if (board_at(board, region->points[k]) != EMPTY)
            continue;
        PointSet seen = {0};
        PackedPoint part[BIGGEST_SINGLE_EYE];
        seen.has[region->points[k]] = true;
        if (region_flood(regions->living, 1U << EMPTY, region->points[k == 0], &seen, part) <
            region->count - 1)
            return 2;
    }
    bool invaded = false;
    for (int k = 0; k < region->count; k++)
        invaded |= board_at(board, region->points[k]) != EMPTY;
    return region->count >= 6 && !invaded ? 2 : 1;
}

/* A group that faces the open board has room for eyes, so it is in no seki. */
static void credit_open_area(Groups *groups, const Region *region, int eyes[POINT_LIMIT])
{
    for (int k = 0; k < region->count; k++)
        for (int i = 0; i < 4; i++)
            eyes[group_of(groups, region->points[k] + AROUND[i])] += 2;
}

/* Marks the groups without two eyes beside a neutral region, if both colours have one there. */
static void mark_standoff(Groups *groups, const Regions *regions, const Region *region,
                          const int eyes[POINT_LIMIT], PointSet *in_seki)
{
    for (int k = 0; k < region->count; k++) {
        Point weak[BORDER + 1] = {NO_POINT};
        for (int i = 0; i < 4; i++) {
            Point beside = region->points[k] + AROUND[i];
            if (eyes[group_of(groups, beside)] < 2)
                weak[regions->living[beside]] = group_of(groups, beside);
        }
        if (weak[BLACK] != NO_POINT && weak[WHITE] != NO_POINT)
            in_seki->has[weak[BLACK]] = in_seki->has[weak[WHITE]] = true;
    }
}

void seki_find(const Board *board, const Regions *regions, PointSet *seki)
{
    Groups groups;
    find_groups(&groups, board, regions);
    const Region *end = regions->list + regions->count;

    int eyes[POINT_LIMIT] = {0};
    for (const Region *region = regions->list; region < end; region++) {
        if (region->owner != EMPTY)
            eyes[group_of(&groups, region->points[0])] += count_eyes(board, regions, region);
        else if (region->count >= SMALLEST_OPEN_AREA)
            credit_open_area(&groups, region, eyes);
    }

    PointSet in_seki = {0};
    for (const Region *region = regions->list; region < end; region++)
        if (region->owner == EMPTY)
            mark_standoff(&groups, regions, region, eyes, &in_seki);

    *seki = (PointSet){0};
    FOR_EACH_POINT (point, board->size)
        seki->has[point] = in_seki.has[group_of(&groups, point)];
}
