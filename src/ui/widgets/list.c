#include "ui/widgets/list.h"

#include "base/numbers.h"
#include "ui/widgets/panel.h"

enum { WHEEL_ROWS = 3 };

int list_row_after(const ActivityView *list, Scroll scroll, Request request)
{
    Action action = request.action;
    if (action == ACTION_PICK)
        return request.argument;
    return list->selected + action_sign(action, ACTION_UP, ACTION_DOWN) +
           WHEEL_ROWS * action_scrolls(action) +
           scroll.page * action_sign(action, ACTION_PAGE_UP, ACTION_PAGE_DOWN) +
           list->rows * action_sign(action, ACTION_TOP, ACTION_BOTTOM);
}

int list_scroll(Canvas *canvas, const ActivityView *list, int rows)
{
    Scroll *scroll = &canvas->scroll;
    scroll->page = rows;
    scroll->top = clamp_int(scroll->top, max_int(0, list->selected - rows + 1), list->selected);
    return scroll->top;
}

void list_draw_heading(Canvas *canvas, Rect line, const char *title, const ActivityView *list)
{
    line = rect_indent(line, canvas_printf(canvas, line, STYLE_ACCENT, "  %s  ", title));
    if (list->rows > 0)
        line = rect_indent(line, canvas_printf(canvas, line, STYLE_DIM, "%d of %d  ",
                                               list->selected + 1, list->rows));
    if (list->rows > canvas->scroll.page)
        panel_arrows(canvas, line, ACTION_PAGE_UP, ACTION_PAGE_DOWN);
}

Style list_begin_row(Canvas *canvas, Rect *place, int row, bool selected, Style style)
{
    style = selected ? canvas_highlight(canvas) : style;
    canvas_fill(canvas, *place, ' ', style);
    canvas_add_hotspot(canvas, *place, ACTION_PICK, row);
    *place = rect_indent(*place, canvas_printf(canvas, *place, style, selected ? "▸ " : "  "));
    return style;
}
