#include "rules/false_eyes.h"

/* What a point is to the colour in question. */
enum { FOREIGN, STONE, NEUTRAL, TERRITORY };

static int count_beside(const uint8_t kinds[POINT_LIMIT], Point point, int kind)
{
    int count = 0;
    for (int i = 0; i < 4; i++)
        count += kinds[point + AROUND[i]] == kind;
    return count;
}

/* Stones can still connect through neutral points, so a group reaches across those. NO_POINT unless
 * it has exactly one liberty in its territory. */
static Point last_liberty(const uint8_t kinds[POINT_LIMIT], Point stone, PointSet *seen)
{
    PackedPoint group[AREA_MAX];
    int count = region_flood(kinds, 1U << STONE | 1U << NEUTRAL, stone, seen, group);
    Point liberty = NO_POINT;
    for (int k = 0; k < 4 * count; k++) {
        Point beside = group[k / 4] + AROUND[k % 4];
        if (kinds[beside] != TERRITORY || beside == liberty)
            continue;
        if (liberty != NO_POINT)
            return NO_POINT;
        liberty = beside;
    }
    return liberty;
}

/* False if no group has to connect. */
static bool connect_one(uint8_t kinds[POINT_LIMIT], int size, PointSet *false_eyes)
{
    PointSet seen = {0};
    FOR_EACH_POINT (point, size) {
        if (kinds[point] != STONE || seen.has[point])
            continue;
        Point liberty = last_liberty(kinds, point, &seen);
        if (liberty != NO_POINT && count_beside(kinds, liberty, TERRITORY) <= 1) {
            kinds[liberty] = STONE;
            false_eyes->has[liberty] = true;
            return true;
        }
    }
    return false;
}

void false_eyes_find(const Regions *regions, PointSet *false_eyes)
{
    *false_eyes = (PointSet){0};
    for (Color color = BLACK; color <= WHITE; color++) {
        uint8_t kinds[POINT_LIMIT];
        for (Point point = 0; point < POINT_LIMIT; point++)
            kinds[point] = regions->living[point] == color ? STONE : FOREIGN;
        for (const Region *region = regions->list; region < regions->list + regions->count;
             region++)
            for (int k = 0; k < region->count; k++)
                kinds[region->points[k]] = region->owner == color   ? TERRITORY
                                           : region->owner == EMPTY ? NEUTRAL
                                                                    : FOREIGN;
        while (connect_one(kinds, regions->size, false_eyes))
            ;
    }
}
