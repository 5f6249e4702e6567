#include "ui/screen.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#define RETRY_INTERVAL 2.0
#define PROGRESS_INTERVAL 0.1

App *app_new(const Settings *settings, const Setup *remembered, const Quota *quota, uint64_t seed,
             const char *notice)
{
    App *app = memory_new(1, sizeof *app);
    app->screen = &menu_screen;
    app->settings = app->stored = *settings;
    app->settings.game = app->stored.game = *remembered;
    app->menu.setup = settings->game;
    app->rng = (Rng){seed};
    app->retry_at = NEVER;
    app->dirty = true;
    storage_open(&app->storage);
    app->quota = *quota;
    models_init(&app->models, tuning_default());
    estimate_init(&app->estimate, &app->models);
    app->sitting.coach.models = &app->models;
    match_runner_init(&app->sitting.runner, &app->models, quota, seed);
    app_warn(app, "%s", notice);
    return app;
}

static void say(App *app, bool alarming, const char *format, va_list args)
{
    char line[1024];
    vsnprintf(line, sizeof line, format, args);
    if (app->message.length > 0 && line[0])
        text_add_char(&app->message, '\n');
    text_add(&app->message, line);
    app->alarming = alarming;
    app->dirty = true;
}

void app_say(App *app, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    say(app, false, format, args);
    va_end(args);
}

void app_warn(App *app, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    say(app, true, format, args);
    va_end(args);
}

bool app_confirm(App *app, Action action, const char *question)
{
    bool second = app->armed == action;
    app->armed = second ? ACTION_NONE : action;
    if (!second)
        app_warn(app, "%s", question);
    return second;
}

bool app_awaits_second_tap(App *app, Point *tapped, Point point)
{
    if (!app->settings.toggles[TOGGLE_TAP_TWICE] || *tapped == point)
        return false;
    *tapped = point;
    app_say(app, "Tap %s again to play there.", point_name(point).text);
    return true;
}

void app_show_progress(App *app)
{
    app->drifted |= clock_now() >= app->drawn_at + PROGRESS_INTERVAL;
}

bool app_has_room(App *app)
{
    Error why;
    if (storage_has_room(&app->storage, &app->quota, &why))
        return true;
    app_warn(app, "%s", why.text);
    return false;
}

void app_show(App *app, const Screen *screen)
{
    if (screen != &help_screen && app->screen != &help_screen)
        estimate_clear(&app->estimate);
    if (screen == &game_screen || screen == &menu_screen || screen == &tables_screen)
        table_screen_leave(&app->visit);
    if (screen == &game_screen)
        match_runner_resume(&app->sitting.runner);
    app->screen = screen;
    app->button_page = 0;
    app->dirty = true;
}

static void store_settings(App *app)
{
    Error error;
    SettingsStatus status = settings_save(&app->stored, &app->settings, &error);
    if (status != SETTINGS_SAVED && !app->settings_overdue)
        app_warn(app, "Settings are not being saved: %s", error.text);
    app->settings_overdue = status == SETTINGS_TRY_AGAIN;
    if (!app->settings_overdue)
        app->stored = app->settings;
}

void app_remember(App *app, const Setup *setup)
{
    app->menu.setup = *setup;
    app->settings.game = *setup;
    store_settings(app);
}

/* Runs after every change of state and before it is drawn, so nothing is shown that is not on disk.
 */
static void settle(App *app)
{
    game_screen_keep(app);
    Storage *storage = &app->storage;
    if (storage->notice.text[0]) {
        app_warn(app, "%s", storage->notice.text);
        storage->notice.text[0] = '\0';
    }
    if (!storage->trouble.text[0] && !app->settings_overdue)
        app->retry_at = NEVER;
    else if (app->retry_at == NEVER)
        app->retry_at = clock_now() + RETRY_INTERVAL;
    if (app->screen == &game_screen)
        match_runner_follow(&app->sitting.runner, &app->sitting.match);
}

static void retry_saving(App *app)
{
    bool was_unsaved = app->storage.trouble.text[0];
    storage_retry(&app->storage);
    store_settings(app);
    app->retry_at = NEVER;
    if (was_unsaved && !app->storage.trouble.text[0]) {
        text_cut(&app->message, 0);
        app_say(app, "The game is saved again.");
    }
}

