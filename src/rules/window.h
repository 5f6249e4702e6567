/* Rectangles of the board, for positions that use only a part of it. */
#ifndef TENGEN_RULES_WINDOW_H
#define TENGEN_RULES_WINDOW_H

#include "rules/board.h"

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
