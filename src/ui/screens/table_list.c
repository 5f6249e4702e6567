/* The list of open tables. */
#include "ui/screens/screen.h"

#include "base/numbers.h"
#include "ui/widgets/list.h"

enum { NARROW = 70, NAME_WIDTH = 14 };

static void act(Screen *screen, Session *session, Request request)
{
    if (screen_choose_row(session, request))
        screen->passed_on.action = session_view_front(session).rows > 0 ? ACTION_OPEN : ACTION_JOIN;
}

static void draw_row(const Screen *screen, Canvas *canvas, Rect rows, int row, bool selected)
{
    RowView view;
    bool beside = rows.width >= NARROW;
    session_view_row(screen->session, row, &view);
    Style style = list_begin_row(canvas, &rows, row, selected, STYLE_PLAIN);
    int used = canvas_printf(canvas, rows, style, "%s", view.cells[0].bytes);
    rect_take(&rows, !beside);
    canvas_paragraph(canvas, rect_indent(rows, beside ? max_int(used + 2, NAME_WIDTH) : 2), 0,
                     style, view.cells[1].bytes);
    row_view_free(&view);
}

static void draw(const Screen *screen, Canvas *canvas, const Layout *layout, Text *hint)
{
    PageView page = screen_read_page(screen, hint);
    ActivityView list = session_view_front(screen->session);
    Rect area = layout->body;
    canvas_printf(canvas, rect_take(&area, 2), STYLE_ACCENT, "  %s", page.title.bytes);
    int height = area.width < NARROW ? 5 : 2;
    for (int row = list_scroll(canvas, &list, area.height / height);
         row < list.rows && area.height >= height; row++)
        draw_row(screen, canvas, rect_take(&area, height), row, row == list.selected);
    canvas_paragraph(canvas, rect_indent(area, 2), 0, STYLE_PLAIN, text_string(&page.text));
    page_view_free(&page);
}

const ScreenType table_list_screen = {.act = act, .draw = draw};