bool app_close(App *app, Error *error)
{
    if (app->sitting.loaded)
        match_note_leaving(&app->sitting.match);
    game_screen_keep(app);
    retry_saving(app);
    bool saved = !app->storage.trouble.text[0] ||
                 fail(error, "the game was not saved: %.400s", app->storage.trouble.text);
    if (app->sitting.loaded)
        match_free(&app->sitting.match);
    match_runner_free(&app->sitting.runner);
    coach_free(&app->sitting.coach);
    table_screen_leave(&app->visit);
    free(app->tables.notices);
    learner_close(&app->learner);
    review_screen_close(&app->reviewing);
    viewer_close(&app->viewer);
    games_close(&app->games);
    storage_free(&app->storage);
    text_free(&app->prompt.input);
    text_free(&app->message);
    free(app);
    return saved;
}

static void flip_toggle(App *app, Toggle toggle)
{
    static const char *const states[TOGGLE_COUNT][2] = {
        {"Territory estimate off.", "Territory estimate on: a square marks each likely owner."},
        {"Move numbers off.", "Move numbers on."},
        {"Coordinates off.", "Coordinates on."},
        {"Large stones, where they fit.", "Small stones."},
        {"Tap twice off: one click plays.", "Tap twice on: the first tap marks, the second plays."},
        {"Coach off.", "Coach on. A game won with help does not count toward a rank."},
        {"Liberty counts off.",
         "Liberty counts on. A game won with help does not count toward a rank."},
    };
    bool *on = &app->settings.toggles[toggle];
    *on = !*on;
    estimate_clear(&app->estimate);
    app_say(app, "%s", states[toggle][*on]);
    store_settings(app);
}

static void quit(App *app)
{
    storage_retry(&app->storage);
    app->done =
        !app->storage.trouble.text[0] ||
        app_confirm(
            app, ACTION_QUIT,
            app->quota.guest
                ? "The game is not saved. Press q again to quit."
                : "The game is not saved. Press q again to quit, or w to write it elsewhere.");
}

static void act(App *app, Action action, int argument)
{
    if (action >= ACTION_TERRITORY)
        flip_toggle(app, (Toggle)(action - ACTION_TERRITORY));
    else if (action == ACTION_QUIT)
        quit(app);
    else if (action == ACTION_MORE)
        app->button_page++;
    else if (action == ACTION_HELP)
        help_open(app);
    else if (action == ACTION_MENU)
        app_open_menu(app);
    else if (action == ACTION_LEARN)
        app_open_lessons(app);
    else if (action == ACTION_GAMES)
        games_open(app);
    else if (action == ACTION_ASK_POINT)
        prompt_open(app, PROMPT_POINT);
    else if (action == ACTION_ASK_MOVE)
        prompt_open(app, PROMPT_MOVE);
    else if (action == ACTION_TABLES)
        app_open_tables(app);
    else if (action == ACTION_SAVE && !app->quota.guest)
        prompt_open(app, PROMPT_FILE);
    else if (action != ACTION_NONE)
        app->screen->act(app, action, argument);
}

Contexts app_contexts(const App *app)
{
    if (app->prompt.kind == PROMPT_NONE)
        return app->screen->contexts(app) | (app->quota.guest ? AS_GUEST : 0);
    return app->prompt.kind == PROMPT_REPLACE ? IN_QUESTION : IN_PROMPT;
}

static Layout layout_of(const App *app, const Canvas *canvas)
{
    return layout_compute(canvas, app->screen->game ? app->screen->game(app)->board.size : 0,
                          app->settings.toggles[TOGGLE_SMALL_STONES], app->screen->wordy);
}

