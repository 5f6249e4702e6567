/* The list of lessons and of the puzzles' themes. */
#include "ui/screens/views.h"

#include "base/numbers.h"
#include "session/learn/course_list.h"
#include "ui/widgets/panel.h"

enum { COLUMN_WIDTH = 38, MOST_COLUMNS = 64 };

/* Each section has columns of its own, and a page is as many columns as fit. */
typedef struct {
    View view;
    int column_count;
    CourseSection columns[MOST_COLUMNS];
} CourseListView;

static int selected_column(const CourseListView *self)
{
    int column = 0;
    while (column + 1 < self->column_count &&
           self->columns[column + 1].first <= self->view.activity->selected)
        column++;
    return column;
}

static void move_sideways(CourseListView *self, int step)
{
    Activity *list = self->view.activity;
    int from = selected_column(self);
    if (from + step < 0 || from + step >= self->column_count)
        return;
    CourseSection to = self->columns[from + step];
    list->selected = to.first + min_int(list->selected - self->columns[from].first, to.count - 1);
}

/* A pick below zero is of a section's tab. */
static void act(View *view, Request request)
{
    Action action = request.action;
    Activity *list = view->activity;
    int step = action_sign(action, ACTION_UP, ACTION_DOWN) +
               action_sign(action, ACTION_SCROLL_UP, ACTION_SCROLL_DOWN);
    list->selected = clamp_int(list->selected + step, 0, course_list_count(list) - 1);
    move_sideways((CourseListView *)view, action_sign(action, ACTION_LEFT, ACTION_RIGHT));
    if (action == ACTION_PICK && request.argument < 0) {
        list->selected = course_list_section(list, -1 - request.argument).first;
    } else if (action == ACTION_PICK) {
        list->selected = request.argument;
        view_send(view, COMMAND_OPEN, 0);
    }
}

static void make_columns(CourseListView *self, int height)
{
    self->column_count = 0;
    for (int index = 0; index < COURSE_SECTIONS; index++) {
        CourseSection section = course_list_section(self->view.activity, index);
        int columns = (section.count + height - 1) / height;
        int rows = (section.count + columns - 1) / columns;
        for (int done = 0; done < section.count && self->column_count < MOST_COLUMNS; done += rows)
            self->columns[self->column_count++] = (CourseSection){
                section.title, section.first + done, min_int(rows, section.count - done)};
    }
}

static void draw_tabs(const Activity *list, Canvas *canvas, Rect line)
{
    bool one_column = line.width < 2 * COLUMN_WIDTH;
    for (int index = 0; index < COURSE_SECTIONS; index++) {
        CourseSection section = course_list_section(list, index);
        bool open =
            list->selected >= section.first && list->selected < section.first + section.count;
        line = rect_indent(line, 2);
        int width =
            canvas_printf(canvas, line, open ? STYLE_ACCENT : STYLE_DIM, open ? "[%.*s]" : "%.*s",
                          (int)strcspn(section.title, one_column ? " " : ""), section.title);
        canvas_add_hotspot(canvas, (Rect){line.x, line.y, width, 1}, ACTION_PICK, -1 - index);
        line = rect_indent(line, width);
    }
    if (one_column)
        panel_arrows(canvas, line, ACTION_LEFT, ACTION_RIGHT);
}

static void draw_row(const Activity *list, Canvas *canvas, Rect line, int row)
{
    Text title = {0};
    bool done = course_list_describe(list, row, &title);
    bool selected = row == list->selected;
    Style style = selected ? canvas_highlight(canvas) : STYLE_PLAIN;
    canvas_fill(canvas, line, ' ', style);
    canvas_printf(canvas, line, style, "%s %s %s", selected ? "▸" : " ", done ? "✓" : " ",
                  title.bytes);
    canvas_add_hotspot(canvas, line, ACTION_PICK, row);
    text_free(&title);
}

static void draw(View *view, Canvas *canvas, const Layout *layout, Text *hint)
{
    static const char *const hints[COURSE_SECTIONS] = {
        "Each lesson takes a minute or two. Take them in order.",
        "For players from 15k on: the whole board, from opening to endgame.",
        "Puzzles are chosen for your level. One that you miss comes back later."};
    CourseListView *self = (CourseListView *)view;
    const Activity *list = view->activity;
    Rect area = layout->body;
    draw_tabs(list, canvas, rect_take(&area, 1));
    rect_take(&area, 1);
    make_columns(self, max_int(1, area.height));
    int shown = max_int(1, area.width / COLUMN_WIDTH);
    int first = selected_column(self) / shown * shown;
    for (int i = 0; i < shown && first + i < self->column_count; i++) {
        CourseSection column = self->columns[first + i];
        for (int row = 0; row < column.count; row++) {
            Rect line = {area.x + i * COLUMN_WIDTH, area.y + row,
                         min_int(area.width, COLUMN_WIDTH - 2), 1};
            draw_row(list, canvas, line, column.first + row);
        }
    }
    for (int index = 0; index < COURSE_SECTIONS; index++) {
        CourseSection section = course_list_section(list, index);
        if (section.title == self->columns[selected_column(self)].title)
            text_add(hint, hints[index]);
    }
}

const ViewType course_list_view = {
    .size = sizeof(CourseListView), .contexts = IN_LESSONS, .act = act, .draw = draw};
