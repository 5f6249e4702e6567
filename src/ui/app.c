#include "ui/app.h"

#include "base/memory.h"
#include "session/paste.h"
#include "ui/screens/screen.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/moment.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_TYPED_PASTE = 200 };

struct App {
    Session *session;
    Screen *screens[STACK_LIMIT + 2]; /* the help may cover a cover */
    int depth;
    Prompt prompt;
    Paste paste; /* that is coming in, unless it goes into the prompt */
    bool typed;  /* into the prompt, since the last frame */
    int button_page;
    Contexts paged; /* those that the page was turned in */
    bool shows_pictures;
    uint32_t offers_pictures; /* the serial of the screen on which they are offered; or 0 */
    bool done;
};

static const ScreenType *const screen_types[CONTEXT_LIMIT] = {
#define SCREEN(context, screen) [context] = &(screen),
#include "session/common/actions.def"
};

static Screen *front(const App *app)
{
    return app->screens[app->depth - 1];
}

static bool is_cover(const Screen *screen)
{
    return screen->serial == 0;
}

static Contexts contexts_of(const App *app)
{
    const Screen *screen = front(app);
    Contexts contexts = {0};
    if (prompt_add_contexts(&app->prompt, &contexts))
        return contexts;
    if (!is_cover(screen))
        contexts = session_contexts(app->session);
    contexts.has[screen->context] = true;
    contexts.has[AS_GUEST] = session_view_player(app->session).quota->guest;
    contexts.has[screen->context == AT_HOME ? WITH_PICTURE_OFFER_AT_HOME : WITH_PICTURE_OFFER] =
        !is_cover(screen) && screen->serial == app->offers_pictures;
    contexts_add(&contexts, screen->type->contexts);
    if (screen->type->add_contexts)
        screen->type->add_contexts(screen, &contexts);
    return contexts;
}

static void push(App *app, Context context, uint32_t serial)
{
    const ScreenType *type = screen_types[context];
    assert(type && app->depth < (int)COUNT_OF(app->screens));
    Contexts beneath = serial == 0 ? contexts_of(app) : (Contexts){0};
    Screen *screen = memory_new(1, type->size ? type->size : sizeof *screen);
    *screen = (Screen){type, context, app->session, &app->prompt, serial, .tapped = NO_POINT};
    if (type->open)
        type->open(screen, &beneath);
    app->screens[app->depth++] = screen;
    app->button_page = 0;
}

static void pop_to(App *app, int depth)
{
    for (; app->depth > depth; app->depth--) {
        free(front(app));
        app->button_page = 0;
    }
}

/* Gives each activity its screen, and closes the screens of those that are gone. */
static void match_stacks(App *app)
{
    int depth = session_depth(app->session);
    int kept = 0;
    while (kept < app->depth && kept < depth &&
           app->screens[kept]->serial == session_view_activity(app->session, kept).serial)
        kept++;
    bool uncovered = kept == depth && kept < app->depth && !is_cover(app->screens[kept]);
    if (kept < depth || uncovered)
        pop_to(app, kept);
    if (uncovered && front(app)->type->uncover)
        front(app)->type->uncover(front(app));
    for (; kept < depth; kept++) {
        ActivityView activity = session_view_activity(app->session, kept);
        push(app, activity.screen, activity.serial);
    }
}

/* Runs before and after anything that looks at the screens. */
static void follow(App *app)
{
    match_stacks(app);
    bool asks = session_contexts(app->session).has[WITH_UNAPPROVED_ENGINE];
    if (asks && !is_cover(front(app)))
        push(app, IN_ENGINE_QUESTION, 0);
    else if (!asks && front(app)->context == IN_ENGINE_QUESTION)
        pop_to(app, session_depth(app->session));
    if (session_contexts(app->session).has[AWAITING_PASSWORD] && !prompt_is_open(&app->prompt))
        prompt_open(&app->prompt, app->session, (Command){.action = ACTION_PASSWORD});
    Screen *screen = front(app);
    session_suspend(app->session, is_cover(screen));
    uint32_t revision = session_view_front(app->session).revision;
    if (!is_cover(screen) && screen->revision != revision) {
        screen->revision = revision;
        screen->scroll.top = 0;
        screen->tapped = NO_POINT;
    }
}

