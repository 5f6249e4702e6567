#include "rules/window.h"

#include "base/numbers.h"

#include <stdio.h>

void bounds_add(Bounds *bounds, Point point)
{
    if (point > PASS)
        *bounds = (Bounds){
            min_int(bounds->left, point_column(point)), max_int(bounds->right, point_column(point)),
            min_int(bounds->bottom, point_row(point)), max_int(bounds->top, point_row(point))};
}

Bounds bounds_between(Point a, Point b)
{
    Bounds bounds = NO_BOUNDS;
    bounds_add(&bounds, a);
    bounds_add(&bounds, b);
    return bounds;
}

bool bounds_parse(const char *string, int size, Bounds *bounds)
{
    char names[2][8] = {"", ""};
    char rest = '\0';
    sscanf(string, " %7[^-:., ]%*[-:., ]%7s %c", names[0], names[1], &rest);
    Point a = point_parse(names[0], size);
    Point b = point_parse(names[1], size);
    if (a <= PASS || b <= PASS || rest)
        return false;
    *bounds = bounds_between(a, b);
    return true;
}

Bounds bounds_turn(Bounds bounds, int symmetry, int size)
{
    return bounds_between(symmetry_point(symmetry, bounds_low(bounds), size),
                          symmetry_point(symmetry, bounds_high(bounds), size));
}

Bounds bounds_of_stones(const Board *board)
{
    Bounds bounds = NO_BOUNDS;
    FOR_EACH_POINT (point, board->size)
        if (board_at(board, point) != EMPTY)
            bounds_add(&bounds, point);
    return bounds;
}

Bounds bounds_widen(Bounds bounds, int size, int margin, int gap)
{
    int last = size - 1;
    if (bounds_are_empty(bounds))
        return bounds;
    return (Bounds){bounds.left - margin <= gap ? 0 : bounds.left - margin,
                    bounds.right + margin >= last - gap ? last : bounds.right + margin,
                    bounds.bottom - margin <= gap ? 0 : bounds.bottom - margin,
                    bounds.top + margin >= last - gap ? last : bounds.top + margin};
}

bool bounds_contain(Bounds bounds, Point point)
{
    return point_column(point) >= bounds.left && point_column(point) <= bounds.right &&
           point_row(point) >= bounds.bottom && point_row(point) <= bounds.top;
}

Window window_around(Bounds bounds, int size, int least)
{
    if (bounds_are_empty(bounds))
        return window_whole(size);
    int width = bounds.right - bounds.left + 1;
    int height = bounds.top - bounds.bottom + 1;
    int side = min_int(max_int(least, max_int(width, height)), size);
    return (Window){clamp_int(bounds.left - (side - width) / 2, 0, size - side),
                    clamp_int(bounds.bottom - (side - height) / 2, 0, size - side), side};
}
