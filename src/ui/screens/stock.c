/* The two screens that any activity can use as they are: a page of text, and a list of rows. */
#include "ui/screens/screen.h"

#include "ui/widgets/graph.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"

enum { SCROLL_ROWS = 3, NARROW = 60, FEWEST_BAR_ROWS = 4, MOST_BAR_ROWS = 8 };

static void act_on_page(Screen *screen, Session *session, Request request)
{
    (void)session;
    screen->scroll.top += SCROLL_ROWS * action_scrolls(request.action);
}

static void draw_page(const Screen *screen, Canvas *canvas, const Layout *layout, Text *hint)
{
    PageView page = screen_read_page(screen, hint);
    Rect area = rect_indent(layout->body, 2);
    canvas_printf(canvas, rect_take(&area, 2), STYLE_ACCENT, "%s", text_string(&page.title));
    panel_scroll(canvas, area, text_string(&page.text));
    page_view_free(&page);
}

const ScreenType page_screen = {.contexts = WHERE(IN_PAGE), .act = act_on_page, .draw = draw_page};

/* A narrow window has no room for the padding of columns. */
static void draw_row(const Screen *screen, Canvas *canvas, Rect line, int row, bool selected)
{
    RowView view;
    Text text = {0};
    session_view_row(screen->session, row, &view);
    for (const char *at = text_string(view.cells); *at; at++)
        if (line.width >= NARROW || *at != ' ' || at[1] != ' ')
            text_add_char(&text, *at);
    Style style = list_begin_row(canvas, &line, row, selected, STYLE_PLAIN);
    canvas_printf(canvas, line, style, "%s", text_string(&text));
    if (canvas_text_width(canvas, text_string(&text)) > line.width)
        canvas_printf(canvas, rect_indent(line, line.width - 3), style, "...");
    text_free(&text);
    row_view_free(&view);
}

static void draw_list(const Screen *screen, Canvas *canvas, const Layout *layout, Text *hint)
{
    PageView page = screen_read_page(screen, hint);
    ActivityView list = session_view_front(screen->session);
    Rect area = layout->body;
    Rect heading = rect_take(&area, 2);
    Rect text = rect_indent(area, 2);
    rect_take(&area, canvas_paragraph(canvas, text, 0, STYLE_PLAIN, text_string(&page.text)));
    rect_take(&area, page.text.length > 0 && area.height > list.rows);
    int top = list_scroll(canvas, &list, area.height);
    list_draw_heading(canvas, rect_take(&heading, 1), text_string(&page.title), &list);
    for (int row = top; row < list.rows && area.height > 0; row++)
        draw_row(screen, canvas, rect_take(&area, 1), row, row == list.selected);
    rect_take(&area, area.height > FEWEST_BAR_ROWS);
    if (page.bars.count > 1 && area.height >= FEWEST_BAR_ROWS)
        graph_draw_bars(canvas, rect_indent(rect_take(&area, MOST_BAR_ROWS), 2), &page.bars);
    page_view_free(&page);
}

const ScreenType list_screen = {
    .contexts = WHERE(IN_LIST), .act = screen_act_on_list, .draw = draw_list};