App *app_new(Session *session)
{
    App *app = memory_new(1, sizeof *app);
    PlayerView player = session_view_player(session);
    app->session = session;
    follow(app);
    if (player.first_visit && player.quota->guest && !player.settings->name.text[0])
        prompt_open(&app->prompt, session, (Command){.action = ACTION_RENAME});
    return app;
}

void app_free(App *app)
{
    pop_to(app, 0);
    prompt_free(&app->prompt, app->session);
    paste_free(&app->paste);
    free(app);
}

static Layout layout_of(const App *app, const Canvas *canvas)
{
    const Screen *screen = front(app);
    StoneStyle stones = (StoneStyle)screen_setting(screen, TOGGLE_STONES);
    if (screen->type->backdrop_size) {
        Layout beside =
            layout_compute(canvas, window_whole(screen->type->backdrop_size(screen)), stones, true);
        if (beside.fits && !beside.compact)
            return beside;
    }
    Window window = {0};
    if (!is_cover(screen))
        window = session_view_front(app->session).window;
    return layout_compute(canvas, window, stones, screen->type->wordy);
}

static int next_value(const App *app, Toggle toggle)
{
    int value = screen_setting(front(app), toggle);
    /* Where pictures cannot be shown they look like large stones, so small ones come next. */
    if (toggle == TOGGLE_STONES && !app->shows_pictures)
        return value == STONES_SMALL ? STONES_LARGE : STONES_SMALL;
    return (value + 1) % toggle_value_count(toggle);
}

static void send(App *app, Command command)
{
    if (command.action == ACTION_FLIP)
        command.option = next_value(app, (Toggle)command.argument);
    /* Home is under every cover, and a question about leaving has to be seen. */
    if (command.action == ACTION_HOME)
        pop_to(app, session_depth(app->session));
    session_do(app->session, command);
    if (command.action == ACTION_HOME)
        app->screens[0]->type->uncover(app->screens[0]);
    if (command.action == ACTION_MENU && session_depth(app->session) == 1) {
        follow(app);
        push(app, IN_NEW_GAME, 0);
    }
}

static void accept_pictures(App *app)
{
    app->offers_pictures = 0;
    session_do(app->session, (Command){ACTION_SET, TOGGLE_STONES, .option = STONES_PICTURE});
}

static void carry_out(App *app, Request request)
{
    const ActionTraits *traits = action_traits(request.action);
    Contexts contexts = contexts_of(app);
    Text key = {0};
    request_add_key_name(&contexts, request, &key);
    Command command = {request.action, request.argument, .key = key.bytes};
    if (traits->route == TO_SCREEN)
        front(app)->type->act(front(app), app->session, request);
    else if (traits->question)
        prompt_open(&app->prompt, app->session,
                    (Command){.action = request.action, .argument = request.argument});
    else if (traits->route != TO_FACE)
        send(app, command);
    else if (traits->opens != CONTEXT_NONE)
        push(app, traits->opens, 0);
    else if (request.action == ACTION_BACK)
        pop_to(app, app->depth - 1);
    else if (request.action == ACTION_QUIT)
        app->done = session_may_quit(app->session, key.bytes);
    else if (request.action == ACTION_ACCEPT_PICTURES)
        accept_pictures(app);
    else if (request.action == ACTION_MORE)
        app->button_page++;
    text_free(&key);
}

static bool is_way_out(Action action)
{
    return action == ACTION_QUIT || action == ACTION_BACK || action == ACTION_LEAVE ||
           action == ACTION_MENU || action == ACTION_HOME;
}

