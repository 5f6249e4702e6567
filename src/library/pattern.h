/* A rectangle of a position to look for, and the ways in which it may lie on a board. */
#ifndef TENGEN_LIBRARY_PATTERN_H
#define TENGEN_LIBRARY_PATTERN_H

#include "rules/game.h"
#include "rules/window.h"

typedef struct {
    int size;        /* of the board */
    Coordinates low; /* the bottom left corner */
    int width, height;
    uint8_t colors[POINT_LIMIT]; /* by Point; EMPTY outside the rectangle */
} Pattern;

void pattern_cut(Pattern *pattern, const Board *board, Bounds area);

/* The last position of the main line, within its VW property if it has one. */
bool pattern_from_record(Pattern *pattern, Game *game, Error *error);

static inline Bounds pattern_area(const Pattern *pattern)
{
    return (Bounds){pattern->low.column, pattern->low.column + pattern->width - 1, pattern->low.row,
                    pattern->low.row + pattern->height - 1};
}

/* One of the different looks that the pattern has when it is turned. */
typedef struct {
    Pattern pattern;
    Transform transforms[SYMMETRIES]; /* all that give it, with the same colours */
    int transform_count;
    /* The bottom left corners to which it may slide: it stays on the edges that it touches, and
     * keeps off the others. */
    Coordinates first, last;
} Orientation;

enum { MOST_ORIENTATIONS = 2 * SYMMETRIES };

/* Returns how many there are. The first is the pattern itself. */
int pattern_orient(const Pattern *pattern, Orientation orientations[MOST_ORIENTATIONS]);

/* The point of `pattern` that lies at `point` when one of its orientations is put at `low`. Where a
 * symmetry of the pattern makes several points alike, it is always the same one. */
Point pattern_point_of(const Pattern *pattern, const Orientation *orientation, Coordinates low,
                       Point point);

#endif
