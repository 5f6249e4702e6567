/* The eight symmetries of a square board. A symmetry is a number whose bits are applied in order:
 * flip the columns, flip the rows, and exchange the two. 0 changes nothing. */
#ifndef TENGEN_RULES_SYMMETRY_H
#define TENGEN_RULES_SYMMETRY_H

#include "rules/point.h"

enum { FLIP_COLUMNS = 1, FLIP_ROWS = 2, TRANSPOSE = 4, SYMMETRIES = 8 };
enum { HALF_TURN = FLIP_COLUMNS | FLIP_ROWS };

typedef struct {
    int column, row;
} Coordinates;

/* With a size of 1 it turns an offset from any point about that point. */
static inline Coordinates symmetry_apply(int symmetry, Coordinates from, int size)
{
    int column = symmetry & FLIP_COLUMNS ? size - 1 - from.column : from.column;
    int row = symmetry & FLIP_ROWS ? size - 1 - from.row : from.row;
    return symmetry & TRANSPOSE ? (Coordinates){row, column} : (Coordinates){column, row};
}

/* For a point on the board. */
static inline Point symmetry_point(int symmetry, Point point, int size)
{
    Coordinates to =
        symmetry_apply(symmetry, (Coordinates){point_column(point), point_row(point)}, size);
    return point_at(to.column, to.row);
}

#endif
