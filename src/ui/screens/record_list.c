/* The games of a folder or a file, which typing searches. */
#include "ui/screens/views.h"

#include "base/numbers.h"
#include "session/navigation.h"
#include "session/study/record_list.h"
#include "ui/widgets/list.h"

enum { WIDE = 70, DATE_WIDTH = 11, RESULT_WIDTH = 8 };

typedef struct {
    View view;
    ListPlace place;
} RecordListView;

static void search(View *view, const char *query)
{
    session_do(view->session, (Command){.kind = COMMAND_SEARCH, .text = query});
}

static bool type(View *view, Key key)
{
    const RecordList *list = (const RecordList *)view->activity;
    bool printable =
        key < PRESS_UP && rune_is_printable(key) && (key != '?' || list->query.length > 0);
    bool clears = key == PRESS_CLEAR_LINE || (key == PRESS_ESCAPE && list->query.length > 0);
    if (!printable && !clears && key != PRESS_BACKSPACE)
        return false;
    Text query = {0};
    text_add(&query, clears ? "" : text_string(&list->query));
    if (printable)
        utf8_add(&query, key);
    else if (query.length > 0)
        text_cut(&query, utf8_start_of(&query, query.length - 1));
    search(view, query.bytes);
    text_free(&query);
    return true;
}

static void act(View *view, Request request)
{
    const RecordList *list = (const RecordList *)view->activity;
    if (list_act(&((RecordListView *)view)->place, &view->activity->selected,
                 (int)list->match_count, request))
        view_send(view, COMMAND_OPEN, 0);
}

/* A narrow window has only the players and the result, or the name where there are no players. */
static void find_widths(const RecordList *list, int width, int widths[RECORD_COLUMNS])
{
    bool wide = width >= WIDE;
    widths[COLUMN_DATE] = wide ? DATE_WIDTH : 0;
    widths[COLUMN_RESULT] = RESULT_WIDTH;
    int rest = width - widths[COLUMN_DATE] - RESULT_WIDTH;
    widths[COLUMN_NAME] = !wide ? 0 : list->is_folder ? rest / 3 : RESULT_WIDTH;
    widths[COLUMN_BLACK] = widths[COLUMN_WHITE] = (rest - widths[COLUMN_NAME]) / 2;
}

static void draw_row(const RecordList *list, Canvas *canvas, Rect line, int match)
{
    const RecordRow *row = record_list_match(list, match);
    bool selected = match == list->activity.selected;
    Style style = selected                      ? canvas_highlight(canvas)
                  : row->kind == ROW_UNREADABLE ? STYLE_DIM
                                                : STYLE_PLAIN;
    Text cells[RECORD_COLUMNS] = {{0}};
    int widths[RECORD_COLUMNS];
    canvas_fill(canvas, line, ' ', style);
    canvas_add_hotspot(canvas, line, ACTION_PICK, match);
    line = rect_indent(line, canvas_printf(canvas, line, style, "%s ", selected ? "▸" : " "));
    find_widths(list, line.width, widths);
    for (RecordColumn column = COLUMN_BLACK; column <= COLUMN_NAME; column++)
        record_list_add_column(list, row, column, &cells[column]);
    if (cells[COLUMN_BLACK].length + cells[COLUMN_WHITE].length == 0) {
        canvas_printf(canvas, line, style, "%s%s  %s  %s", cells[COLUMN_NAME].bytes,
                      row->kind == ROW_UNREADABLE ? "  (unreadable)" : "", cells[COLUMN_DATE].bytes,
                      cells[COLUMN_RESULT].bytes);
    } else {
        for (RecordColumn column = COLUMN_BLACK; column <= COLUMN_NAME; column++) {
            canvas_text(canvas, line.x, line.y, widths[column] - 1, style, cells[column].bytes);
            line = rect_indent(line, widths[column]);
        }
    }
    for (RecordColumn column = COLUMN_BLACK; column <= COLUMN_NAME; column++)
        text_free(&cells[column]);
}

static void draw_titles(const RecordList *list, Canvas *canvas, Rect line)
{
    int widths[RECORD_COLUMNS];
    const char *const titles[RECORD_COLUMNS] = {"Black", "White", "Date", "Result",
                                                list->is_folder ? "File" : "Game"};
    find_widths(list, line.width, widths);
    for (RecordColumn column = COLUMN_BLACK; column <= COLUMN_NAME; column++) {
        canvas_text(canvas, line.x, line.y, widths[column] - 1, STYLE_DIM, titles[column]);
        line = rect_indent(line, widths[column]);
    }
}

static void draw(View *view, Canvas *canvas, const Layout *layout, Text *hint)
{
    const RecordList *list = (const RecordList *)view->activity;
    ListPlace *place = &((RecordListView *)view)->place;
    const char *name = path_last_part(list->path.bytes);
    int count = (int)list->match_count;
    Rect area = layout->body;
    Rect heading = rect_take(&area, 1);
    canvas_printf(canvas, rect_take(&area, 1), STYLE_BOLD, "  Search: %s_",
                  text_string(&list->query));
    draw_titles(list, canvas, rect_indent(rect_take(&area, 1), 2));
    list_scroll(place, list->activity.selected, area.height);
    list_draw_heading(place, canvas, heading, name[0] ? name : "/", list->activity.selected, count);
    for (int match = place->top; match < count && area.height > 0; match++)
        draw_row(list, canvas, rect_take(&area, 1), match);
    if (record_list_is_reading(list))
        text_printf(hint, "Reading: %zu of %zu files.", list->entries_read, list->folder.count);
    else if (count == 0)
        text_add(hint, record_list_has_path(list) ? "Enter opens this path." : "Nothing matches.");
    else
        text_add(hint, "Type to search, or type a path that starts with / or ~.");
}

const ViewType record_list_view = {.size = sizeof(RecordListView),
                                   .contexts = IN_RECORD_LIST,
                                   .type = type,
                                   .act = act,
                                   .draw = draw};
