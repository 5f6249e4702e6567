#include "rules/region.h"

#include <string.h>

int region_flood(const uint8_t colors[POINT_LIMIT], unsigned mask, Point start, PointSet *seen,
                 PackedPoint *list)
{
    int count = 1;
    list[0] = (PackedPoint)start;
    seen->has[start] = true;
    for (int done = 0; done < count; done++) {
        for (int i = 0; i < 4; i++) {
            Point beside = list[done] + AROUND[i];
            if ((mask >> colors[beside] & 1U) && !seen->has[beside]) {
                seen->has[beside] = true;
                list[count++] = (PackedPoint)beside;
            }
        }
    }
    return count;
}

static Color sole_neighbour(const Regions *regions, const Region *region)
{
    bool touches[BORDER + 1] = {false};
    for (int k = 0; k < region->count; k++)
        for (int i = 0; i < 4; i++)
            touches[regions->living[region->points[k] + AROUND[i]]] = true;
    if (touches[BLACK] == touches[WHITE])
        return EMPTY;
    return touches[BLACK] ? BLACK : WHITE;
}

void regions_find(Regions *regions, const Board *board, const PointSet *dead)
{
    regions->size = board->size;
    regions->count = 0;
    memcpy(regions->living, board->color, sizeof regions->living);
    FOR_EACH_POINT (point, board->size)
        if (dead->has[point])
            regions->living[point] = EMPTY;

    PointSet seen = {0};
    PackedPoint *unused = regions->points;
    FOR_EACH_POINT (point, board->size) {
        if (regions->living[point] != EMPTY || seen.has[point])
            continue;
        Region *region = &regions->list[regions->count++];
        region->points = unused;
        region->count = region_flood(regions->living, 1U << EMPTY, point, &seen, unused);
        region->owner = sole_neighbour(regions, region);
        unused += region->count;
    }
}

/* Neutral points lie between the two colours. A region with several that do not is someone's area
 * with a gap in its wall. */
bool region_is_open(const Regions *regions, const Region *region)
{
    int inland = 0;
    for (int k = 0; k < region->count; k++) {
        bool near[BORDER + 1] = {false};
        for (int i = 0; i < 8; i++)
            near[regions->living[region->points[k] + AROUND[i]]] = true;
        inland += !near[BLACK] || !near[WHITE];
    }
    return inland >= 2;
}
