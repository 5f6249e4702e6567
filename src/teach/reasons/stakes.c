#include "teach/reasons/stakes.h"

#include "rules/region.h"

/* A point belongs to an area from this share of the largest swing, or from this swing. */
#define AREA_SHARE 0.35F
#define AREA_SWING 0.45F

static void compare(Stakes *stakes, const Outlook *outlook, Point point)
{
    float views[OUTLOOK_VIEWS];
    for (int view = 0; view < OUTLOOK_VIEWS; view++)
        views[view] = outlook->ownership[view][point];
    stakes->now[point] = views[VIEW_NOW];
    stakes->better_low[point] = fminf(views[VIEW_BETTER_EARLY], views[VIEW_BETTER_END]);
    stakes->better_high[point] = fmaxf(views[VIEW_BETTER_EARLY], views[VIEW_BETTER_END]);
    stakes->played_low[point] = fminf(views[VIEW_PLAYED_EARLY], views[VIEW_PLAYED_END]);
    stakes->played_high[point] = fmaxf(views[VIEW_PLAYED_EARLY], views[VIEW_PLAYED_END]);
    stakes->swing[point] = (views[VIEW_BETTER_EARLY] + views[VIEW_BETTER_END] -
                            views[VIEW_PLAYED_EARLY] - views[VIEW_PLAYED_END]) /
                           2;
}

static void take_area(Stakes *stakes, const PackedPoint *points, int count)
{
    float worth = 0;
    float column = 0;
    float row = 0;
    for (int i = 0; i < count; i++) {
        worth += stakes->swing[points[i]];
        column += stakes->swing[points[i]] * (float)point_column(points[i]);
        row += stakes->swing[points[i]] * (float)point_row(points[i]);
    }
    if (worth <= stakes->worth)
        return;
    stakes->worth = worth;
    stakes->middle = point_at((int)lroundf(column / worth), (int)lroundf(row / worth));
    stakes->area = (PointSet){0};
    for (int i = 0; i < count; i++)
        stakes->area.has[points[i]] = true;
}

void stakes_find(Stakes *stakes, const Outlook *outlook)
{
    int size = outlook->comparison.before.board.size;
    float largest = 0;
    *stakes = (Stakes){.middle = outlook->comparison.better.moves[0]};
    FOR_EACH_POINT (point, size) {
        compare(stakes, outlook, point);
        largest = fmaxf(largest, stakes->swing[point]);
    }
    uint8_t gains[POINT_LIMIT] = {0};
    FOR_EACH_POINT (point, size)
        gains[point] = stakes->swing[point] > fminf(AREA_SWING, AREA_SHARE * largest);
    PointSet seen = {0};
    PackedPoint points[AREA_MAX];
    FOR_EACH_POINT (point, size)
        if (gains[point] && !seen.has[point])
            take_area(stakes, points, region_flood(gains, 1U << 1, point, &seen, points));
}

bool stakes_are_near(const Stakes *stakes, int size, Point point, int lines)
{
    FOR_EACH_POINT (other, size)
        if (stakes->area.has[other] && point_is_within(point, other, lines))
            return true;
    return false;
}
