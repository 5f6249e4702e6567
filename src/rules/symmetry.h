/* The eight symmetries of a square board. A symmetry is a number whose bits are applied in order:
 * flip the columns, flip the rows, and exchange the two. 0 changes nothing. */
#ifndef TENGEN_RULES_SYMMETRY_H
#define TENGEN_RULES_SYMMETRY_H

#include "rules/point.h"

enum { FLIP_COLUMNS = 1, FLIP_ROWS = 2, TRANSPOSE = 4, SYMMETRIES = 8 };
enum { HALF_TURN = FLIP_COLUMNS | FLIP_ROWS, CLOCKWISE = FLIP_COLUMNS | TRANSPOSE };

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

/* The one symmetry that does `first` and then `second`. */
static inline int symmetry_compose(int first, int second)
{
    int flips = second & HALF_TURN;
    bool crossed = first & TRANSPOSE && flips != 0 && flips != HALF_TURN;
    return first ^ second ^ (crossed ? HALF_TURN : 0);
}

/* Only the two quarter turns are not their own. */
static inline int symmetry_inverse(int symmetry)
{
    return symmetry_compose(symmetry, symmetry_compose(symmetry, symmetry));
}

/* A symmetry of the game itself. A zeroed one changes nothing. */
typedef struct {
    int symmetry;
    bool swapped; /* the colours */
} Transform;

static inline bool transform_is_identity(Transform transform)
{
    return transform.symmetry == 0 && !transform.swapped;
}

static inline Transform transform_compose(Transform first, Transform second)
{
    return (Transform){symmetry_compose(first.symmetry, second.symmetry),
                       first.swapped != second.swapped};
}

static inline Transform transform_inverse(Transform transform)
{
    return (Transform){symmetry_inverse(transform.symmetry), transform.swapped};
}

/* PASS and NO_POINT stay as they are. */
static inline Point transform_point(Transform transform, Point point, int size)
{
    return point <= PASS ? point : symmetry_point(transform.symmetry, point, size);
}

static inline Color transform_color(Transform transform, Color color)
{
    return transform.swapped && is_stone(color) ? opponent(color) : color;
}

#endif
