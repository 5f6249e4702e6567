/* Where everything goes. One function decides, for drawing and for the mouse alike. */
#ifndef TENGEN_UI_WIDGETS_LAYOUT_H
#define TENGEN_UI_WIDGETS_LAYOUT_H

#include "rules/window.h"
#include "ui/widgets/canvas.h"

/* Cells to a point of the board. A picture takes as many as make a square. */
typedef enum { SCALE_2X1, SCALE_4X2, SCALE_5X2, SCALE_6X3, SCALE_8X4, SCALE_PICTURE } Scale;

typedef struct {
    bool fits;
    int needed_width, needed_height; /* if it does not */
    Rect body;                       /* all above the message */
    Rect message, buttons;
    /* With a board. */
    Window window; /* the part of it that is shown */
    Scale scale;
    int cell_width, cell_height;
    Rect wood;
    int left, top; /* the cell of the top left point; at 5x2, the upper of the two */
    bool letters_below;
    Rect panel;
    bool compact; /* the panel is a few lines under the board, not a column beside it */
} Layout;

/* The window's side is 0 for a screen with no board. If `wordy`, a compact panel gets the spare
 * rows. */
Layout layout_compute(const Canvas *canvas, Window window, StoneStyle stones, bool wordy);

/* The cells that belong to a point. */
Rect layout_cell(const Layout *layout, Point point);

/* The cell at a point's centre. */
void layout_centre(const Layout *layout, Point point, int *x, int *y);

/* NO_POINT if the cell belongs to none. */
Point layout_point_at(const Layout *layout, int x, int y);

#endif
