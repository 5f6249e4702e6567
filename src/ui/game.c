/* The screen on which a match is played and counted. */
#include "ui/screen.h"

#include "play/saved.h"
#include "ui/goban.h"
#include "ui/panel.h"

void game_screen_adopt(App *app, const Match *match, const Slot *slot)
{
    Table *table = &app->table;
    if (table->loaded)
        match_free(&table->match);
    table->loaded = true;
    table->match = *match;
    table->kept_revision = match->revision;
    table->cursor = point_at(match->game.board.size / 2, match->game.board.size / 2);
    table->tapped = NO_POINT;
    driver_reset(&table->driver);
    library_begin(&app->library, slot);
}

void app_start_game(App *app, const Setup *setup)
{
    Match match;
    match_start(&match, setup, &app->rng);
    app_remember(app, setup);
    if (app->table.loaded)
        app->table.driver.computer->seed = rng_next(&app->rng);
    game_screen_adopt(app, &match, NULL);
    app_show(app, &game_screen);
}

void game_screen_keep(App *app)
{
    Table *table = &app->table;
    if (!table->loaded || table->kept_revision == table->match.revision)
        return;
    bool was_saved = !app->library.trouble.text[0];
    library_keep(&app->library, &table->match);
    table->kept_revision = table->match.revision;
    table->tapped = NO_POINT;
    app->dirty = true;
    if (was_saved && app->library.trouble.text[0])
        app_warn(app, "The game is not being saved: %s", app->library.trouble.text);
}

void game_screen_work(App *app, Seconds until)
{
    Table *table = &app->table;
    Job job = table->driver.job;
    uint32_t revision = table->match.revision;
    driver_work(&table->driver, &table->match, until);
    app->dirty |= job != table->driver.job;
    /* "White is thinking" and the like are out of date now, but a warning must still be read. */
    if (revision != table->match.revision && !app->alarming)
        text_cut(&app->message, 0);
}

bool game_screen_suggestion(const App *app, Setup *setup, Text *reason)
{
    const Match *match = &app->table.match;
    Result result;
    *setup = match->setup;
    return result_of(match, &result) && results_suggest(&app->library.results, setup, reason);
}

static Contexts contexts(const App *app)
{
    const Table *table = &app->table;
    if (table->match.phase == PHASE_COUNTING)
        return IN_COUNT;
    if (table->match.phase == PHASE_PLAYING) {
        bool trouble = table->driver.failure.text[0] || game_engine_is_slow(&table->driver);
        return IN_PLAY | (trouble ? WITH_ENGINE_TROUBLE : 0);
    }
    Setup setup;
    Text reason = {0};
    bool suggests = game_screen_suggestion(app, &setup, &reason);
    text_free(&reason);
    return IN_RESULT | (suggests ? WITH_SUGGESTION : 0);
}

static bool is_persons_turn(const Match *match)
{
    return match->phase == PHASE_PLAYING && match_is_person(match, match->game.board.to_move);
}

static void mark(App *app, Point point)
{
    Match *match = &app->table.match;
    if (!match->marked)
        app_say(app, "One moment: finding the dead stones.");
    else if (!is_stone(board_at(&match->game.board, point)))
        app_say(app, "Choose a stone to mark its group dead or alive, or press c to count.");
    else
        match_flip(match, point);
}

static void play(App *app, Point point)
{
    Match *match = &app->table.match;
    Error why;
    if (point != PASS)
        app->table.cursor = point;
    if (match->phase == PHASE_COUNTING)
        mark(app, point);
    else if (match->phase == PHASE_OVER)
        return;
    else if (!is_persons_turn(match))
        app_say(app, "It is %s's turn.", color_name(match->game.board.to_move));
    else if (!match_play(match, point, &why))
        app_warn(app, "%s", why.text);
}

static void tap(App *app, Point point)
{
    Table *table = &app->table;
    if (!app->settings.toggles[TOGGLE_TAP_TWICE] || !is_persons_turn(&table->match) ||
        table->tapped == point) {
        play(app, point);
        return;
    }
    table->tapped = table->cursor = point;
    app_say(app, "Tap %s again to play there.", point_name(point).text);
}

static void count(App *app)
{
    Match *match = &app->table.match;
    if (match->phase == PHASE_PLAYING) {
        app_say(app, "The count begins when both players pass. Press t for an estimate now.");
        return;
    }
    /* A press that beats the guess of dead stones waits for it, which takes under a second. */
    while (!match->marked)
        driver_work(&app->table.driver, match, NEVER);
    match_accept_count(match);
}

