/* Draws the board. */
#ifndef TENGEN_UI_WIDGETS_GOBAN_H
#define TENGEN_UI_WIDGETS_GOBAN_H

#include "record/notes.h"
#include "ui/widgets/layout.h"

/* The pointers may be NULL, but for the game. */
typedef struct {
    const Game *game;
    Point cursor;  /* or NO_POINT */
    bool previews; /* the cursor shows the move that it would play */
    const PointSet *dead;
    const uint8_t *owner; /* a Color for each point */
    bool shades;          /* the owners are only likely, and tint the wood where the display can */
    const Label *labels;
    bool numbers, coordinates;
    bool liberties; /* each chain's count, on one of its stones */
} Goban;

void goban_draw(Canvas *canvas, const Layout *layout, const Goban *goban);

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
