#include "ui/widgets/list.h"

#include "base/numbers.h"
#include "ui/widgets/panel.h"

enum { WHEEL_ROWS = 3 };

bool list_act(const ListPlace *place, int *selected, int count, Request request)
{
    Action action = request.action;
    int step = action_sign(action, ACTION_UP, ACTION_DOWN) +
               WHEEL_ROWS * action_sign(action, ACTION_SCROLL_UP, ACTION_SCROLL_DOWN) +
               place->page * action_sign(action, ACTION_PAGE_UP, ACTION_PAGE_DOWN) +
               count * action_sign(action, ACTION_FIRST, ACTION_LAST);
    bool again = action == ACTION_PICK && request.argument == *selected;
    *selected =
        clamp_int(action == ACTION_PICK ? request.argument : *selected + step, 0, count - 1);
    return again;
}

void list_scroll(ListPlace *place, int selected, int rows)
{
    place->page = rows;
    place->top = clamp_int(place->top, max_int(0, selected - rows + 1), selected);
}

void list_draw_heading(const ListPlace *place, Canvas *canvas, Rect line, const char *title,
                       int selected, int count)
{
    line = rect_indent(line, canvas_printf(canvas, line, STYLE_ACCENT, "  %s  ", title));
    if (count > 0)
        line = rect_indent(
            line, canvas_printf(canvas, line, STYLE_DIM, "%d of %d  ", selected + 1, count));
    if (count > place->page)
        panel_arrows(canvas, line, ACTION_PAGE_UP, ACTION_PAGE_DOWN);
}
