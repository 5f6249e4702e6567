#include "plain/plain.h"

#include "base/signals.h"
#include "plain/commands.h"
#include "session/navigation.h"
#include "session/paste.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#define WORK_SLICE 0.05
#define LONGEST_PAUSE_IN_PASTE 2.0

enum { LINE_LIMIT = 1024 };

typedef struct {
    Session *session;
    Wait wait;
    Text line;         /* as far as it has been read */
    Paste paste;       /* the earlier lines of a record that is being pasted */
    bool after_return; /* so a line feed ends no line */
    bool is_terminal, input_ended, done;
    bool is_hiding; /* what is typed, so the terminal has to be put back */
    struct termios modes;
    Seconds active_at; /* when the last line was answered */
} Console;

/* Before the question is printed, so that nothing typed after it can show. */
static void set_hiding(Console *console, bool hides)
{
    if (hides == console->is_hiding || (hides && tcgetattr(STDIN_FILENO, &console->modes) != 0))
        return;
    struct termios modes = console->modes;
    modes.c_lflag = hides ? (modes.c_lflag & ~(tcflag_t)ECHO) | ECHONL : modes.c_lflag;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    console->is_hiding = hides;
}

static void print_messages(Console *console)
{
    Text text = {0};
    set_hiding(console, session_contexts(console->session).has[AWAITING_PASSWORD]);
    session_take_messages(console->session, &text);
    fputs(text_string(&text), stdout);
    console->done |= fflush(stdout) != 0;
    text_free(&text);
}

/* A byte at a time, so that nothing past the line is taken. True if that completes a line. */
static bool read_byte(Console *console)
{
    char byte = 0;
    ssize_t count = read(STDIN_FILENO, &byte, 1);
    console->input_ended = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    if (count != 1)
        return console->input_ended && console->line.length > 0;
    bool whole = byte == '\r' || (byte == '\n' && !console->after_return);
    console->after_return = byte == '\r';
    if (byte != '\r' && byte != '\n' && console->line.length <= PASTE_LIMIT)
        text_add_char(&console->line, (char)(byte ? byte : '?'));
    return whole;
}

static void open_paste(Console *console)
{
    session_do(console->session,
               (Command){.action = ACTION_PASTE, .text = text_string(&console->paste.text)});
    paste_free(&console->paste);
}

/* No command begins as a record does. */
static void answer_line(Console *console)
{
    Text *line = &console->line;
    text_add(line, "");
    session_clear_messages(console->session);
    if (session_contexts(console->session).has[AWAITING_PASSWORD]) {
        session_do(console->session, (Command){.action = ACTION_PASSWORD, .text = line->bytes});
        memset(line->bytes, 0, line->length);
    } else if (paste_is_open(&console->paste) || line->bytes[strspn(line->bytes, " \t")] == '(') {
        text_add_char(line, '\n');
        paste_add(&console->paste, line->bytes, line->length);
        if (!paste_is_open(&console->paste))
            open_paste(console);
    } else if (line->length > LINE_LIMIT) {
        session_say(console->session, "That line is longer than %d bytes, and is ignored.",
                    LINE_LIMIT);
    } else {
        console->done |= !plain_handle(console->session, line->bytes);
    }
    text_cut(line, 0);
    console->active_at = clock_now();
}

/* A record that stops short is opened as far as it goes. */
static Seconds paste_deadline(const Console *console)
{
    if (!paste_is_open(&console->paste))
        return NEVER;
    return console->input_ended ? 0 : console->active_at + LONGEST_PAUSE_IN_PASTE;
}

static Seconds idle_deadline(const Console *console)
{
    return quota_idle_deadline(session_view_player(console->session).quota, console->active_at);
}

/* A person is not kept waiting for a server, or a move that they typed meanwhile would answer one
 * that they have not heard. */
static bool holds_input(const Console *console)
{
    return session_is_busy(console->session) &&
           !(console->is_terminal && !console->input_ended &&
             session_contexts(console->session).has[AWAITING_RECEIPT]);
}

/* The next line is not read until the last one has its whole answer. */
static void run(Console *console)
{
    Session *session = console->session;
    for (print_messages(console); !console->done; print_messages(console)) {
        if (clock_now() >= paste_deadline(console)) {
            open_paste(console);
            continue;
        }
        bool busy = holds_input(console);
        if (busy)
            console->active_at = clock_now();
        else if (console->input_ended || clock_now() >= idle_deadline(console))
            return;
        wait_reset(&console->wait);
        wait_add_deadline(&console->wait, fmin(idle_deadline(console), paste_deadline(console)));
        wait_add_fd(&console->wait, busy ? -1 : STDIN_FILENO, POLLIN);
        session_add_waits(session, &console->wait);
        wait_sleep(&console->wait);
        bool has_input = wait_found_ready(&console->wait, STDIN_FILENO);
        if (signals_ending())
            return;
        bool has_line = has_input && read_byte(console);
        if (has_line || !has_input)
            session_work(session, has_line ? NEVER : clock_now() + WORK_SLICE);
        if (has_line) {
            print_messages(console);
            answer_line(console);
        }
    }
}

bool plain_begin_game(Session *session, Error *error)
{
    PlayerView player = session_view_player(session);
    session_say(session, "This is tengen, the game of Go. Type a point such as e5, or {help}.");
    if (player.quota->guest && !player.settings->name.text[0])
        session_say(session, "Type {rename} and a nickname, for others to know you by.");
    return session_greet_and_start(session, error);
}

bool plain_run(Session *session, Error *error)
{
    signals_catch_ending();
    /* A reader that has gone away must not cut the cleaning up short. */
    signal(SIGPIPE, SIG_IGN);
    Console console = {
        .session = session, .is_terminal = isatty(STDIN_FILENO), .active_at = clock_now()};
    run(&console);
    set_hiding(&console, false);
    text_free(&console.line);
    paste_free(&console.paste);
    wait_free(&console.wait);
    return clock_now() < idle_deadline(&console) ||
           quota_fail_idle(session_view_player(session).quota, error);
}
