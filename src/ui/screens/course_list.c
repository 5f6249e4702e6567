/* The list of lessons and of the puzzles' themes. */
#include "ui/screens/screen.h"

#include "base/numbers.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"

enum { COLUMN_WIDTH = 38, MOST_COLUMNS = 64 };

/* Each section has columns of its own, and a page is as many columns as fit. */
typedef struct {
    int count, selected;
    Section columns[MOST_COLUMNS];
} Columns;

static Columns make_columns(const PageView *page, int height, int selected_row)
{
    Columns made = {0};
    height = max_int(1, height);
    for (const Section *section = page->sections; section < page->sections + page->section_count;
         section++) {
        int columns = (section->count + height - 1) / height;
        int rows = (section->count + columns - 1) / columns;
        for (int done = 0; done < section->count && made.count < MOST_COLUMNS; done += rows) {
            made.selected = section->first + done <= selected_row ? made.count : made.selected;
            made.columns[made.count++] =
                (Section){.first = section->first + done, min_int(rows, section->count - done)};
        }
    }
    return made;
}

static int row_beside(const PageView *page, int height, int row, int step)
{
    Columns made = make_columns(page, height, row);
    if (made.selected + step < 0 || made.selected + step >= made.count)
        return row;
    Section to = made.columns[made.selected + step];
    return to.first + min_int(row - made.columns[made.selected].first, to.count - 1);
}

/* A pick below zero is of a section's tab. */
static void act(Screen *screen, Session *session, Request request)
{
    int sideways = action_sign(request.action, ACTION_LEFT, ACTION_RIGHT);
    PageView page;
    session_view_page(session, &page);
    if (sideways)
        screen_send(
            session, ACTION_SELECT_ROW,
            row_beside(&page, screen->scroll.page, session_view_front(session).selected, sideways));
    else if (request.action == ACTION_PICK && request.argument < 0)
        screen_send(session, ACTION_SELECT_ROW, page.sections[-1 - request.argument].first);
    else if (screen_choose_row(session, request))
        screen_send(session, ACTION_OPEN, 0);
    page_view_free(&page);
}

static void draw_tabs(const PageView *page, int selected, Canvas *canvas, Rect line)
{
    bool one_column = line.width < 2 * COLUMN_WIDTH;
    for (int index = 0; index < page->section_count; index++) {
        Section section = page->sections[index];
        bool open = selected >= section.first && selected < section.first + section.count;
        line = rect_indent(line, 2);
        int width =
            canvas_printf(canvas, line, open ? STYLE_ACCENT : STYLE_DIM, open ? "[%s]" : "%s",
                          one_column ? section.short_title : section.title);
        canvas_add_hotspot(canvas, (Rect){line.x, line.y, width, 1}, ACTION_PICK, -1 - index);
        line = rect_indent(line, width);
    }
    if (one_column)
        panel_arrows(canvas, line, ACTION_LEFT, ACTION_RIGHT);
}

static void draw_row(const Screen *screen, Canvas *canvas, Rect line, int row, bool selected)
{
    RowView view;
    session_view_row(screen->session, row, &view);
    Style style = list_begin_row(canvas, &line, row, selected, STYLE_PLAIN);
    canvas_printf(canvas, line, style, "%s %s", view.done ? "✓" : " ", view.cells[0].bytes);
    row_view_free(&view);
}

static void draw(const Screen *screen, Canvas *canvas, const Layout *layout, Text *hint)
{
    PageView page = screen_read_page(screen, hint);
    int selected = session_view_front(screen->session).selected;
    Rect area = layout->body;
    draw_tabs(&page, selected, canvas, rect_take(&area, 1));
    rect_take(&area, 1);
    canvas->scroll.page = area.height;
    Columns made = make_columns(&page, area.height, selected);
    int shown = max_int(1, area.width / COLUMN_WIDTH);
    int first = made.selected / shown * shown;
    for (int i = 0; i < shown && first + i < made.count; i++) {
        Section column = made.columns[first + i];
        for (int row = 0; row < column.count; row++) {
            Rect line = {area.x + i * COLUMN_WIDTH, area.y + row,
                         min_int(area.width, COLUMN_WIDTH - 2), 1};
            draw_row(screen, canvas, line, column.first + row, column.first + row == selected);
        }
    }
    page_view_free(&page);
}

const ScreenType course_list_screen = {.act = act, .draw = draw};