static Request interpret(const App *app, const Canvas *canvas, Event event)
{
    Layout layout = layout_of(app, canvas);
    Contexts contexts = contexts_of(app);
    Point point = layout_point_at(&layout, event.x, event.y);
    const Hotspot *hotspot = canvas_hotspot_at(canvas, event.x, event.y);
    Request request = {ACTION_NONE, 0};
    if (event.kind == EVENT_KEY)
        request = request_for_key(&contexts, event.key);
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
    return layout.fits || is_way_out(request.action) ? request : (Request){ACTION_NONE, 0};
}

static void add_to_paste(App *app, Key key)
{
    Text character = {0};
    utf8_add(&character, key);
    paste_add(&app->paste, character.bytes, character.length);
    text_free(&character);
}

/* A record is opened. Other text is typed, where the screen takes any. */
static void end_paste(App *app)
{
    const char *text = text_string(&app->paste.text);
    if (!text[0])
        return;
    follow(app);
    Screen *screen = front(app);
    session_clear_messages(app->session);
    if (paste_is_record(&app->paste)) {
        pop_to(app, session_depth(app->session));
        session_do(app->session, (Command){.action = ACTION_PASTE, .text = text});
    } else if (screen->type->type) {
        for (int count = 0; *text && count < LONGEST_TYPED_PASTE; count++)
            screen->type->type(screen, app->session, utf8_next(&text));
    } else {
        session_say(app->session, "What was pasted is not an SGF record.");
    }
    paste_free(&app->paste);
    follow(app);
}

void app_handle(App *app, const Canvas *canvas, Event event)
{
    bool prompting = prompt_is_open(&app->prompt);
    bool is_text = event.kind == EVENT_KEY || event.kind == EVENT_PASTED;
    if (prompting && is_text && prompt_type(&app->prompt, event.key)) {
        app->typed = true;
        return;
    }
    if (event.kind == EVENT_PASTED || event.kind == EVENT_PASTE_ENDS) {
        if (event.kind == EVENT_PASTE_ENDS)
            end_paste(app);
        else if (!prompting)
            add_to_paste(app, event.key);
        return;
    }
    follow(app);
    Screen *screen = front(app);
    if (!prompting && is_text && screen->type->type &&
        screen->type->type(screen, app->session, event.key)) {
        session_clear_messages(app->session);
        return;
    }
    Request request = interpret(app, canvas, event);
    if (request.action == ACTION_HOVER) {
        if (!prompting)
            screen->type->act(screen, app->session, request);
        return;
    }
    if (request.action == ACTION_NONE && event.kind != EVENT_KEY && event.kind != EVENT_CLICK)
        return;
    session_clear_messages(app->session);
    /* A move that was meant to skip the pause would answer one that has not been seen. */
    if (session_hurry(app->session) && !prompting &&
        (request.action == ACTION_TAP || request.action == ACTION_SELECT ||
         request.action == ACTION_PASS))
        return;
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
    return app->typed ? CHANGE_MAJOR : session_view_messages(app->session).change;
}

bool app_is_done(const App *app)
{
    return app->done;
}

/* Once, on the first screen that shows a board. A terminal tells that it has them only after the
 * first frame. */
static void offer_pictures(App *app)
{
    const Screen *screen = front(app);
    bool at_home = screen->context == AT_HOME;
    if (!app->shows_pictures || !screen_setting(screen, TOGGLE_OFFER_PICTURES) ||
        screen_setting(screen, TOGGLE_STONES) == STONES_PICTURE ||
        !(at_home || contexts_of(app).has[WITH_BOARD]))
        return;
    app->offers_pictures = screen->serial;
    session_do(app->session, (Command){ACTION_SET, TOGGLE_OFFER_PICTURES, .option = false});
    session_say(
        app->session,
        at_home
            ? "This terminal can draw the board as a picture. Press {accept_pictures} to see it."
            : "This terminal can draw the board as a picture. Press {see_pictures} to see it.");
}

