/* The card that marks a win, a new rank or the like. */
#ifndef TENGEN_UI_WIDGETS_MOMENT_H
#define TENGEN_UI_WIDGETS_MOMENT_H

#include "ui/widgets/canvas.h"

/* Over the foot of `area`. A row of stones spreads from its middle as the frames go by. */
void moment_draw(Canvas *canvas, Rect area, const char *lines, int frame);

#endif