/* What an event asks for. The rectangle is not used. */
static Hotspot interpret(const App *app, const Canvas *canvas, Event event)
{
    Layout layout = layout_of(app, canvas);
    Point point = layout_point_at(&layout, event.x, event.y);
    const Hotspot *hotspot = canvas_hotspot_at(canvas, event.x, event.y);
    Hotspot request = {.action = ACTION_NONE, .argument = point};
    if (event.kind == EVENT_KEY)
        request.action = action_for_key(app_contexts(app), event.key);
    else if (event.kind == EVENT_WHEEL)
        request.action = event.key == PRESS_UP ? ACTION_SCROLL_UP : ACTION_SCROLL_DOWN;
    else if (event.kind == EVENT_CLICK && hotspot)
        request = *hotspot;
    else if (event.kind != EVENT_PASTED && point != NO_POINT)
        request.action = event.kind == EVENT_CLICK ? ACTION_TAP : ACTION_HOVER;
    /* Nobody should play on a board that they cannot see. */
    if (!layout.fits && request.action != ACTION_QUIT && request.action != ACTION_BACK)
        request.action = ACTION_NONE;
    return request;
}

void app_handle(App *app, const Canvas *canvas, Event event)
{
    bool prompting = app->prompt.kind != PROMPT_NONE;
    if (prompting && (event.kind == EVENT_KEY || event.kind == EVENT_PASTED) &&
        prompt_type(app, event.key)) {
        app->dirty = true;
        return;
    }
    Hotspot request = interpret(app, canvas, event);
    if (request.action == ACTION_HOVER) {
        bool was_dirty = app->dirty;
        app->screen->act(app, ACTION_HOVER, request.argument);
        app->drifted |= app->dirty;
        app->dirty = was_dirty;
        return;
    }
    if (request.action == ACTION_NONE && event.kind != EVENT_KEY && event.kind != EVENT_CLICK)
        return;

    text_cut(&app->message, 0);
    app->dirty = true;
    if (request.action != app->armed)
        app->armed = ACTION_NONE;
    if (prompting)
        prompt_act(app, request.action);
    else
        act(app, request.action, request.argument);
    settle(app);
}

static bool wants_estimate(const App *app)
{
    return app->settings.toggles[TOGGLE_TERRITORY] &&
           app->screen->contexts(app) & (IN_PLAY | IN_RECORD | IN_TRIAL);
}

void app_work(App *app, Seconds until)
{
    if (clock_now() >= app->retry_at)
        retry_saving(app);
    if (wants_estimate(app) && !estimate_is_current(&app->estimate, app->screen->game(app))) {
        app->dirty |= estimate_work(&app->estimate, app->screen->game(app), until);
    } else if (app->screen->work) {
        app->screen->work(app, until);
    }
    settle(app);
}

Wait app_wait(const App *app)
{
    Wait wait = app->screen->wait ? app->screen->wait(app) : (Wait){NEVER, -1};
    wait.deadline =
        wants_estimate(app) && !estimate_is_current(&app->estimate, app->screen->game(app))
            ? 0
            : fmin(wait.deadline, app->retry_at);
    return wait;
}

Change app_change(const App *app)
{
    if (app->dirty)
        return CHANGE_MAJOR;
    return app->drifted ? CHANGE_MINOR : CHANGE_NONE;
}

bool app_take_bell(App *app)
{
    bool rings = app->rings;
    app->rings = false;
    return rings;
}

bool app_is_done(const App *app)
{
    return app->done;
}

static void draw_too_small(Canvas *canvas, const Layout *layout)
{
    Text text = {0};
    text_printf(&text, "Window too small: need %dx%d, have %dx%d. Press q to quit.",
                layout->needed_width, layout->needed_height, canvas->width, canvas->height);
    canvas_paragraph(canvas, (Rect){0, 0, canvas->width, canvas->height}, 0, STYLE_PLAIN,
                     text.bytes);
    text_free(&text);
}

void app_draw(App *app, Canvas *canvas)
{
    settle(app);
    canvas_clear(canvas, canvas->width, canvas->height);
    Layout layout = layout_of(app, canvas);
    if (layout.fits) {
        Text hint = {0};
        app->screen->draw(app, canvas, &layout, &hint);
        footer_draw(app, canvas, &layout, app_contexts(app), text_string(&hint));
        text_free(&hint);
    } else {
        draw_too_small(canvas, &layout);
    }
    app->dirty = app->drifted = false;
    app->drawn_at = clock_now();
}
