#include "term/loop.h"

#include "base/memory.h"
#include "base/platform.h"
#include "base/signals.h"
#include "term/keyboard.h"
#include "term/pacer.h"
#include "term/signals.h"
#include "ui/app.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#define WORK_SLICE 0.003
/* How long to wait for more after a lone Esc, and for the whole of a longer sequence. */
#define NEAR_ESCAPE_WAIT 0.05
#define FAR_ESCAPE_WAIT 0.5
#define LONGEST_SEQUENCE 2.0

enum { READ_SIZE = KEYBOARD_BUFFER / 4 };

typedef struct {
    Session *session;
    App *app;
    Terminal *terminal;
    Keyboard *keyboard;
    Splitter splitter;
    Pacer pacer;
    Canvas canvas;
    Wait wait;
    Seconds active_at;         /* when the player last did something */
    Seconds pause_at, drop_at; /* for a sequence that has begun; or NEVER */
    bool cut_escape;           /* the last byte was an Esc that was not waited for any longer */
    bool unpainted;            /* the canvas is newer than the screen */
    bool answered;             /* the last pass skipped the work */
    bool suspending, over;
} Loop;

/* Draws if the window has a new size, or if `wanted`. */
static void draw(Loop *loop, bool wanted)
{
    if (terminal_fit(loop->terminal, &loop->canvas) || wanted) {
        app_update(loop->app, &loop->canvas);
        app_draw(loop->app, &loop->canvas);
        app_note_shown(loop->app, &loop->canvas);
        loop->unpainted = true;
    }
}

static bool is_ready(int fd, short events, Seconds patience)
{
    return platform_poll(&(struct pollfd){fd, events, 0}, 1, patience, NULL) > 0;
}

static void note_reply(Loop *loop, Reply reply)
{
    if (reply.kind == REPLY_STATUS)
        pacer_note_answer(&loop->pacer, clock_now());
    else
        terminal_note_reply(loop->terminal, reply);
}

/* Reads up to the last answer that is due, and not a byte further. */
static void await_answers(Loop *loop)
{
    Seconds start = clock_now();
    unsigned char byte = 0;
    for (Seconds left; (left = pacer_answer_deadline(&loop->pacer, start) - clock_now()) > 0 &&
                       is_ready(STDIN_FILENO, POLLIN, left) && read(STDIN_FILENO, &byte, 1) == 1;)
        note_reply(loop, splitter_push(&loop->splitter, byte).reply);
}

/* After a stop of any kind, the shell has had the terminal. */
static void resume(Loop *loop)
{
    if (!signals_await_foreground())
        return;
    terminal_leave(loop->terminal);
    terminal_enter(loop->terminal);
    loop->unpainted = true;
}

static void suspend(Loop *loop)
{
    if (session_view_player(loop->session).quota->guest)
        return;
    await_answers(loop);
    terminal_leave(loop->terminal);
    signals_suspend();
    resume(loop);
}

static void dispatch(Loop *loop, Event event)
{
    if (loop->over)
        return;
    loop->active_at = clock_now();
    if (event.kind == EVENT_SUSPEND) {
        loop->suspending = true;
    } else if (event.kind == EVENT_REDRAW) {
        terminal_forget_screen();
        loop->unpainted = true;
    } else if (event.kind != EVENT_INTERRUPT) {
        /* In a burst, a click is meant for the screen that the events before it led to. */
        if (event.kind == EVENT_CLICK)
            draw(loop, app_change(loop->app) != CHANGE_NONE);
        app_handle(loop->app, &loop->canvas, event);
    }
    loop->over = event.kind == EVENT_INTERRUPT || app_is_done(loop->app);
}

static void drain_keys(Loop *loop, bool force)
{
    for (Event event; keyboard_next(loop->keyboard, force, &event);)
        dispatch(loop, event);
}

static Seconds escape_wait(const Loop *loop)
{
    return pacer_is_near(&loop->pacer) && !getenv("SSH_TTY") ? NEAR_ESCAPE_WAIT : FAR_ESCAPE_WAIT;
}

static void read_input(Loop *loop)
{
    unsigned char bytes[READ_SIZE];
    ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    /* The end of the input, or EIO, is a terminal that has gone away. */
    loop->over |= count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    /* No action has either key, so they can only be the rest of a sequence that came late. */
    if (count > 0 && loop->cut_escape && (bytes[0] == '[' || bytes[0] == 'O'))
        splitter_push(&loop->splitter, '\033');
    loop->cut_escape = false;
    for (ssize_t i = 0; i < count; i++) {
        Split split = splitter_push(&loop->splitter, bytes[i]);
        keyboard_push(loop->keyboard, split.keys, split.key_count);
        if (split.whole) {
            drain_keys(loop, true);
            loop->drop_at = clock_now() + LONGEST_SEQUENCE;
        }
        note_reply(loop, split.reply);
        Event event;
        if (split.has_report && terminal_decode_mouse(loop->terminal, split.report, &event))
            dispatch(loop, event);
    }
    drain_keys(loop, false);

    bool partial = keyboard_is_partial(loop->keyboard) || loop->splitter.count > 0;
    loop->pause_at = loop->splitter.count > 0 ? clock_now() + escape_wait(loop) : NEVER;
    /* A sequence's time runs from its start, and a paste's from its latest byte. */
    bool pasting = keyboard_is_pasting(loop->keyboard);
    if (!pasting && (!partial || splitter_is_in_report(&loop->splitter)))
        loop->drop_at = NEVER;
    else if (pasting || loop->drop_at == NEVER)
        loop->drop_at = clock_now() + LONGEST_SEQUENCE;
}

