/* Figures in the text of Sensei's Library, which forums draw too. */
#ifndef TENGEN_DIAGRAM_SENSEIS_H
#define TENGEN_DIAGRAM_SENSEIS_H

#include "diagram/figure.h"

/* Adds the game's position and the moves of its line up to number `last`, at which it is left. The
 * format has ten numbers, which alternate in colour, so a longer sequence takes several diagrams.
 */
void senseis_write(Game *game, int last, Bounds crop, Text *text);

#endif
