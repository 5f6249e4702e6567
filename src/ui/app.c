#include "ui/app.h"

#include "base/memory.h"
#include "session/navigation.h"
#include "ui/screens/views.h"
#include "ui/widgets/footer.h"

#include <stdlib.h>

struct App {
    Session *session;
    View *views[STACK_LIMIT + 2]; /* the help may cover a cover */
    int depth;
    Prompt prompt;
    int button_page;
    Contexts paged; /* those that the page was turned in */
    bool done;
};

static const ViewType *const view_types[] = {
    [ACTIVITY_MENU] = &home_view,
    [ACTIVITY_GAME] = &game_view,
    [ACTIVITY_SAVED_GAMES] = &saved_games_view,
    [ACTIVITY_TABLE_LIST] = &table_list_view,
    [ACTIVITY_STUDY] = &study_view,
    [ACTIVITY_RECORD_LIST] = &record_list_view,
    [ACTIVITY_PROBLEMS] = &problems_view,
    [ACTIVITY_COURSE_LIST] = &course_list_view,
    [ACTIVITY_LESSON] = &lesson_view,
    [ACTIVITY_CLUB] = &club_view,
    [ACTIVITY_RATING] = &rating_view,
};

static View *front(const App *app)
{
    return app->views[app->depth - 1];
}

static Messages *messages_of(const App *app)
{
    return &app->session->profile.messages;
}

static void push(App *app, const ViewType *type, Activity *activity)
{
    app->views[app->depth++] = view_new(type, app->session, activity, &app->prompt);
    app->button_page = 0;
}

static void pop_to(App *app, int depth)
{
    for (; app->depth > depth; app->depth--) {
        free(front(app));
        app->button_page = 0;
    }
}

/* Gives each activity its view, and closes the views of those that are gone. */
static void match_stacks(App *app)
{
    const Session *session = app->session;
    int kept = 0;
    while (kept < app->depth && kept < session->depth &&
           app->views[kept]->serial == session->stack[kept]->serial)
        kept++;
    bool uncovered = kept == session->depth && kept < app->depth && app->views[kept]->activity;
    if (kept < session->depth || uncovered)
        pop_to(app, kept);
    if (uncovered && front(app)->type->uncover)
        front(app)->type->uncover(front(app));
    for (; kept < session->depth; kept++)
        push(app, view_types[session->stack[kept]->type->kind], session->stack[kept]);
}

/* Runs before and after anything that looks at the views. */
static void follow(App *app)
{
    Session *session = app->session;
    match_stacks(app);
    const GameSession *game = session_game(session);
    bool asks = game && game_session_status(game).engine == ENGINE_UNAPPROVED;
    if (asks && front(app)->activity)
        push(app, &engine_question_view, NULL);
    else if (!asks && front(app)->type == &engine_question_view)
        pop_to(app, session->depth);
    session_suspend(session, !front(app)->activity);
    view_follow(front(app));
}

App *app_new(Session *session)
{
    App *app = memory_new(1, sizeof *app);
    app->session = session;
    follow(app);
    if (session_asks_name(session))
        prompt_open(&app->prompt, session, PROMPT_NAME);
    return app;
}

void app_free(App *app)
{
    pop_to(app, 0);
    prompt_free(&app->prompt, app->session);
    free(app);
}

static Contexts contexts_of(const App *app)
{
    if (app->prompt.kind == PROMPT_NONE)
        return view_contexts(front(app));
    if (app->prompt.kind == PROMPT_REPLACE)
        return IN_QUESTION;
    return IN_PROMPT | (app->prompt.kind == PROMPT_COMMENT ? IN_COMMENT : 0);
}

static Layout layout_of(const App *app, const Canvas *canvas)
{
    const View *view = front(app);
    const Game *game = view->activity ? view->activity->game : NULL;
    StoneStyle stones = (StoneStyle)app->session->profile.settings.toggles[TOGGLE_STONES];
    if (view->type->backdrop_size) {
        Layout beside =
            layout_compute(canvas, window_whole(view->type->backdrop_size(view)), stones, true);
        if (beside.fits && !beside.compact)
            return beside;
    }
    return layout_compute(canvas, game ? view->activity->window : (Window){0}, stones,
                          view->type->wordy);
}

static void carry_out(App *app, Request request)
{
    Contexts contexts = contexts_of(app);
    Text key = {0};
    request_add_key_name(contexts, request, &key);
    switch (request.action) {
    case ACTION_NONE:
        break;
    case ACTION_COMMAND:
        session_do(app->session,
                   (Command){.kind = (CommandKind)request.argument, .key = key.bytes});
        if (request.argument == COMMAND_MENU && app->session->depth == 1) {
            follow(app);
            push(app, &new_game_view, NULL);
        }
        break;
    case ACTION_TOGGLE:
        session_flip(app->session, (Toggle)request.argument);
        break;
    case ACTION_ASK:
        prompt_open(&app->prompt, app->session, (PromptKind)request.argument);
        break;
    case ACTION_HELP:
        push(app, &help_view, NULL);
        help_view_set_subject(front(app), contexts);
        break;
    case ACTION_COVER:
        push(app, request.argument == COVER_SETTINGS ? &settings_view : &new_game_view, NULL);
        break;
    case ACTION_BACK:
        pop_to(app, app->depth - 1);
        break;
    case ACTION_QUIT:
        app->done = session_may_quit(app->session, key.bytes);
        break;
    case ACTION_MORE:
        app->button_page++;
        break;
    default:
        front(app)->type->act(front(app), request);
    }
    text_free(&key);
}