void app_update(App *app, const Canvas *canvas)
{
    follow(app);
    int size = BOARD_MAX;
    while (size >= BOARD_MIN &&
           !layout_compute(canvas, window_whole(size), STONES_SMALL, false).fits)
        size--;
    session_limit_board(app->session, size);
    app->shows_pictures = canvas->display.cell_width > 0;
    offer_pictures(app);
    Contexts contexts = contexts_of(app);
    if (memcmp(&contexts, &app->paged, sizeof contexts) != 0)
        app->button_page = 0;
    app->paged = contexts;
}

/* A question about quitting has to be seen here too. */
static void draw_too_small(const App *app, Canvas *canvas, const Layout *layout)
{
    MessagesView messages = session_view_messages(app->session);
    Contexts contexts = contexts_of(app);
    Text text = {0};
    request_add_key_name(&contexts, (Request){ACTION_MENU, 0}, &text);
    const char *way_out =
        contexts.has[ON_SERVER] && !contexts.has[IN_RESULT]
            ? "The game goes on. Enlarge the window, or {press} {leave} to leave it.\n"
        : contexts.has[IN_STUDY] || contexts.has[IN_TASK]
            ? "{Press} {quit} to quit, or {home} for the home screen.\n"
        : text.length > 0 ? "{Press} {quit} to quit, or {menu} for another size.\n"
                          : "{Press} {quit} to quit.\n";
    text_cut(&text, 0);
    text_printf(&text, "Window too small: need %dx%d, have %dx%d. ", layout->needed_width,
                layout->needed_height, canvas->width, canvas->height);
    face_fill(&keys_face, &text, way_out);
    text_add(&text, messages.asks_again ? messages.text : "");
    canvas_paragraph(canvas, (Rect){0, 0, canvas->width, canvas->height}, 0, STYLE_PLAIN,
                     text.bytes);
    text_free(&text);
}

static void draw_message_line(const App *app, Canvas *canvas, Rect rect, Text *hint)
{
    MessagesView messages = session_view_messages(app->session);
    if (prompt_is_open(&app->prompt)) {
        text_cut(hint, 0);
        prompt_describe(&app->prompt, app->session, hint);
        footer_draw_message(canvas, rect, STYLE_BOLD, hint->bytes, true);
    } else if (messages.text[0]) {
        footer_draw_message(canvas, rect, messages.warning ? STYLE_WARNING : STYLE_BOLD,
                            messages.text, false);
    } else {
        footer_draw_message(canvas, rect, STYLE_BOLD, text_string(hint), false);
    }
}

void app_draw(const App *app, Canvas *canvas)
{
    const Screen *screen = front(app);
    Contexts contexts = contexts_of(app);
    canvas->theme = (ColorTheme)screen_setting(screen, TOGGLE_THEME);
    canvas_clear(canvas, canvas->width, canvas->height);
    canvas->scroll = screen->scroll;
    canvas->button_page = app->button_page;
    canvas->shows_talk = false;
    Layout layout = layout_of(app, canvas);
    if (layout.fits) {
        Text hint = {0};
        screen->type->draw(screen, canvas, &layout, &hint);
        MessagesView messages = session_view_messages(app->session);
        if (messages.moment[0])
            moment_draw(canvas, layout.window.side ? layout.panel : layout.body, messages.moment,
                        messages.moment_frame);
        draw_message_line(app, canvas, layout.message, &hint);
        footer_draw_buttons(canvas, layout.buttons, &contexts);
        text_free(&hint);
    } else {
        draw_too_small(app, canvas, &layout);
    }
}

void app_note_shown(App *app, const Canvas *canvas)
{
    front(app)->scroll = canvas->scroll;
    app->button_page = canvas->button_page;
    app->typed = false;
    session_note_shown(app->session, canvas->shows_talk);
}
