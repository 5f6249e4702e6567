/* The list of open tables. */
#include "ui/screens/views.h"

#include "base/numbers.h"
#include "session/game/table_list.h"

enum { NARROW = 70, NAME_COLUMN = 16 };

typedef struct {
    View view;
    int top;
} TableListView;

static void act(View *view, Request request)
{
    Action action = request.action;
    int *selected = &view->activity->selected;
    int count = ((const TableList *)view->activity)->count;
    int step = action_sign(action, ACTION_UP, ACTION_DOWN) +
               action_sign(action, ACTION_SCROLL_UP, ACTION_SCROLL_DOWN);
    *selected =
        clamp_int(action == ACTION_PICK ? request.argument : *selected + step, 0, count - 1);
    if (action != ACTION_PICK && action != ACTION_SELECT)
        return;
    if (count > 0)
        view_send(view, COMMAND_OPEN, 0);
    else
        prompt_open(view->prompt, view->session, PROMPT_TABLE);
}

static void draw_listing(Canvas *canvas, Rect rows, const TableListing *listing, bool selected)
{
    Style style = selected ? canvas_highlight(canvas) : STYLE_PLAIN;
    canvas_fill(canvas, rows, ' ', style);
    int used = canvas_printf(canvas, rows, style, "%s %s", selected ? "▸" : " ", listing->name);
    bool beside = rows.width >= NARROW;
    rect_take(&rows, !beside);
    canvas_paragraph(canvas, rect_indent(rows, beside ? max_int(used + 2, NAME_COLUMN) : 4), 0,
                     style, listing->summary);
}

static void draw(View *view, Canvas *canvas, const Layout *layout, Text *hint)
{
    const TableList *tables = (const TableList *)view->activity;
    int *top = &((TableListView *)view)->top;
    int selected = tables->activity.selected;
    Rect area = layout->body;
    canvas_printf(canvas, rect_take(&area, 2), STYLE_ACCENT, "  Tables");
    int rows = area.width < NARROW ? 5 : 2;
    *top = clamp_int(*top, max_int(0, selected - area.height / rows + 1), selected);
    for (int i = *top; i < tables->count && area.height >= rows; i++) {
        Rect place = rect_take(&area, rows);
        draw_listing(canvas, place, &tables->listings[i], i == selected);
        canvas_add_hotspot(canvas, place, ACTION_PICK, i);
    }
    if (tables->count == 0)
        canvas_paragraph(canvas, rect_indent(area, 2), 0, STYLE_PLAIN,
                         "No table is open. Open one and give it a name. Whoever names the same "
                         "table on this machine plays you, and later arrivals watch.");
    text_add(hint, tables->count ? "Enter takes a free seat or your own, and otherwise watches."
                                 : "Press o to open a table, or n to choose its terms first.");
}

const ViewType table_list_view = {
    .size = sizeof(TableListView), .contexts = IN_TABLES, .act = act, .draw = draw};
