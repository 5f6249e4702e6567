/* The list of saved games. */
#include "ui/screens/views.h"

#include "session/game/saved_games.h"
#include "ui/widgets/list.h"

enum { NARROW = 60 };

typedef struct {
    View view;
    ListPlace place;
} SavedGamesView;

static void act(View *view, Request request)
{
    if (list_act(&((SavedGamesView *)view)->place, &view->activity->selected,
                 saved_games_count((const SavedGames *)view->activity), request))
        view_send(view, COMMAND_OPEN, 0);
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
    ListPlace *place = &((SavedGamesView *)view)->place;
    SavedGames *games = (SavedGames *)view->activity;
    int selected = games->activity.selected;
    int count = saved_games_count(games);
    Rect area = layout->body;
    Rect heading = rect_take(&area, 2);
    list_scroll(place, selected, area.height);
    list_draw_heading(place, canvas, rect_take(&heading, 1), "Saved games", selected, count);
    for (int row = place->top; row < count && area.height > 0; row++) {
        Rect line = rect_take(&area, 1);
        draw_row(canvas, line, saved_games_summary(games, row), row == selected);
        canvas_add_hotspot(canvas, line, ACTION_PICK, row);
    }
    text_add(hint, count ? "Enter continues an unfinished game, and replays a finished one."
                         : "No games yet. Every game is saved here as you play.");
}

const ViewType saved_games_view = {
    .size = sizeof(SavedGamesView), .contexts = IN_GAMES, .act = act, .draw = draw};
