/* A long list, of which one row is selected and a page is seen. */
#ifndef TENGEN_UI_WIDGETS_LIST_H
#define TENGEN_UI_WIDGETS_LIST_H

#include "ui/widgets/canvas.h"

typedef struct {
    int top, page;
} ListPlace;

/* Moves the selection by the arrows, the wheel, the page keys or a click. True for a click on the
 * row that was selected already. */
bool list_act(const ListPlace *place, int *selected, int count, Request request);

/* Scrolls so that the selection is among so many rows. */
void list_scroll(ListPlace *place, int selected, int rows);

/* The title, the selection's number, and arrows to click if the list is longer than its page. */
void list_draw_heading(const ListPlace *place, Canvas *canvas, Rect line, const char *title,
                       int selected, int count);

#endif
