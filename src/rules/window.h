/* Rectangles of the board, for positions that use only a part of it. */
#ifndef TENGEN_RULES_WINDOW_H
#define TENGEN_RULES_WINDOW_H

#include "rules/board.h"
#include "rules/symmetry.h"

/* Both ends are included. */
typedef struct {
    int left, right, bottom, top;
} Bounds;

#define NO_BOUNDS ((Bounds){BOARD_MAX, -1, BOARD_MAX, -1})

/* A square of the board. */
typedef struct {
    int column, row; /* of its bottom left point */
    int side;
} Window;

static inline Bounds bounds_whole(int size)
{
    return (Bounds){0, size - 1, 0, size - 1};
}

static inline bool bounds_are_empty(Bounds bounds)
{
    return bounds.right < bounds.left;
}

static inline bool bounds_are_whole(Bounds bounds, int size)
{
    return bounds.right - bounds.left == size - 1 && bounds.top - bounds.bottom == size - 1;
}

/* The bottom left point, and the top right one. */
static inline Point bounds_low(Bounds bounds)
{
    return point_at(bounds.left, bounds.bottom);
}

static inline Point bounds_high(Bounds bounds)
{
    return point_at(bounds.right, bounds.top);
}

/* From two opposite corners. */
Bounds bounds_between(Point a, Point b);

/* Reads those as "A1-J10" or "a1 j10". False unless both are on the board. */
bool bounds_parse(const char *string, int size, Bounds *bounds);

Bounds bounds_turn(Bounds bounds, int symmetry, int size);

/* Ignores PASS and NO_POINT. */
void bounds_add(Bounds *bounds, Point point);
Bounds bounds_of_stones(const Board *board);

/* Wider by `margin` lines all round, and then out to any edge that is at most `gap` lines away. */
Bounds bounds_widen(Bounds bounds, int size, int margin, int gap);

bool bounds_contain(Bounds bounds, Point point);

/* The smallest square, of at least `least` lines, that holds them. The whole board for NO_BOUNDS.
 */
Window window_around(Bounds bounds, int size, int least);

static inline Window window_whole(int size)
{
    return (Window){0, 0, size};
}

static inline bool window_contains(Window window, Point point)
{
    Bounds bounds = {window.column, window.column + window.side - 1, window.row,
                     window.row + window.side - 1};
    return bounds_contain(bounds, point);
}

/* From a point of the board to the same on a board that is just the window, and back. PASS and
 * NO_POINT stay as they are. */
static inline Point window_enter(Window window, Point point)
{
    return point <= PASS ? point : point - window.row * STRIDE - window.column;
}

static inline Point window_leave(Window window, Point point)
{
    return point <= PASS ? point : point + window.row * STRIDE + window.column;
}

#endif
