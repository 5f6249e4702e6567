/* The commands that play: the menu, a game, a record, the lessons and the tables. */
#include "cli/commands.h"

#include "base/utf8.h"
#include "plain/plain.h"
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
    TableListing *notices = NULL;
    size_t count = lobby_list(&lobby, &notices);
    lobby_close(&lobby);
    Text out = {0};
    for (size_t i = 0; i < count; i++) {
        text_printf(&out, "%-12s  ", notices[i].name);
        utf8_add_printable(&out, notices[i].summary);
        text_add_char(&out, '\n');
    }
    fputs(count > 0 ? out.bytes : "No table is open. To open one: tengen table NAME\n", stdout);
    text_free(&out);
    free(notices);
    return EXIT_SUCCESS;
}

static int play_in_lines(const Options *options, const Setup *setup, Text *complaints)
{
    Error error;
    for (char *rest = complaints->bytes; rest && *rest;) {
        fail(&error, "%s", strsep(&rest, "\n"));
        warn(&error);
    }
    PlainOptions plain = {*setup, options->table[0] ? options->table : NULL, options->quota,
                          options->seed};
    if (options->mode == MODE_VIEW)
        fail(&error, "this terminal cannot show the viewer; try: tengen show FILE --move N");
    else if (options->mode == MODE_LEARN)
        fail(&error, "the lessons need a terminal that can move its cursor; set TERM");
    else if (plain_run(&plain, &error))
        return EXIT_SUCCESS;
    return complain(EXIT_FAILURE, &error);
}

static bool open_first_screen(App *app, const Options *options, const Setup *setup, Error *error)
{
    if (options->mode == MODE_VIEW && strcmp(options->file, "-") == 0)
        return fail(error, "the viewer reads keys from standard input; try: tengen show -");
    if (options->mode == MODE_VIEW)
        return app_open_record(app, options->file, &options->setup, error) &&
               has_terminal(options, error);
    if (!has_terminal(options, error))
        return false;
    if (options->mode == MODE_TABLE)
        return app_open_table(app, options->table, setup, error);
    if (options->mode == MODE_LEARN)
        app_open_lessons(app);
    else if (!options->starts_game || !app_start_game(app, setup))
        app_open_menu(app);
    return true;
}

static int play_on_screen(const Options *options, const Settings *settings, const Setup *remembered,
                          const char *notice)
{
    Error error;
    App *app = app_new(settings, remembered, &options->quota, options->seed, notice);
    TerminalOptions terminal = {options->ascii, options->no_mouse, options->quota};
    bool ok =
        open_first_screen(app, options, &settings->game, &error) && loop_run(app, terminal, &error);
    Error unsaved;
    if (!app_close(app, &unsaved))
        complain(EXIT_SUCCESS, &unsaved);
    loop_pass_on_signal();
    return ok ? EXIT_SUCCESS : complain(EXIT_FAILURE, &error);
}

int command_play(const Options *options)
{
    if (options->mode == MODE_TABLE && !options->table[0])
        return list_tables();
    Settings remembered;
    Text complaints = {0};
    Error error;
    settings_load(&remembered, &complaints);
    Settings settings = remembered;
    settings.toggles[TOGGLE_TAP_TWICE] |= options->tap_twice;
    /* Stones and a colour chosen for a game against the computer are not meant for a friend. */
    if (options->mode == MODE_TABLE) {
        settings.game.handicap = 0;
        settings.game.color = BLACK;
    }
    int status = EXIT_USAGE;
    if (!options_choose_game(options, &settings.game, &error))
        complain(status, &error);
    else if (wants_plain(options))
        status = play_in_lines(options, &settings.game, &complaints);
    else
        status = play_on_screen(options, &settings, &remembered.game, text_string(&complaints));
    text_free(&complaints);
    return status;
}
