#include "base/utf8.h"
#include "plain/talk.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#define LONGEST_WAIT 3600.0

enum { LINE_LIMIT = 1024 };

void talk_say(Talk *talk, const char *format, ...)
{
    char line[2 * LINE_LIMIT];
    va_list args;
    va_start(args, format);
    vsnprintf(line, sizeof line, format, args);
    va_end(args);
    utf8_add_printable(&talk->out, line);
    text_add_char(&talk->out, '\n');
}

void talk_flush(Talk *talk)
{
    fputs(text_string(&talk->out), stdout);
    talk->done |= fflush(stdout) != 0;
    text_cut(&talk->out, 0);
}

/* True if there is input. */
static bool wait_for_input(const Talk *talk, Seconds deadline)
{
    deadline = fmin(deadline, talk->table ? table_deadline(talk->table)
                                          : clock_now() + match_next_tick(&talk->match));
    struct pollfd fds[] = {{STDIN_FILENO, POLLIN, 0},
                           {talk->table ? talk->table->watch : -1, POLLIN, 0}};
    Seconds delay = fmax(0, fmin(deadline - clock_now(), LONGEST_WAIT));
    return poll(fds, 2, (int)ceil(delay * 1000)) > 0 && fds[0].revents;
}

static void tick(Talk *talk)
{
    if (talk->table)
        table_game_tick(talk);
    else
        own_game_tick(talk);
    talk_flush(talk);
}

/* Reads a byte at a time, so that nothing past the line is taken. False if a guest is idle. */
static bool read_line(Talk *talk, Text *line)
{
    const Quota *quota = &talk->options.quota;
    Seconds deadline = quota->guest ? clock_now() + quota->idle : NEVER;
    for (bool whole = false; !whole && !talk->done;) {
        if (clock_now() >= deadline)
            return false;
        if (!wait_for_input(talk, deadline)) {
            tick(talk);
            continue;
        }
        char byte = 0;
        ssize_t count = read(STDIN_FILENO, &byte, 1);
        talk->done = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
        if (count != 1)
            continue;
        whole = byte == '\r' || (byte == '\n' && !talk->after_return);
        talk->after_return = byte == '\r';
        if (byte != '\r' && byte != '\n' && line->length <= LINE_LIMIT)
            text_add_char(line, (char)(byte ? byte : '?'));
    }
    return true;
}

static bool converse(Talk *talk, Error *error)
{
    Text line = {0};
    bool awake = true;
    for (talk_flush(talk); !talk->done && (awake = read_line(talk, &line)); talk_flush(talk)) {
        if (talk->done && line.length == 0)
            break;
        tick(talk);
        text_add(&line, "");
        if (line.length > LINE_LIMIT)
            talk_say(talk, "That line is longer than %d bytes, and is ignored.", LINE_LIMIT);
        else
            talk_obey(talk, line.bytes);
        text_cut(&line, 0);
    }
    text_free(&line);
    return awake || quota_fail_idle(&talk->options.quota, error);
}

bool plain_run(const PlainOptions *options, Error *error)
{
    Talk talk = {.options = *options, .rng = {options->seed}};
    storage_open(&talk.storage);
    models_init(&talk.models, tuning_default());
    match_runner_init(&talk.runner, &talk.models, &options->quota, options->seed);
    bool ok = options->table ? table_game_open(&talk, &options->setup, error)
                             : own_game_open(&talk, error);
    if (ok) {
        ok = converse(&talk, error);
        if (!options->table)
            own_game_close(&talk);
    }
    if (talk.storage.trouble.text[0])
        ok = fail(error, "the game was not saved: %.400s", talk.storage.trouble.text);
    table_close(talk.table);
    match_runner_free(&talk.runner);
    storage_free(&talk.storage);
    text_free(&talk.told);
    text_free(&talk.out);
    return ok;
}
