/* The list of open tables. */
#include "base/numbers.h"
#include "ui/screen.h"

#include <stdlib.h>
#include <string.h>

#define LIST_INTERVAL 1.0

enum { NARROW = 70, NAME_COLUMN = 16 };

static void list(App *app)
{
    Tables *tables = &app->tables;
    Tables old = *tables;
    Lobby lobby;
    Error error;
    tables->notices = NULL;
    tables->count = 0;
    tables->listed_at = clock_now();
    if (lobby_open(&lobby, &error)) {
        tables->count = (int)lobby_list(&lobby, &tables->notices);
        lobby_close(&lobby);
    } else if (app->message.length == 0) {
        app_warn(app, "%s", error.text);
    }
    for (int i = 0; old.selected < old.count && i < tables->count; i++)
        if (strcmp(tables->notices[i].name, old.notices[old.selected].name) == 0)
            tables->selected = i;
    tables->selected = clamp_int(tables->selected, 0, tables->count - 1);
    free(old.notices);
    app->drifted = true;
}

void app_open_tables(App *app)
{
    app_show(app, &tables_screen);
    list(app);
}

void tables_open_named(App *app, const char *name)
{
    Error error;
    Setup setup = app->menu.setup;
    setup.given[SETUP_COLOR] = false;
    if (!app_open_table(app, name, &setup, &error))
        app_warn(app, "No table: %s", error.text);
}

static void act(App *app, Action action, int argument)
{
    Tables *tables = &app->tables;
    int step = (action == ACTION_DOWN || action == ACTION_SCROLL_DOWN) -
               (action == ACTION_UP || action == ACTION_SCROLL_UP);
    tables->selected =
        clamp_int(action == ACTION_PICK ? argument : tables->selected + step, 0, tables->count - 1);
    bool chooses = action == ACTION_PICK || action == ACTION_SELECT;
    if (chooses && tables->count > 0)
        tables_open_named(app, tables->notices[tables->selected].name);
    else if (chooses || action == ACTION_OPEN_TABLE)
        prompt_open(app, PROMPT_TABLE);
    else if (action == ACTION_BACK)
        app_open_menu(app);
}

static void draw_notice(Canvas *canvas, Rect rows, const TableListing *notice, bool selected)
{
    Style style = selected ? canvas_highlight(canvas) : STYLE_PLAIN;
    canvas_fill(canvas, rows, ' ', style);
    int used = canvas_printf(canvas, rows, style, "%s %s", selected ? "▸" : " ", notice->name);
    bool beside = rows.height == 1;
    rect_take(&rows, !beside);
    canvas_paragraph(canvas, rect_indent(rows, beside ? max_int(used + 2, NAME_COLUMN) : 4), 0,
                     style, notice->summary);
}

static void draw(App *app, Canvas *canvas, const Layout *layout, Text *hint)
{
    Tables *tables = &app->tables;
    Rect area = layout->body;
    canvas_printf(canvas, rect_take(&area, 2), STYLE_ACCENT, "  Tables");
    int rows = area.width < NARROW ? 3 : 1;
    tables->top = clamp_int(tables->top, max_int(0, tables->selected - area.height / rows + 1),
                            tables->selected);
    for (int i = tables->top; i < tables->count && area.height >= rows; i++) {
        Rect place = rect_take(&area, rows);
        draw_notice(canvas, place, &tables->notices[i], i == tables->selected);
        canvas_add_hotspot(canvas, place, ACTION_PICK, i);
    }
    if (tables->count == 0)
        canvas_paragraph(canvas, rect_indent(area, 2), 0, STYLE_PLAIN,
                         "No table is open. Open one and give it a name. Whoever names the same "
                         "table on this machine plays you, and later arrivals watch.");
    text_add(hint, tables->count ? "Enter takes a free seat or your own, and otherwise watches."
                                 : "Press o to open a table with the menu's choices.");
}

static Contexts contexts(const App *app)
{
    (void)app;
    return IN_TABLES;
}

static Wait wait(const App *app)
{
    return (Wait){app->tables.listed_at + LIST_INTERVAL, -1};
}

static void work(App *app, Seconds until)
{
    (void)until;
    if (clock_now() >= wait(app).deadline)
        list(app);
}

const Screen tables_screen = {
    .contexts = contexts, .act = act, .draw = draw, .work = work, .wait = wait};
