#include "teach/reasons/area_at_stake.h"

#include "rules/region.h"

/* A point belongs to an area from this share of the largest swing, or from this swing. */
#define AREA_SHARE 0.35F
#define AREA_SWING 0.45F

static void compare(AreaAtStake *area, const LineOwnership *lines, Point point)
{
    float views[LINE_VIEWS];
    for (int view = 0; view < LINE_VIEWS; view++)
        views[view] = lines->ownership[view][point];
    area->now[point] = views[VIEW_NOW];
    area->better_low[point] = fminf(views[VIEW_BETTER_EARLY], views[VIEW_BETTER_END]);
    area->better_high[point] = fmaxf(views[VIEW_BETTER_EARLY], views[VIEW_BETTER_END]);
    area->played_low[point] = fminf(views[VIEW_PLAYED_EARLY], views[VIEW_PLAYED_END]);
    area->played_high[point] = fmaxf(views[VIEW_PLAYED_EARLY], views[VIEW_PLAYED_END]);
    area->swing[point] = (views[VIEW_BETTER_EARLY] + views[VIEW_BETTER_END] -
                          views[VIEW_PLAYED_EARLY] - views[VIEW_PLAYED_END]) /
                         2;
}

static void take_area(AreaAtStake *area, const PackedPoint *points, int count)
{
    float worth = 0;
    float column = 0;
    float row = 0;
    for (int i = 0; i < count; i++) {
        worth += area->swing[points[i]];
        column += area->swing[points[i]] * (float)point_column(points[i]);
        row += area->swing[points[i]] * (float)point_row(points[i]);
    }
    if (worth <= area->worth)
        return;
    area->worth = worth;
    area->middle = point_at((int)lroundf(column / worth), (int)lroundf(row / worth));
    area->points = (PointSet){0};
    for (int i = 0; i < count; i++)
        area->points.has[points[i]] = true;
}

void area_at_stake_find(AreaAtStake *area, const LineOwnership *lines)
{
    int size = lines->comparison.before.board.size;
    float largest = 0;
    *area = (AreaAtStake){.middle = lines->comparison.better.moves[0]};
    FOR_EACH_POINT (point, size) {
        compare(area, lines, point);
        largest = fmaxf(largest, area->swing[point]);
    }
    uint8_t gains[POINT_LIMIT] = {0};
    FOR_EACH_POINT (point, size)
        gains[point] = area->swing[point] > fminf(AREA_SWING, AREA_SHARE * largest);
    PointSet seen = {0};
    PackedPoint points[AREA_MAX];
    FOR_EACH_POINT (point, size)
        if (gains[point] && !seen.has[point])
            take_area(area, points, region_flood(gains, 1U << 1, point, &seen, points));
}

bool area_at_stake_is_near(const AreaAtStake *area, int size, Point point, int lines)
{
    FOR_EACH_POINT (other, size)
        if (area->points.has[other] && point_is_within(point, other, lines))
            return true;
    return false;
}
