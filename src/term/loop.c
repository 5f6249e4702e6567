#include "term/loop.h"

#include "term/keyboard.h"
#include "term/signals.h"
#include "term/terminal.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

#define WORK_SLICE 0.003
#define ESCAPE_WAIT 0.05     /* for more after a lone Esc */
#define PARTIAL_KEY_WAIT 0.5 /* for the rest of a longer sequence */

enum { READ_SIZE = KEYBOARD_BUFFER / 4 };

typedef struct {
    App *app;
    Terminal *terminal;
    Keyboard *keyboard;
    Splitter splitter;
    Canvas canvas;
    sigset_t waiting;
    Seconds key_deadline;
    bool unpainted; /* the canvas is newer than the screen */
    bool answered;  /* the last pass skipped the work */
    bool over;
} Loop;

static void draw(Loop *loop)
{
    if (terminal_fit(loop->terminal, &loop->canvas) || app_is_dirty(loop->app)) {
        app_draw(loop->app, &loop->canvas);
        loop->unpainted = true;
    }
}

static void suspend(Loop *loop)
{
    terminal_leave(loop->terminal);
    signals_suspend();
    terminal_enter(loop->terminal);
    loop->unpainted = true;
}

static void dispatch(Loop *loop, Event event)
{
    if (loop->over)
        return;
    if (event.kind == EVENT_SUSPEND) {
        suspend(loop);
    } else if (event.kind == EVENT_REDRAW) {
        terminal_forget_screen();
        loop->unpainted = true;
    } else if (event.kind != EVENT_INTERRUPT) {
        /* In a burst, a click is meant for the screen that the events before it led to. */
        if (event.kind == EVENT_CLICK)
            draw(loop);
        app_handle(loop->app, &loop->canvas, event);
    }
    loop->over = event.kind == EVENT_INTERRUPT || app_is_done(loop->app);
}

static void drain_keys(Loop *loop, bool force)
{
    for (Event event; keyboard_next(loop->keyboard, force, &event);)
        dispatch(loop, event);
}

static void read_input(Loop *loop)
{
    unsigned char bytes[READ_SIZE];
    ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    /* The end of the input, or EIO, is a terminal that has gone away. */
    loop->over |= count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    for (ssize_t i = 0; i < count; i++) {
        Split split = splitter_push(&loop->splitter, bytes[i]);
        keyboard_push(loop->keyboard, split.keys, split.key_count);
        if (!split.has_report)
            continue;
        Event event;
        drain_keys(loop, true);
        if (terminal_decode_mouse(loop->terminal, split.report, &event))
            dispatch(loop, event);
    }
    drain_keys(loop, false);

    bool partial = keyboard_is_partial(loop->keyboard);
    if (splitter_is_in_report(&loop->splitter) || (!partial && loop->splitter.count == 0))
        loop->key_deadline = NEVER;
    else
        loop->key_deadline =
            clock_now() + (loop->splitter.count == 1 ? ESCAPE_WAIT : PARTIAL_KEY_WAIT);
}

static void give_up_on_key(Loop *loop)
{
    Split split = splitter_flush(&loop->splitter);
    keyboard_push(loop->keyboard, split.keys, split.key_count);
    drain_keys(loop, true);
    loop->key_deadline = NEVER;
}

/* Sleeps until there is input, a signal, or something for the app to do. True if there is input. */
static bool wait_for_input(const Loop *loop)
{
    Wait wait = app_wait(loop->app);
    Seconds delay = fmax(0, fmin(wait.deadline, loop->key_deadline) - clock_now());
    struct timespec timeout = {0};
    if (isfinite(delay))
        timeout = (struct timespec){(time_t)delay, (long)(fmod(delay, 1) * 1e9)};
    struct pollfd fds[] = {{STDIN_FILENO, POLLIN, 0}, {wait.fd, POLLIN, 0}};
    return ppoll(fds, 2, isfinite(delay) ? &timeout : NULL, &loop->waiting) > 0 && fds[0].revents;
}

static void run(Loop *loop)
{
    while (!loop->over && !signals_ending()) {
        draw(loop);
        if (loop->unpainted)
            terminal_paint(loop->terminal, &loop->canvas);
        loop->unpainted = false;

        bool has_input = wait_for_input(loop);
        if (has_input)
            read_input(loop);
        else if (clock_now() >= loop->key_deadline)
            give_up_on_key(loop);
        if (signals_take_suspend())
            suspend(loop);
        /* What the player did is shown before any more work, unless input keeps on coming. */
        bool answering = has_input && !loop->answered;
        loop->answered = answering;
        if (!answering && !loop->over)
            app_work(loop->app, clock_now() + WORK_SLICE);
    }
}

bool loop_run(App *app, TerminalOptions options, Error *error)
{
    Loop loop = {.app = app, .key_deadline = NEVER};
    signals_install(&loop.waiting);
    loop.terminal = terminal_open(options, error);
    if (!loop.terminal)
        return false;
    loop.keyboard = keyboard_new(terminal_name(loop.terminal));
    bool ok = loop.keyboard || fail(error, "libtermkey cannot read this terminal's keys");
    if (ok)
        run(&loop);
    keyboard_free(loop.keyboard);
    canvas_free(&loop.canvas);
    terminal_close(loop.terminal);
    return ok;
}

void loop_pass_on_signal(void)
{
    if (signals_ending())
        signals_act_by_default(signals_ending());
}
