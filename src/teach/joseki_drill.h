/* Makes a drill's tree of a joseki that a person has laid out. */
#ifndef TENGEN_TEACH_JOSEKI_DRILL_H
#define TENGEN_TEACH_JOSEKI_DRILL_H

#include "library/book.h"

/* The moves of that corner, alone on the board, and then all that the book has from there with
 * `mover` to play. It is left at the start. */
void joseki_drill_make(const Book *book, const Game *game, const Opening *opening, Color mover,
                       Game *tree);

#endif
