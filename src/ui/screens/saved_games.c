/* The list of saved games. */
#include "ui/screens/views.h"

#include "base/numbers.h"
#include "session/saved_games.h"
#include "ui/widgets/panel.h"

enum { WHEEL_ROWS = 3, NARROW = 60 };

typedef struct {
    View view;
    int top, page;
} SavedGamesView;

static void act(View *view, Request request)
{
    Action action = request.action;
    int *selected = &view->activity->selected;
    int count = saved_games_count((const SavedGames *)view->activity);
    int step =
        action_sign(action, ACTION_UP, ACTION_DOWN) +
        WHEEL_ROWS * action_sign(action, ACTION_SCROLL_UP, ACTION_SCROLL_DOWN) +
        ((SavedGamesView *)view)->page * action_sign(action, ACTION_PAGE_UP, ACTION_PAGE_DOWN) +
        count * action_sign(action, ACTION_FIRST, ACTION_LAST);
    if (action == ACTION_PICK && request.argument == *selected)
        view_send(view, COMMAND_OPEN, 0);
    else
        *selected =
            clamp_int(action == ACTION_PICK ? request.argument : *selected + step, 0, count - 1);
}

static void draw_heading(Canvas *canvas, Rect line, int selected, int count, int page)
{
    line = rect_indent(line, canvas_printf(canvas, line, STYLE_ACCENT, "  Saved games  "));
    if (count > 0)
        line = rect_indent(
            line, canvas_printf(canvas, line, STYLE_DIM, "%d of %d  ", selected + 1, count));
    if (count > page)
        panel_arrows(canvas, line, ACTION_PAGE_UP, ACTION_PAGE_DOWN);
}

/* A narrow window has no room for the columns' padding. */
static void draw_row(Canvas *canvas, Rect line, const char *text, bool selected)
{
    Text row = {0};
    text_add(&row, selected ? "▸ " : "  ");
    for (const char *at = text; *at; at++)
        if (line.width >= NARROW || *at != ' ' || at[1] != ' ')
            text_add_char(&row, *at);
    Style style = selected ? canvas_highlight(canvas) : STYLE_PLAIN;
    canvas_fill(canvas, line, ' ', style);
    canvas_printf(canvas, line, style, "%s", row.bytes);
    text_free(&row);
}

static void draw(View *view, Canvas *canvas, const Layout *layout, Text *hint)
{
    SavedGamesView *list = (SavedGamesView *)view;
    SavedGames *games = (SavedGames *)view->activity;
    int selected = games->activity.selected;
    int count = saved_games_count(games);
    Rect area = layout->body;
    Rect heading = rect_take(&area, 2);
    list->page = area.height;
    list->top = clamp_int(list->top, max_int(0, selected - list->page + 1), selected);
    draw_heading(canvas, rect_take(&heading, 1), selected, count, list->page);
    for (int row = list->top; row < count && area.height > 0; row++) {
        Rect line = rect_take(&area, 1);
        draw_row(canvas, line, saved_games_summary(games, row), row == selected);
        canvas_add_hotspot(canvas, line, ACTION_PICK, row);
    }
    text_add(hint, count ? "Enter continues an unfinished game, and replays a finished one."
                         : "No games yet. Every game is saved here as you play.");
}

const ViewType saved_games_view = {
    .size = sizeof(SavedGamesView), .contexts = IN_GAMES, .act = act, .draw = draw};
