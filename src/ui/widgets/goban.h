/* Draws the board. */
#ifndef TENGEN_UI_WIDGETS_GOBAN_H
#define TENGEN_UI_WIDGETS_GOBAN_H

#include "session/common/view.h"
#include "ui/widgets/layout.h"
#include <stdio.h>

void goban_draw(Canvas *canvas, const Layout *layout, const BoardView *view);

/* One cell of a small board, for legends and diagrams. `color` may be EMPTY. */
Cell goban_small_cell(Display display, Color color);

/* Whether stones are drawn as X and O. */
static inline bool goban_uses_letters(Display display)
{
    /* Without colour nobody can tell whether a filled circle is black or white. */
    return !display.unicode || display.palette == COLORS_NONE;
}

static inline Ink candidate_ink(float loss)
{
    return loss < 0.05F ? INK_BEST : loss < 1.5F ? INK_GOOD : loss < 4 ? INK_FAIR : INK_POOR;
}

/* "0", "0.4" or "12"; nothing if it is not known. */
static inline NumberName candidate_loss_name(float loss)
{
    NumberName name = {""};
    if (loss >= 0)
        snprintf(name.text, sizeof name.text, loss >= 0.05F && loss < 9.95F ? "%.1f" : "%.0f",
                 (double)fminf(loss, 99));
    return name;
}

/* Moves a cursor by an arrow's action, stopping at the edge. */
Point goban_step(Window window, Point cursor, Action direction);

#endif
