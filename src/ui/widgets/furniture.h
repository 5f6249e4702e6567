/* What stands beside a real board: the bowls' lids with their prisoners, and the clocks. */
#ifndef TENGEN_UI_WIDGETS_FURNITURE_H
#define TENGEN_UI_WIDGETS_FURNITURE_H

#include "ui/widgets/canvas.h"

enum { LARGE_CLOCK_ROWS = 3 };

/* Whether the display can draw either. */
bool furniture_suits(Display display);

/* As many stones of `color` as it holds, piled from the bottom. Its last row is its foot. */
void furniture_draw_bowl(Canvas *canvas, Rect rect, Color color, int stones);

/* The digits that `reading` begins with are drawn large, and the rest of it beside them. */
void furniture_draw_clock(Canvas *canvas, Rect rect, Style style, const char *reading);

#endif
