/* Points and colours. Every board size shares one numbering, with a border all round, so that a
 * neighbour is always a constant step away. Columns count from the left, rows from the bottom. */
#ifndef TENGEN_RULES_POINT_H
#define TENGEN_RULES_POINT_H

#include "base/numbers.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    BOARD_MIN = 5,
    BOARD_MAX = 19,
    AREA_MAX = BOARD_MAX * BOARD_MAX,
    STRIDE = BOARD_MAX + 1,
    POINT_LIMIT = (BOARD_MAX + 2) * STRIDE + 4, /* arrays indexed by Point have this length */
};

typedef int32_t Point;
typedef uint16_t PackedPoint; /* a Point where space counts */

/* Both lie on the border. */
enum { NO_POINT = 0, PASS = 1 };

typedef enum { EMPTY, BLACK, WHITE, BORDER } Color;

/* The four neighbours, then the four diagonals. */
static const int16_t AROUND[8] = {STRIDE,     1,           -STRIDE,     -1,
                                  STRIDE + 1, -STRIDE + 1, -STRIDE - 1, STRIDE - 1};

typedef struct {
    bool has[POINT_LIMIT];
} PointSet;

typedef struct {
    char text[8];
} PointName;

static inline Point point_at(int column, int row)
{
    return (row + 1) * STRIDE + column + 1;
}

static inline int point_column(Point point)
{
    return point % STRIDE - 1;
}

static inline int point_row(Point point)
{
    return point / STRIDE - 1;
}

/* In lines, across or down, whichever is more. Both are on the board. */
int point_distance(Point a, Point b);

/* In lines from the nearest edge: 0 on the first line. */
static inline int point_edge_distance(Point point, int size)
{
    int column = point_column(point);
    int row = point_row(point);
    return min_int(min_int(column, row), size - 1 - max_int(column, row));
}

/* False if either is not on the board. */
static inline bool point_is_within(Point a, Point b, int lines)
{
    return a > PASS && b > PASS && point_distance(a, b) <= lines;
}

static inline Color opponent(Color color)
{
    return (Color)(color ^ BORDER);
}

static inline bool is_stone(Color color)
{
    return color == BLACK || color == WHITE;
}

/* +1 for Black, -1 for White, 0 for neither: the sign of every margin. */
static inline int color_sign(Color color)
{
    return (color == BLACK) - (color == WHITE);
}

/* A to T, without I. */
char column_letter(int column);

/* "D4" or "pass". */
PointName point_name(Point point);

/* Reads "D4", "d 4" or "pass". NO_POINT if it is neither a pass nor on a board of this size. */
Point point_parse(const char *string, int size);

/* "Black" or "White". */
const char *color_name(Color color);

/* Reads "black", "b", "white" or "w". EMPTY for anything else. */
Color color_parse(const char *string);

#endif