static void resign(App *app)
{
    Match *match = &app->table.match;
    Color color = is_persons_turn(match) || match->setup.opponent == OPPONENT_FRIEND
                      ? match->game.board.to_move
                      : match->person;
    if (app_confirm(app, ACTION_RESIGN,
                    color == BLACK ? "Resign for Black? Press r again to confirm."
                                   : "Resign for White? Press r again to confirm."))
        match_resign(match, color);
}

static void play_suggested(App *app)
{
    Setup setup;
    Text reason = {0};
    if (game_screen_suggestion(app, &setup, &reason)) {
        app_start_game(app, &setup);
    }
    text_free(&reason);
}

static void act(App *app, Action action, int argument)
{
    Table *table = &app->table;
    switch (action) {
    case ACTION_HOVER:
        app->dirty |= table->cursor != argument;
        table->cursor = argument;
        break;
    case ACTION_TAP:
        tap(app, argument);
        break;
    case ACTION_PLAY:
        play(app, argument);
        break;
    case ACTION_SELECT:
        play(app, table->cursor);
        break;
    case ACTION_PASS:
        play(app, PASS);
        break;
    case ACTION_UNDO:
        if (!match_undo(&table->match))
            app_say(app, "There is nothing to undo.");
        break;
    case ACTION_RESIGN:
        resign(app);
        break;
    case ACTION_COUNT:
        count(app);
        break;
    case ACTION_REMATCH:
        app_start_game(app, &table->match.setup);
        break;
    case ACTION_SUGGESTED:
        play_suggested(app);
        break;
    case ACTION_RESTART_ENGINE:
        driver_reset(&table->driver);
        break;
    case ACTION_REPLAY:
        viewer_open_match(app, &table->match);
        break;
    default:
        table->cursor = goban_step(table->match.game.board.size, table->cursor, action);
    }
}

static void hint_play(const App *app, Text *hint)
{
    const Match *match = &app->table.match;
    const Driver *driver = &app->table.driver;
    bool fresh = match->game.length <= match->floor + 1;
    if (driver->failure.text[0]) {
        text_printf(hint, "%s The game is kept; press e to restart the engine.",
                    driver->failure.text);
        return;
    }
    if (game_engine_is_slow(driver)) {
        text_printf(hint, "The engine has not answered for %.0f s. Wait, or press e to restart it.",
                    clock_now() - driver->started);
        return;
    }
    describe_last_move(&match->game, hint);
    if (!is_persons_turn(match))
        return;
    const char *space = hint->length ? " " : "";
    if (match->game.board.last == PASS)
        text_printf(hint, "%sPass too to end the game and count, or play on.", space);
    else if (fresh)
        text_printf(hint, "%sClick a point, or use the arrows and Enter.", space);
}

static void draw(App *app, Canvas *canvas, const Layout *layout, Text *hint)
{
    const Match *match = &app->table.match;
    const bool *toggles = app->settings.toggles;
    Goban goban = {
        .game = &match->game,
        .cursor = match->phase == PHASE_OVER ? NO_POINT : app->table.cursor,
        .previews = is_persons_turn(match),
        .numbers = toggles[TOGGLE_NUMBERS],
        .coordinates = toggles[TOGGLE_COORDINATES],
    };
    Score score;
    bool counted =
        match->marked && (match->phase == PHASE_COUNTING || match->ending == ENDING_COUNT);
    if (counted) {
        score_game(&score, &match->game, &match->dead);
        goban.dead = &match->dead;
        goban.owner = score.owner;
    } else if (match->phase == PHASE_PLAYING && toggles[TOGGLE_TERRITORY] && app->estimate.ready) {
        goban.owner = app->estimate.owner;
    }
    goban_draw(canvas, layout, &goban);
    game_panel_draw(app, canvas, layout, counted ? &score : NULL);

    if (match->phase == PHASE_PLAYING)
        hint_play(app, hint);
    else if (match->phase == PHASE_OVER)
        match_describe_result(match, hint);
    else if (!counted)
        text_add(hint, "Both players passed.");
    else if (score.open)
        text_add(hint, "Some borders are still open. Press u to play on, or c to count as it is.");
    else
        text_add(hint, "Both passed. Click or Enter marks a group dead or alive. Then press c.");
}

static const Game *game(const App *app)
{
    return &app->table.match.game;
}

static bool export_sgf(App *app, Text *sgf)
{
    saved_write(&app->table.match, SAVED_FOR_OTHERS, sgf);
    return true;
}

const Screen game_screen = {contexts, act, draw, game, export_sgf};
