/* The lead over a game, as bars: Black's above the middle and White's below. */
#ifndef TENGEN_UI_WIDGETS_GRAPH_H
#define TENGEN_UI_WIDGETS_GRAPH_H

#include "play/lead_curve.h"
#include "session/common/view.h"
#include "teach/review/state.h"
#include "ui/widgets/canvas.h"

/* The last row marks move `current`, and a review's mistakes; the rows above it are even in number.
 * A click on a column is ACTION_PICK of its move, or of its worst one if it stands for several. */
void graph_draw_review(Canvas *canvas, Rect rect, const Review *review, int current);
void graph_draw_curve(Canvas *canvas, Rect rect, const LeadCurve *curve, int current);

/* The cell of an upright bar that fills this share of it. */
Rune graph_bar_rune(Display display, float share);

/* With their values under them, and the caption under those. */
void graph_draw_bars(Canvas *canvas, Rect rect, const Bars *bars);

#endif
