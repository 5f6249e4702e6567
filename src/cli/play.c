/* The commands that play: the menu, a game, a record, the lessons and the tables. */
#include "cli/commands.h"

#include "base/signals.h"
#include "base/utf8.h"
#include "plain/plain.h"
#include "session/navigation.h"
#include "table/lobby.h"
#include "term/loop.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool has_terminal(const Options *options, Error *error)
{
    if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))
        return true;
    return fail(error,
                "standard %s is not a terminal; over SSH, use: ssh -t HOST%s; for lines of text, "
                "add --plain",
                isatty(STDIN_FILENO) ? "output" : "input", options->quota.guest ? "" : " tengen");
}

/* A shell may set TERM to dumb just because ssh was run without -t, which deserves its own advice.
 */
static bool wants_plain(const Options *options)
{
    const char *term = getenv("TERM");
    bool forgot_terminal = getenv("SSH_CONNECTION") && !getenv("SSH_TTY") && !isatty(STDIN_FILENO);
    return options->plain || (term && strcmp(term, "dumb") == 0 && !forgot_terminal);
}

static int list_tables(void)
{
    Lobby lobby;
    Error error;
    if (!lobby_open(&lobby, &error))
        return complain(EXIT_FAILURE, &error);
    TableListing *listings = NULL;
    size_t count = lobby_list(&lobby, &listings);
    lobby_close(&lobby);
    Text out = {0};
    for (size_t i = 0; i < count; i++) {
        text_printf(&out, "%-12s  ", listings[i].name);
        utf8_add_printable(&out, listings[i].summary);
        text_add_char(&out, '\n');
    }
    fputs(count > 0 ? out.bytes : "No table is open. To open one: tengen table NAME\n", stdout);
    text_free(&out);
    free(listings);
    return EXIT_SUCCESS;
}

static bool play_in_lines(Session *session, const Options *options, Text *complaints, Error *error)
{
    for (char *rest = complaints->bytes; rest && *rest;) {
        fail(error, "%s", strsep(&rest, "\n"));
        warn(error);
    }
    if (options->mode == MODE_VIEW)
        return fail(error, "this terminal cannot show the viewer; try: tengen show FILE --move N");
    if (options->mode == MODE_LEARN)
        return fail(error, "the lessons need a terminal that can move its cursor; set TERM");
    return plain_run(session, options->table[0] ? options->table : NULL, error);
}

static bool open_first_activity(Session *session, const Options *options, Error *error)
{
    const Setup *setup = &session->profile.next_game;
    if (options->mode == MODE_VIEW && strcmp(options->file, "-") == 0)
        return fail(error, "the viewer reads keys from standard input; try: tengen show -");
    if (options->mode == MODE_VIEW)
        return session_open_record(session, options->file, error) && has_terminal(options, error);
    if (!has_terminal(options, error))
        return false;
    if (options->mode == MODE_TABLE)
        return session_join_table(session, options->table, setup, error);
    if (options->mode != MODE_LEARN && options->starts_game)
        session_do(session, (Command){.kind = COMMAND_START});
    if (!session_game(session))
        session_do(session,
                   (Command){.kind = options->mode == MODE_LEARN ? COMMAND_LEARN : COMMAND_MENU});
    return true;
}

static bool play_on_screen(Session *session, const Options *options, Text *complaints, Error *error)
{
    for (char *rest = complaints->bytes; rest && *rest;)
        messages_warn(&session->profile.messages, "%s", strsep(&rest, "\n"));
    return open_first_activity(session, options, error) &&
           loop_run(session, (TerminalOptions){options->ascii, options->no_mouse}, error);
}

static int play(const Options *options, const ProfileOptions *profile, Text *complaints)
{
    Error error;
    Session *session = session_new(profile);
    bool played = profile->voice == VOICE_LINES
                      ? play_in_lines(session, options, complaints, &error)
                      : play_on_screen(session, options, complaints, &error);
    int status = played ? EXIT_SUCCESS : complain(EXIT_FAILURE, &error);
    if (!session_close(session, &error))
        status = complain(EXIT_FAILURE, &error);
    signals_pass_on_ending();
    return status;
}

int command_play(const Options *options)
{
    if (options->mode == MODE_TABLE && !options->table[0])
        return list_tables();
    ProfileOptions profile = {.voice = wants_plain(options) ? VOICE_LINES : VOICE_SCREEN,
                              .given = options->setup,
                              .quota = options->quota,
                              .seed = options->seed};
    Settings *settings = &profile.settings;
    Text complaints = {0};
    Error error;
    settings_load(settings, &complaints);
    profile.remembered = settings->game;
    settings->toggles[TOGGLE_TAP_TWICE] |= options->tap_twice;
    /* Stones and a colour chosen for a game against the computer are not meant for a friend. */
    if (options->mode == MODE_TABLE) {
        settings->game.handicap = 0;
        settings->game.color = BLACK;
    }
    int status = options_choose_game(options, &settings->game, &error)
                     ? play(options, &profile, &complaints)
                     : complain(EXIT_USAGE, &error);
    text_free(&complaints);
    return status;
}
