/* A long list, of which one row is selected and a page is seen. */
#ifndef TENGEN_UI_WIDGETS_LIST_H
#define TENGEN_UI_WIDGETS_LIST_H

#include "session/common/view.h"
#include "ui/widgets/canvas.h"

/* The row to which the arrows, the wheel, the page keys or a click lead. It may be out of range. */
int list_row_after(const ActivityView *list, Scroll scroll, Request request);

/* Scrolls the canvas so that the selection is among so many rows, and returns the first of them. */
int list_scroll(Canvas *canvas, const ActivityView *list, int rows);

/* The title, the selection's number, and arrows to click if the list is longer than its page. */
void list_draw_heading(Canvas *canvas, Rect line, const char *title, const ActivityView *list);

/* Fills a row's place, points at it if it is selected, and makes it ACTION_PICK. Returns its style,
 * and leaves in `place` the room for its text. */
Style list_begin_row(Canvas *canvas, Rect *place, int row, bool selected, Style style);

#endif