static bool is_way_out(Request request)
{
    return request.action == ACTION_QUIT || request.action == ACTION_BACK ||
           (request.action == ACTION_COMMAND &&
            (request.argument == COMMAND_LEAVE || request.argument == COMMAND_MENU));
}

static Request interpret(const App *app, const Canvas *canvas, Event event)
{
    Layout layout = layout_of(app, canvas);
    Point point = layout_point_at(&layout, event.x, event.y);
    const Hotspot *hotspot = canvas_hotspot_at(canvas, event.x, event.y);
    Request request = {ACTION_NONE, 0};
    if (event.kind == EVENT_KEY)
        request = request_for_key(contexts_of(app), event.key);
    else if (event.kind == EVENT_WHEEL)
        request = (Request){event.key == PRESS_UP ? ACTION_SCROLL_UP : ACTION_SCROLL_DOWN,
                            rect_contains(layout.panel, event.x, event.y) ? WHEEL_OVER_PANEL
                                                                          : WHEEL_ELSEWHERE};
    else if (event.kind == EVENT_CLICK && hotspot)
        request = hotspot->request;
    else if (event.kind == EVENT_CLICK && point != NO_POINT)
        request = (Request){ACTION_TAP, point};
    else if (event.kind == EVENT_HOVER)
        request = (Request){ACTION_HOVER, hotspot && hotspot->request.action == ACTION_TAP
                                              ? hotspot->request.argument
                                              : point};
    /* Nobody should play on a board that they cannot see. */
    return layout.fits || is_way_out(request) ? request : (Request){ACTION_NONE, 0};
}

void app_handle(App *app, const Canvas *canvas, Event event)
{
    bool prompting = app->prompt.kind != PROMPT_NONE;
    if (prompting && (event.kind == EVENT_KEY || event.kind == EVENT_PASTED) &&
        prompt_type(&app->prompt, event.key)) {
        messages_note_change(messages_of(app), CHANGE_MAJOR);
        return;
    }
    follow(app);
    View *view = front(app);
    if (!prompting && (event.kind == EVENT_KEY || event.kind == EVENT_PASTED) && view->type->type &&
        view->type->type(view, event.key)) {
        messages_clear(messages_of(app));
        return;
    }
    Request request = interpret(app, canvas, event);
    if (request.action == ACTION_HOVER) {
        if (!prompting)
            view->type->act(view, request);
        return;
    }
    if (request.action == ACTION_NONE && event.kind != EVENT_KEY && event.kind != EVENT_CLICK)
        return;
    messages_clear(messages_of(app));
    if (prompting)
        prompt_act(&app->prompt, app->session, request.action);
    else
        carry_out(app, request);
    request = front(app)->passed_on;
    front(app)->passed_on = (Request){ACTION_NONE, 0};
    if (request.action != ACTION_NONE)
        carry_out(app, request);
    follow(app);
}

Change app_change(const App *app)
{
    return messages_of(app)->change;
}

bool app_take_bell(App *app)
{
    bool bell = messages_of(app)->bell;
    messages_of(app)->bell = false;
    return bell;
}

bool app_is_done(const App *app)
{
    return app->done;
}

/* A question about quitting has to be seen here too. */
static void draw_too_small(const App *app, Canvas *canvas, const Layout *layout)
{
    const Messages *messages = messages_of(app);
    Text text = {0};
    text_printf(&text, "Window too small: need %dx%d, have %dx%d. Press q to quit%s.\n%s",
                layout->needed_width, layout->needed_height, canvas->width, canvas->height,
                request_for_key(contexts_of(app), 'n').argument == COMMAND_MENU
                    ? ", or n for another size"
                    : "",
                messages->asked.key[0] ? text_string(&messages->text) : "");
    canvas_paragraph(canvas, (Rect){0, 0, canvas->width, canvas->height}, 0, STYLE_PLAIN,
                     text.bytes);
    text_free(&text);
}

static void draw_message_line(const App *app, Canvas *canvas, Rect rect, Text *hint)
{
    const Messages *messages = messages_of(app);
    if (app->prompt.kind != PROMPT_NONE) {
        text_cut(hint, 0);
        prompt_describe(&app->prompt, app->session, hint);
        footer_draw_message(canvas, rect, STYLE_BOLD, hint->bytes, true);
    } else if (messages->text.length > 0) {
        footer_draw_message(canvas, rect, messages->warning ? STYLE_WARNING : STYLE_BOLD,
                            messages->text.bytes, false);
    } else {
        footer_draw_message(canvas, rect, STYLE_BOLD, text_string(hint), false);
    }
}

void app_draw(App *app, Canvas *canvas)
{
    follow(app);
    Profile *profile = &app->session->profile;
    profile->shows_pictures = canvas->display.cell_width > 0;
    canvas->theme = (ColorTheme)profile->settings.toggles[TOGGLE_THEME];
    canvas_clear(canvas, canvas->width, canvas->height);
    Layout layout = layout_of(app, canvas);
    if (layout.fits) {
        Text hint = {0};
        front(app)->type->draw(front(app), canvas, &layout, &hint);
        draw_message_line(app, canvas, layout.message, &hint);
        app->button_page = app->paged == contexts_of(app) ? app->button_page : 0;
        app->paged = contexts_of(app);
        footer_draw_buttons(canvas, layout.buttons, contexts_of(app), &app->button_page);
        text_free(&hint);
    } else {
        draw_too_small(app, canvas, &layout);
    }
    messages_of(app)->change = CHANGE_NONE;
}
