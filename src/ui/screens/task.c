/* A lesson, a puzzle or a problem. */
#include "ui/screens/screen.h"

#include "ui/widgets/panel.h"

enum { SCROLL_ROWS = 2 };

static void act(Screen *screen, Session *session, Request request)
{
    screen->scroll.top += SCROLL_ROWS * action_scrolls(request.action);
    screen_act_on_board(screen, session, request, true);
}

static void draw(const Screen *screen, Canvas *canvas, const Layout *layout, Text *hint)
{
    PageView page = screen_read_page(screen, hint);
    Rect area = layout->panel;
    Rect line = rect_take(&area, 1);
    screen_draw_board(screen, canvas, layout);
    int used = canvas_printf(canvas, line, STYLE_ACCENT, "%s  ", text_string(&page.title));
    line = layout->compact ? rect_indent(line, used) : rect_take(&area, 1);
    canvas_printf(canvas, line, STYLE_DIM, "%s", text_string(&page.subtitle));
    if (!layout->compact && page.source.length > 0)
        canvas_printf(canvas, rect_take(&area, 1), STYLE_DIM, "%s", page.source.bytes);
    if (!layout->compact)
        panel_rule(canvas, &area);
    panel_scroll(canvas, area, text_string(&page.text));
    page_view_free(&page);
}

const ScreenType task_screen = {
    .contexts = WHERE(IN_TASK), .act = act, .draw = draw, .wordy = true};
