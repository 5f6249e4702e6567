#include "teach/reasons/group.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "engine/tactics/eyes.h"
#include "engine/tactics/tactics.h"

Stones stones_among(const Board *board, Color color, const PointSet *points)
{
    Stones stones = {0};
    FOR_EACH_POINT (point, board->size) {
        if (!points->has[point] || board_at(board, point) != color)
            continue;
        if (stones.count++ == 0 ||
            board_chain_size(board, point) > board_chain_size(board, stones.stone))
            stones.stone = point;
    }
    stones.scattered = stones.count > 0 && stones.count > board_chain_size(board, stones.stone);
    return stones;
}

void stones_describe(Stones stones, Color color, Text *text)
{
    static const char *const one[] = {"the stone at %s", "the black stone at %s",
                                      "the white stone at %s"};
    static const char *const many[][2] = {
        {"the %s stones at %s", "the %s stones around %s"},
        {"the %s black stones at %s", "the %s black stones around %s"},
        {"the %s white stones at %s", "the %s white stones around %s"}};
    if (stones.count <= 1)
        text_printf(text, one[color], point_name(stones.stone).text);
    else
        text_printf(text, many[color][stones.scattered],
                    (stones.count < 10 ? number_name : number_digits)(stones.count).text,
                    point_name(stones.stone).text);
}

void group_find_among(const Board *board, Point stone, const PointSet *among, PointSet *group)
{
    Color color = board_at(board, stone);
    Point waiting[AREA_MAX] = {stone};
    group->has[stone] = true;
    for (int count = 1; count > 0;) {
        Point from = waiting[--count];
        for (int i = 0; i < 16; i++) {
            Point beside = from + AROUND[i / 4];
            Point other = board_at(board, beside) == EMPTY ? beside + AROUND[i % 4] : beside;
            if (board_at(board, other) == color && !group->has[other] &&
                (!among || among->has[other])) {
                group->has[other] = true;
                waiting[count++] = other;
            }
        }
    }
}

void group_find(const Board *board, Point stone, PointSet *group)
{
    group_find_among(board, stone, NULL, group);
}

/* Two points in a row are as false as one, if a chain of their wall touches nothing else. */
static bool is_eye(const Board *board, Color color, const Space *space)
{
    Color inner = board_at(board, space->points[0]);
    if (space->count == 1)
        return inner == EMPTY && tactics_is_eye(board, color, space->points[0]);
    for (int i = 0; i < space->count; i++)
        if (tactics_best_friend(board, color, space->points[i]) == 1)
            return false;
    return true;
}

int group_count_eyes(const Board *board, Point stone, PointSet *eyes)
{
    Color color = board_at(board, stone);
    PointSet group = {0};
    PointSet seen = {0};
    int count = 0;
    group_find(board, stone, &group);
    FOR_EACH_POINT (point, board->size) {
        bool beside = false;
        for (int i = 0; i < 4; i++)
            beside |= group.has[point + AROUND[i]];
        Space space;
        if (!beside || board_at(board, point) != EMPTY || seen.has[point] ||
            !space_find(&space, board, color, point))
            continue;
        bool counts = is_eye(board, color, &space);
        count += counts;
        for (int i = 0; i < space.count; i++) {
            seen.has[space.points[i]] = true;
            if (eyes && counts && board_at(board, space.points[i]) == EMPTY)
                eyes->has[space.points[i]] = true;
        }
    }
    return count;
}
