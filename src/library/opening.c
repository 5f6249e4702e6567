#include "library/opening.h"

#include "base/rng.h"

#include <stdlib.h>

/* In lines. An extension is a four-space one at most, with a step up or down. */
enum { CORNER_LINES = 6, REACH = 11, LONGEST_EXTENSION = 4, CROWDING_DISTANCE = 2 };

int opening_count(int size)
{
    return size == JOSEKI_SIZE ? CORNERS : size == SMALL_OPENING_SIZE;
}

int opening_corner_of(Point point, int size)
{
    if (size != JOSEKI_SIZE)
        return 0;
    return (point_column(point) > size / 2 ? FLIP_COLUMNS : 0) |
           (point_row(point) > size / 2 ? FLIP_ROWS : 0);
}

const char *opening_corner_name(int corner)
{
    static const char *const names[CORNERS] = {"lower left", "lower right", "upper left",
                                               "upper right"};
    return names[corner];
}

static bool is_within_lines(const Opening *opening, Point point, int lines)
{
    Point near = symmetry_point(opening->corner, point, opening->size);
    return opening->size != JOSEKI_SIZE || max_int(point_column(near), point_row(near)) < lines;
}

static bool is_extension(Point from, Point to)
{
    int across = abs(point_column(from) - point_column(to));
    int down = abs(point_row(from) - point_row(to));
    return max_int(across, down) <= LONGEST_EXTENSION && across + down <= LONGEST_EXTENSION + 1;
}

MovePlace opening_place_of(const Opening *opening, Point move)
{
    if (move <= PASS)
        return MOVE_ELSEWHERE;
    bool near = is_within_lines(opening, move, CORNER_LINES);
    for (int i = 0; i < opening->count && !near; i++)
        near = is_extension(opening->stones[i], move);
    if (!near)
        return MOVE_ELSEWHERE;
    return is_within_lines(opening, move, REACH) ? MOVE_WITHIN : MOVE_AT_ITS_EDGE;
}

Opening opening_find(const Board *board, int corner)
{
    Opening opening = {.size = board->size, .corner = corner};
    Point others[AREA_MAX];
    int count = 0;
    FOR_EACH_POINT (point, board->size)
        if (board_at(board, point) != EMPTY)
            others[count++] = point;
    for (int before = -1; opening.count > before;) {
        before = opening.count;
        for (int i = count; i-- > 0;) {
            if (opening_place_of(&opening, others[i]) != MOVE_WITHIN)
                continue;
            opening.crowded = opening.count == MOST_OPENING_STONES;
            if (opening.crowded)
                return opening;
            opening.stones[opening.count] = others[i];
            opening.colors[opening.count++] = board_at(board, others[i]);
            others[i] = others[--count];
        }
    }
    for (int i = 0; i < count; i++)
        for (int k = 0; k < opening.count; k++)
            opening.crowded |= point_distance(others[i], opening.stones[k]) <= CROWDING_DISTANCE;
    return opening;
}

int opening_symmetries(const Opening *opening, int symmetries[SYMMETRIES])
{
    int count = 0;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
        if (opening->size != JOSEKI_SIZE || (symmetry & HALF_TURN) == opening->corner)
            symmetries[count++] = symmetry;
    return count;
}

static uint64_t stone_key(Point point, bool is_movers)
{
    return rng_mix(2 * (uint64_t)point + is_movers);
}

uint64_t opening_key(const Opening *opening, int symmetry, Color mover)
{
    uint64_t key = (uint64_t)opening->size;
    for (int i = 0; i < opening->count; i++)
        key += stone_key(symmetry_point(symmetry, opening->stones[i], opening->size),
                         opening->colors[i] == mover);
    return key;
}

void position_keys(const Board *board, Color mover, uint64_t keys[SYMMETRIES])
{
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
        keys[symmetry] = (uint64_t)board->size;
    for (Point point = point_at(0, 0); point <= point_at(board->size - 1, board->size - 1); point++)
        for (int symmetry = 0; symmetry < SYMMETRIES && is_stone(board_at(board, point));
             symmetry++)
            keys[symmetry] += stone_key(symmetry_point(symmetry, point, board->size),
                                        board_at(board, point) == mover);
}
