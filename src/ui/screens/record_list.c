/* The games of a folder or a file, which typing searches. */
#include "ui/screens/screen.h"

#include "ui/widgets/list.h"

enum { WIDE = 70, DATE_WIDTH = 11, RESULT_WIDTH = 8 };

static bool type(Screen *screen, Session *session, Key key)
{
    (void)screen;
    PageView page;
    session_view_page(session, &page);
    Text *query = &page.subtitle;
    bool printable =
        key < PRESS_UP && rune_is_printable(key) &&
        (query->length > 0 ||
         request_for_key(&(Contexts){.has[IN_RECORD_LIST] = true}, key).action == ACTION_NONE);
    bool clears = key == PRESS_CLEAR_LINE || (key == PRESS_ESCAPE && query->length > 0);
    bool edits = printable || clears || key == PRESS_BACKSPACE;
    if (printable)
        utf8_add(query, key);
    else if (query->length > 0)
        text_cut(query, clears ? 0 : utf8_start_of(query, query->length - 1));
    if (edits)
        session_do(session, (Command){.action = ACTION_SEARCH, .text = query->bytes});
    page_view_free(&page);
    return edits;
}

/* A narrow window has only the players and the result. */
static void draw_cells(Canvas *canvas, Rect line, Style style, bool names_files,
                       const char *const cells[ROW_CELLS])
{
    bool wide = line.width >= WIDE;
    int widths[ROW_CELLS] = {[COLUMN_DATE] = wide ? DATE_WIDTH : 0, [COLUMN_RESULT] = RESULT_WIDTH};
    int rest = line.width - widths[COLUMN_DATE] - RESULT_WIDTH;
    widths[COLUMN_NAME] = !wide ? 0 : names_files ? rest / 3 : RESULT_WIDTH;
    widths[COLUMN_BLACK] = widths[COLUMN_WHITE] = (rest - widths[COLUMN_NAME]) / 2;
    for (int column = 0; column < ROW_CELLS; column++) {
        canvas_text(canvas, line.x, line.y, widths[column] - 1, style, cells[column]);
        line = rect_indent(line, widths[column]);
    }
}

/* Where there are no players, the name takes their place. */
static void draw_row(Canvas *canvas, Rect line, Style style, bool names_files, const RowView *view)
{
    const char *cells[ROW_CELLS];
    for (int column = 0; column < ROW_CELLS; column++)
        cells[column] = text_string(&view->cells[column]);
    if (cells[COLUMN_BLACK][0] || cells[COLUMN_WHITE][0])
        draw_cells(canvas, line, style, names_files, cells);
    else
        canvas_printf(canvas, line, style,
                      view->unreadable ? "%s  (unreadable)  %s  %s" : "%s  %s  %s",
                      cells[COLUMN_NAME], cells[COLUMN_DATE], cells[COLUMN_RESULT]);
}

static void draw(const Screen *screen, Canvas *canvas, const Layout *layout, Text *hint)
{
    PageView page = screen_read_page(screen, hint);
    ActivityView list = session_view_front(screen->session);
    Rect area = layout->body;
    Rect heading = rect_take(&area, 1);
    canvas_printf(canvas, rect_take(&area, 1), STYLE_BOLD, "  Search: %s_", page.subtitle.bytes);
    draw_cells(canvas, rect_indent(rect_take(&area, 1), 2), STYLE_DIM, page.names_files,
               page.columns);
    int top = list_scroll(canvas, &list, area.height);
    list_draw_heading(canvas, heading, page.title.bytes, &list);
    for (int row = top; row < list.rows && area.height > 0; row++) {
        RowView view;
        Rect line = rect_take(&area, 1);
        session_view_row(screen->session, row, &view);
        Style style = list_begin_row(canvas, &line, row, row == list.selected,
                                     view.unreadable ? STYLE_DIM : STYLE_PLAIN);
        draw_row(canvas, line, style, page.names_files, &view);
        row_view_free(&view);
    }
    page_view_free(&page);
}

const ScreenType record_list_screen = {.type = type, .act = screen_act_on_list, .draw = draw};