static void stop_waiting_for_key(Loop *loop)
{
    if (clock_now() >= loop->pause_at) {
        Split split = splitter_pause(&loop->splitter);
        loop->pause_at = NEVER;
        loop->cut_escape = split.key_count == 1;
        keyboard_push(loop->keyboard, split.keys, split.key_count);
        drain_keys(loop, loop->cut_escape);
    }
    if (clock_now() >= loop->drop_at) {
        loop->drop_at = NEVER;
        splitter_drop(&loop->splitter);
        drain_keys(loop, true);
        keyboard_end_paste(loop->keyboard);
        drain_keys(loop, false);
    }
}

static Seconds paint_time(const Loop *loop)
{
    return pacer_clearance(&loop->pacer, loop->unpainted ? CHANGE_MAJOR : app_change(loop->app));
}

/* A frame that cannot go now is not queued: a later one will show all that it would have. */
static void paint(Loop *loop)
{
    draw(loop, false);
    if (paint_time(loop) > clock_now() || !is_ready(STDOUT_FILENO, POLLOUT, 0))
        return;
    draw(loop, app_change(loop->app) != CHANGE_NONE);
    bool sent = terminal_paint(loop->terminal, &loop->canvas);
    loop->unpainted = false;
    if (session_take_bell(loop->session))
        terminal_ring();
    Text copied = {0};
    if (session_take_clipboard(loop->session, &copied))
        terminal_copy(&copied);
    text_free(&copied);
    if (sent && pacer_note_frame(&loop->pacer, clock_now()))
        terminal_ask();
}

static Seconds idle_deadline(const Loop *loop)
{
    return quota_idle_deadline(session_view_player(loop->session).quota, loop->active_at);
}

/* Sleeps until there is input, a signal, or work for the session. True if there is input. */
static bool wait_for_input(Loop *loop)
{
    Wait *wait = &loop->wait;
    wait_reset(wait);
    wait_add_fd(wait, STDIN_FILENO, POLLIN);
    wait_add_deadline(wait, fmin(fmin(loop->pause_at, loop->drop_at), idle_deadline(loop)));
    /* A frame that is due and has not gone is held up by the terminal. */
    if (paint_time(loop) <= clock_now())
        wait_add_fd(wait, STDOUT_FILENO, POLLOUT);
    else
        wait_add_deadline(wait, paint_time(loop));
    session_add_waits(loop->session, wait);
    wait_sleep(wait);
    return wait_found_ready(wait, STDIN_FILENO);
}

static void run(Loop *loop)
{
    while (!loop->over && !signals_ending() && clock_now() < idle_deadline(loop)) {
        paint(loop);
        bool has_input = wait_for_input(loop);
        if (signals_take_continued())
            resume(loop);
        else if (has_input)
            read_input(loop);
        else
            stop_waiting_for_key(loop);
        if (signals_take_suspend() || loop->suspending)
            suspend(loop);
        loop->suspending = false;
        /* What the player did is shown before any more work, unless input keeps on coming. */
        bool answering = has_input && !loop->answered;
        loop->answered = answering;
        if (!answering && !loop->over)
            session_work(loop->session, clock_now() + WORK_SLICE);
    }
}

bool loop_run(Session *session, TerminalOptions options, Error *error)
{
    Loop loop = {.session = session, .active_at = clock_now(), .pause_at = NEVER, .drop_at = NEVER};
    signals_install();
    loop.terminal = terminal_open(options, error);
    if (!loop.terminal)
        return false;
    loop.keyboard = keyboard_new(terminal_name(loop.terminal));
    bool ok = loop.keyboard || fail(error, "libtermkey cannot read this terminal's keys");
    if (ok) {
        loop.app = app_new(session);
        run(&loop);
        app_free(loop.app);
        ok = clock_now() < idle_deadline(&loop) ||
             quota_fail_idle(session_view_player(session).quota, error);
        if (signals_has_foreground())
            await_answers(&loop);
    }
    keyboard_free(loop.keyboard);
    canvas_free(&loop.canvas);
    wait_free(&loop.wait);
    terminal_close(loop.terminal);
    return ok;
}
