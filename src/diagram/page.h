/* A game as one HTML page of figures, to read or to print. It has no script and loads nothing. */
#ifndef TENGEN_DIAGRAM_PAGE_H
#define TENGEN_DIAGRAM_PAGE_H

#include "diagram/figure.h"

enum { MOST_FIGURES = 1000 };

/* Adds the game's position and the moves of its line up to number `last`. A figure ends at each
 * move that has a comment or a variation, and the variations follow it. It fails past MOST_FIGURES.
 */
bool page_write(Game *game, int last, Bounds crop, Text *text, Error *error);

#endif
