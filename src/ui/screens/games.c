/* The list of saved games. Only the files in view are opened, so its length does not matter. */
#include "ui/screen.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "storage/saved.h"

#include <stdlib.h>

enum { WHEEL_ROWS = 3, NARROW = 60 };

void games_close(Games *games)
{
    for (size_t i = 0; games->summaries && i < games->listings.count; i++)
        free(games->summaries[i]);
    free(games->summaries);
    listings_free(&games->listings);
    *games = (Games){0};
}

void games_open(App *app)
{
    Games *games = &app->games;
    Storage *storage = &app->storage;
    games_close(games);
    lobby_collect();
    for (GameFolder place = FOLDER_UNFINISHED; storage->root.bytes && place <= FOLDER_FINISHED;
         place++)
        game_files_list(storage->root.bytes, place, &games->listings, &storage->notice);
    games->summaries = memory_new(games->listings.count, sizeof(char *));
    app_show(app, &games_screen);
}

static int count_of(const Games *games)
{
    return (int)games->listings.count;
}

static void add_outcome(const Match *match, Text *text)
{
    if (match->phase != PHASE_OVER) {
        text_printf(text, "unfinished, move %d", game_move_number(&match->game));
        return;
    }
    if (match->winner != EMPTY && (match->setup.opponent != OPPONENT_FRIEND || match->at_table))
        text_add(text, match->winner == match->person ? "won, " : "lost, ");
    if (match->winner == EMPTY)
        text_add(text, match->ending == ENDING_VOID ? "no result" : "draw");
    else
        match_abbreviate_result(match, text);
}

static char *summarise(const App *app, int index)
{
    GameFile game_file = listing_file(&app->games.listings.items[index]);
    Match match;
    Error error;
    Text text = {0};
    if (storage_load(&app->storage, &game_file, &match, &error)) {
        Text opponent = {0};
        int size = match.game.board.size;
        match_name_opponent(&match, &opponent);
        text_printf(&text, "%-10s  %2dx%-2d  %-15.24s  ", match.date, size, size, opponent.bytes);
        add_outcome(&match, &text);
        text_free(&opponent);
        match_free(&match);
    } else {
        text_printf(&text, "unreadable: %s", game_file.name);
    }
    return text.bytes;
}

static bool load_selected(App *app, GameFile *game_file, Match *match)
{
    Error error;
    if (count_of(&app->games) == 0)
        return false;
    *game_file = listing_file(&app->games.listings.items[app->games.selected]);
    if (storage_load(&app->storage, game_file, match, &error))
        return true;
    app_warn(app, "%s", error.text);
    return false;
}

static void open_selected(App *app, Action action)
{
    GameFile game_file;
    Match match;
    if (!load_selected(app, &game_file, &match))
        return;
    if (action == ACTION_REPLAY || action == ACTION_REVIEW || match.phase == PHASE_OVER) {
        if (action == ACTION_REVIEW)
            review_screen_open_match(app, &match);
        else
            viewer_open_match(app, &match);
        match_free(&match);
        return;
    }
    if (!app_has_room(app)) {
        match_free(&match);
        return;
    }
    /* The game in memory is the same one, and may be ahead of the disk. */
    if (app->storage.trouble.text[0] && storage_is_current(&app->storage, &game_file))
        match_free(&match);
    else
        game_screen_adopt(app, &match, &game_file);
    app_show(app, &game_screen);
}

static void delete_selected(App *app)
{
    Games *games = &app->games;
    if (count_of(games) == 0 ||
        !app_confirm(app, ACTION_DELETE, "Delete this game for good? Press x again to confirm."))
        return;
    GameFile game_file = listing_file(&games->listings.items[games->selected]);
    Error error;
    if (!game_file_delete(app->storage.root.bytes, &game_file, &error)) {
        app_warn(app, "Not deleted: %s", error.text);
        return;
    }
    if (app->sitting.loaded && storage_is_current(&app->storage, &game_file)) {
        match_free(&app->sitting.match);
        app->sitting.loaded = false;
    }
    Games old = *games;
    games_open(app);
    games->selected = clamp_int(old.selected, 0, count_of(games) - 1);
    games->top = old.top;
    app_say(app, "Deleted.");
}

static int step_of(const Games *games, Action action)
{
    switch (action) {
    case ACTION_UP:
    case ACTION_DOWN:
        return action == ACTION_UP ? -1 : 1;
    case ACTION_SCROLL_UP:
    case ACTION_SCROLL_DOWN:
        return action == ACTION_SCROLL_UP ? -WHEEL_ROWS : WHEEL_ROWS;
    case ACTION_PAGE_UP:
    case ACTION_PAGE_DOWN:
        return action == ACTION_PAGE_UP ? -games->page : games->page;
    case ACTION_FIRST:
    case ACTION_LAST:
        return action == ACTION_FIRST ? -count_of(games) : count_of(games);
    default:
        return 0;
    }
}

static void act(App *app, Action action, int argument)
{
    Games *games = &app->games;
    if (action == ACTION_PICK && argument != games->selected)
        games->selected = argument;
    else if (action == ACTION_PICK || action == ACTION_SELECT || action == ACTION_REPLAY ||
             action == ACTION_REVIEW)
        open_selected(app, action);
    else if (action == ACTION_DELETE)
        delete_selected(app);
    else if (action == ACTION_BACK)
        app_open_menu(app);
    else
        games->selected =
            clamp_int(games->selected + step_of(games, action), 0, count_of(games) - 1);
}

static void draw_heading(const Games *games, Canvas *canvas, Rect line)
{
    line = rect_indent(line, canvas_printf(canvas, line, STYLE_ACCENT, "  Saved games  "));
    if (count_of(games) > 0)
        line = rect_indent(line, canvas_printf(canvas, line, STYLE_DIM, "%d of %d  ",
                                               games->selected + 1, count_of(games)));
    if (count_of(games) > games->page)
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

static void draw(App *app, Canvas *canvas, const Layout *layout, Text *hint)
{
    Games *games = &app->games;
    Rect area = layout->body;
    Rect heading = rect_take(&area, 2);
    games->page = area.height;
    games->top =
        clamp_int(games->top, max_int(0, games->selected - games->page + 1), games->selected);
    draw_heading(games, canvas, rect_take(&heading, 1));
    for (int index = games->top; index < count_of(games) && area.height > 0; index++) {
        Rect line = rect_take(&area, 1);
        if (!games->summaries[index])
            games->summaries[index] = summarise(app, index);
        draw_row(canvas, line, games->summaries[index], index == games->selected);
        canvas_add_hotspot(canvas, line, ACTION_PICK, index);
    }
    text_add(hint, count_of(games)
                       ? "Enter continues an unfinished game, and replays a finished one."
                       : "No games yet. Every game is saved here as you play.");
}

static Contexts contexts(const App *app)
{
    (void)app;
    return IN_GAMES;
}

static bool export_sgf(App *app, Text *sgf)
{
    GameFile game_file;
    Match match;
    if (!load_selected(app, &game_file, &match))
        return false;
    saved_write(&match, SAVED_FOR_OTHERS, sgf);
    match_free(&match);
    return true;
}

const Screen games_screen = {
    .contexts = contexts, .act = act, .draw = draw, .export_sgf = export_sgf};
