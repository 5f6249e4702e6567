/* The list of lessons and of the puzzles' themes. */
#include "ui/screens/views.h"

#include "base/numbers.h"
#include "session/learn/course_list.h"
#include "ui/widgets/panel.h"

enum { COLUMN_WIDTH = 38 };

typedef struct {
    View view;
    int top, column_rows;
} CourseListView;

static void act(View *view, Request request)
{
    Action action = request.action;
    Activity *list = view->activity;
    int step =
        action_sign(action, ACTION_UP, ACTION_DOWN) +
        action_sign(action, ACTION_SCROLL_UP, ACTION_SCROLL_DOWN) +
        ((CourseListView *)view)->column_rows * action_sign(action, ACTION_LEFT, ACTION_RIGHT);
    list->selected = clamp_int(action == ACTION_PICK ? request.argument : list->selected + step, 0,
                               course_list_count(list) - 1);
    if (action == ACTION_PICK)
        view_send(view, COMMAND_OPEN, 0);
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
    CourseListView *self = (CourseListView *)view;
    const Activity *list = view->activity;
    Rect area = layout->body;
    int count = course_list_count(list);
    Rect heading = rect_take(&area, 1);
    rect_take(&area, 1);
    bool halves = area.width >= 2 * COLUMN_WIDTH && 2 * area.height >= count;
    self->column_rows = halves ? (count + 1) / 2 : area.height;
    self->top = halves ? 0
                       : clamp_int(self->top, max_int(0, list->selected - area.height + 1),
                                   min_int(list->selected, max_int(0, count - area.height)));
    heading =
        rect_indent(heading, canvas_printf(canvas, heading, STYLE_ACCENT, "  Learn to play  "));
    if (!halves && count > area.height)
        panel_arrows(canvas, heading, ACTION_LEFT, ACTION_RIGHT);

    for (int i = 0; i < (halves ? count : area.height) && self->top + i < count; i++) {
        Rect line = {area.x + i / self->column_rows * COLUMN_WIDTH, area.y + i % self->column_rows,
                     min_int(area.width, COLUMN_WIDTH - 2), 1};
        draw_row(list, canvas, line, self->top + i);
    }
    text_add(hint, list->selected < course_list_lesson_count(list)
                       ? "Each lesson takes a minute or two. Take them in order."
                       : "Puzzles start easy and get harder. One that you miss comes back later.");
}

const ViewType course_list_view = {
    .size = sizeof(CourseListView), .contexts = IN_LESSONS, .act = act, .draw = draw};
