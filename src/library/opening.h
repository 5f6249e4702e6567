/* The stones that a book of openings is asked about: those of one corner of the 19x19 board, or
 * the whole of the 9x9 one. It goes by the position alone, so the order of the moves is no matter.
 */
#ifndef TENGEN_LIBRARY_OPENING_H
#define TENGEN_LIBRARY_OPENING_H

#include "rules/window.h"

enum { CORNERS = 4, JOSEKI_SIZE = 19, SMALL_OPENING_SIZE = 9, MOST_OPENING_STONES = 48 };

typedef struct {
    int size;
    int corner;   /* the symmetry that exchanges it with the lower left one; 0 on the small board */
    bool crowded; /* by stones from beyond it, or by too many; no book has such a position */
    int count;
    Point stones[MOST_OPENING_STONES];
    Color colors[MOST_OPENING_STONES];
} Opening;

/* How many a board has: 4, 1 or none. */
int opening_count(int size);

/* A corner's stones are those on its first six lines, and all that a chain of short extensions
 * joins to them, as far as just past the middle of each side. */
Opening opening_find(const Board *board, int corner);

/* The corner that is nearest to a point; 0 on the small board. */
int opening_corner_of(Point point, int size);

/* "lower left" */
const char *opening_corner_name(int corner);

typedef enum { MOVE_WITHIN, MOVE_AT_ITS_EDGE, MOVE_ELSEWHERE } MovePlace;

MovePlace opening_place_of(const Opening *opening, Point move);

/* The symmetries that take it to where a book has it. Returns how many there are. */
int opening_symmetries(const Opening *opening, int symmetries[SYMMETRIES]);

/* A number for its stones under a symmetry, as the side to move sees them. So it is the same with
 * the colours swapped. */
uint64_t opening_key(const Opening *opening, int symmetry, Color mover);

/* The same for all the stones of a board of any size, under each symmetry. */
void position_keys(const Board *board, Color mover, uint64_t keys[SYMMETRIES]);

#endif
