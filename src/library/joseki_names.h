/* The usual names of the first moves in a corner, and of 9x9 openings. They go by the order of the
 * moves, since a shoulder hit on a 3-3 stone and a 3-3 invasion make one position. */
#ifndef TENGEN_LIBRARY_JOSEKI_NAMES_H
#define TENGEN_LIBRARY_JOSEKI_NAMES_H

#include "library/opening.h"
#include "rules/game.h"

/* The moves that made an opening, after any of its stones that were set up. */
typedef struct {
    int size, corner;
    int count;
    Point points[MOST_OPENING_STONES];
    Color colors[MOST_OPENING_STONES];
} Sequence;

Sequence sequence_of(const Game *game, const Opening *opening);
Sequence sequence_with(Sequence sequence, Color color, Point point);

/* Of its last move; or NULL. */
const char *sequence_name_last(const Sequence *sequence);

/* Adds "4-4 point, knight's approach, one-space low pincer", or nothing. */
void sequence_add_name(const Sequence *sequence, Text *text);

/* The table, for a test: moves such as "D4 - F3", in which a dash is a move elsewhere. It ends with
 * a zeroed one. */
typedef struct {
    int size;
    const char *moves, *name;
} SequenceName;

const SequenceName *sequence_names(void);

#endif
