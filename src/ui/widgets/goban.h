/* Draws the board. */
#ifndef TENGEN_UI_WIDGETS_GOBAN_H
#define TENGEN_UI_WIDGETS_GOBAN_H

#include "session/common/view.h"
#include "ui/widgets/layout.h"

void goban_draw(Canvas *canvas, const Layout *layout, const BoardView *view);

/* One cell of a small board, for legends and diagrams. `color` may be EMPTY. */
Cell goban_small_cell(Display display, Color color);

/* Whether stones are drawn as X and O. */
static inline bool goban_uses_letters(Display display)
{
    /* Without colour nobody can tell whether a filled circle is black or white. */
    return !display.unicode || display.palette == COLORS_NONE;
}

/* Moves a cursor by an arrow's action, stopping at the edge. */
Point goban_step(Window window, Point cursor, Action direction);

#endif
