/* The lead over a game, as bars: Black's above the middle and White's below. */
#ifndef TENGEN_UI_WIDGETS_GRAPH_H
#define TENGEN_UI_WIDGETS_GRAPH_H

#include "teach/review.h"
#include "ui/widgets/canvas.h"

/* The last row marks the mistakes and move `current`; the rows above it are even in number. A click
 * on a column is ACTION_PICK of its move, or of its worst one if it stands for several. */
void graph_draw(Canvas *canvas, Rect rect, const Review *review, int current);

#endif
