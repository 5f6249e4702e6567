#include "engine/tactics/eyes.h"

#include <stdlib.h>
#include <string.h>

static inline bool space_has(const Space *space, Point point)
{
    bool found = false;
    for (int i = 0; i < space->count; i++)
        found |= space->points[i] == point;
    return found;
}

bool space_find(Space *space, const Board *board, Color wall, Point start)
{
    /* Playouts call this on every other move, so the inner loop has no branches. */
    uint64_t seen[(POINT_LIMIT + 63) / 64] = {0};
    Point found[SPACE_LIMIT + 4] = {start};
    int count = 1;
    seen[start >> 6] = UINT64_C(1) << (start & 63);
    for (int done = 0; done < count; done++) {
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++) {
            Point beside = found[done] + AROUND[i];
            uint64_t bit = UINT64_C(1) << (beside & 63);
            found[count] = beside;
            /* The bits of BORDER include those of either colour. */
            count += !(board->color[beside] & wall) & !(seen[beside >> 6] & bit);
            seen[beside >> 6] |= bit;
        }
        if (count > SPACE_LIMIT)
            return false;
    }
    space->count = count;
    memcpy(space->points, found, sizeof space->points);
    return true;
}

/* How many points of the space lie beside a point. */
static int degree(const Space *space, Point point)
{
    int count = 0;
    for (int i = 0; i < space->count; i++) {
        int gap = abs(space->points[i] - point);
        count += gap == 1 || gap == STRIDE;
    }
    return count;
}

bool space_is_dead_shape(const Space *space)
{
    int highest = 0;
    int ends = 0; /* of links, each counted twice */
    for (int i = 0; i < space->count; i++) {
        int links = degree(space, space->points[i]);
        highest = links > highest ? links : highest;
        ends += links;
    }
    bool has_square = ends >= 2 * space->count;
    switch (space->count) {
    case 4: /* the T and the square */
        return highest == 3 || has_square;
    case 5: /* the cross and the bulky five */
        return highest == 4 || has_square;
    case 6: /* the flower */
        return highest == 4 && has_square;
    default:
        return space->count <= 3;
    }
}

bool space_is_corner_six(const Space *space, const Board *board)
{
    int ends = 0;
    bool in_corner = false;
    for (int i = 0; i < space->count; i++) {
        ends += degree(space, space->points[i]);
        in_corner |= board_count_beside(board, space->points[i], BORDER) == 2;
    }
    return space->count == 6 && ends == 14 && in_corner; /* only the rectangle has seven links */
}

Point space_vital_point(const Space *space, const Board *board)
{
    Point best = NO_POINT;
    int best_value = 0;
    for (int i = 0; i < space->count; i++) {
        Point point = space->points[i];
        int links = degree(space, point);
        if (board_at(board, point) != EMPTY || links < 2)
            continue;
        /* A stone here closes an eye at each dead end beside it. */
        int value = links;
        for (int k = 0; k < 4; k++) {
            Point beside = point + AROUND[k];
            if (space_has(space, beside) && degree(space, beside) == 1)
                value += 2;
        }
        if (value > best_value) {
            best = point;
            best_value = value;
        }
    }
    return best_value > 2 ? best : NO_POINT;
}
