/* The commands that play: the menu, a game, a record, the lessons and the tables. */
#include "cli/commands.h"

#include "base/signals.h"
#include "base/utf8.h"
#include "cli/engine.h"
#include "online/transport/server.h"
#include "plain/commands.h"
#include "plain/plain.h"
#include "session/navigation.h"
#include "session/opening.h"
#include "storage/storage.h"
#include "table/club.h"
#include "table/listing.h"
#include "term/loop.h"
#include "ui/widgets/keys.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool has_terminal(const Options *options, Error *error)
{
    if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))
        return true;
    return fail(
        error,
        isatty(STDIN_FILENO)
            ? "standard output is not a terminal; over SSH, use: %s; for lines of text, add --plain"
            : "standard input is not a terminal; over SSH, use: %s; for lines of text, add --plain",
        options->quota.guest ? "ssh -t HOST" : "ssh -t HOST tengen");
}

/* A shell may set TERM to dumb just because ssh was run without -t, which deserves its own advice.
 */
static bool wants_plain(const Options *options)
{
    const char *term = getenv("TERM");
    bool forgot_terminal = getenv("SSH_CONNECTION") && !getenv("SSH_TTY") && !isatty(STDIN_FILENO);
    return options->plain || (term && strcmp(term, "dumb") == 0 && !forgot_terminal);
}

static int print_and_free(Text *out)
{
    fputs(text_string(out), stdout);
    text_free(out);
    return EXIT_SUCCESS;
}

static int list_tables(const Quota *quota)
{
    Lobby lobby;
    Storage storage;
    Error error;
    if (!lobby_open(&lobby, quota, &error))
        return complain(EXIT_FAILURE, &error);
    Settings settings;
    Text unheeded = {0};
    settings_load(&settings, &unheeded);
    text_free(&unheeded);
    storage_open(&storage);
    storage_state_rank(&storage, settings.rank);
    Visitor visitor = visitor_of(quota, (Nickname){""}, &storage.rating);
    storage_free(&storage);
    TableListing *listings = NULL;
    size_t count = listings_find(&lobby, &visitor, &listings);
    lobby_close(&lobby);
    Text out = {0};
    for (size_t i = 0; i < count; i++) {
        text_printf(&out, "%-12s  ", listings[i].name);
        utf8_add_printable(&out, listings[i].summary);
        text_add_char(&out, '\n');
    }
    text_add(&out, count > 0 ? "" : "No table is open. To open one: tengen table NAME\n");
    free(listings);
    return print_and_free(&out);
}

int command_club(const Options *options)
{
    Text out = {0};
    lobby_collect(&options->quota);
    club_describe(&options->quota, &out);
    return print_and_free(&out);
}

/* What the options name, other than a game here. */
static bool open_named(Session *session, const Options *options, Error *error)
{
    const Setup *given = &options->setup;
    if (options->file && strcmp(options->file, "-") == 0)
        return fail(error, "the commands come from standard input; try: tengen show -");
    switch (options->mode) {
    case MODE_VIEW:
        return session_open_path(session, options->file, error);
    case MODE_EDIT:
        return session_open_editor(session, options->file,
                                   given->given[SETUP_SIZE] ? given->size : BOARD_MAX, error);
    case MODE_ONLINE:
        return session_go_online(session, error);
    case MODE_TABLE:
        return session_join_table(
            session,
            (TableChoice){options->table, session_view_player(session).next_game, options->invited},
            error);
    default:
        if (options->file_count > 0)
            return session_open_problems(session, options->files, options->file_count, error);
        session_do(session, (Command){.action = ACTION_LEARN});
        return true;
    }
}

static bool play_in_lines(Session *session, const Options *options, Text *complaints, Error *error)
{
    warn_of_each(complaints);
    return (options->mode == MODE_PLAY ? plain_begin_game(session, error)
                                       : open_named(session, options, error)) &&
           plain_run(session, error);
}

/* A file's faults are told even where there is no terminal, but no seat is taken without one. */
static bool open_first_activity(Session *session, const Options *options, Error *error)
{
    if (options->file)
        return open_named(session, options, error) && has_terminal(options, error);
    if (!has_terminal(options, error))
        return false;
    if (options->mode != MODE_PLAY)
        return open_named(session, options, error);
    if (options->starts_game)
        session_do(session, (Command){.action = ACTION_START});
    if (session_view_front(session).screen != IN_GAME)
        session_do(session, (Command){.action = ACTION_MENU});
    return true;
}

static bool play_on_screen(Session *session, const Options *options, Text *complaints, Error *error)
{
    for (char *rest = complaints->bytes; rest && *rest;)
        session_warn(session, "%s", strsep(&rest, "\n"));
    return open_first_activity(session, options, error) &&
           loop_run(session, (TerminalOptions){options->ascii, options->no_mouse}, error);
}

static int play(const Options *options, const ProfileOptions *profile, Text *complaints)
{
    Error error;
    Text recovered = {0};
    Session *session = session_new(profile);
    bool played = profile->face == &plain_face
                      ? play_in_lines(session, options, complaints, &error)
                      : play_on_screen(session, options, complaints, &error);
    int status = played ? EXIT_SUCCESS : complain(EXIT_FAILURE, &error);
    if (!session_close(session, &recovered, &error)) {
        status = complain(EXIT_FAILURE, &error);
    } else if (recovered.length > 0) {
        fail(&error, "your unsaved changes were kept in %.400s", recovered.bytes);
        complain(status, &error);
    }
    text_free(&recovered);
    signals_pass_on_ending();
    return status;
}

/* A network that only the settings name is not worth refusing to start for. */
static int play_with_network(const Options *options, ProfileOptions *profile, Text *complaints)
{
    KataGoNetwork network;
    Error error;
    if (!open_network(&network, options, options->quota.guest ? NULL : &profile->settings,
                      &error)) {
        if (options->network)
            return complain(EXIT_FAILURE, &error);
        text_printf(complaints, "The built-in network is used, in place of %s.\n", error.text);
    }
    profile->evaluator = options->hosted ? options->hosted : evaluator_of(&network);
    int status = play(options, profile, complaints);
    katago_close(&network);
    return status;
}

int command_play(const Options *options)
{
    if (options->mode == MODE_TABLE && !options->table[0])
        return list_tables(&options->quota);
    Error error;
    if (options->mode == MODE_ONLINE && !server_parse(&(Server){0}, options->server, &error))
        return complain(EXIT_FAILURE, &error);
    ProfileOptions profile = {.face = wants_plain(options) ? &plain_face : &keys_face,
                              .given = options->setup,
                              .implies_hard = options->implies_hard,
                              .quota = options->quota,
                              .encoding = options->encoding,
                              .server = options->server,
                              .seed = options->seed};
    Settings *settings = &profile.settings;
    Text complaints = {0};
    settings_load(settings, &complaints);
    profile.remembered = settings->game;
    settings->toggles[TOGGLE_TAP_TWICE] |= options->tap_twice;
    if (options->name.text[0])
        profile.new_name = &options->name;
    if (options->states_rank)
        profile.new_rank = &options->rank;
    const char *named = settings_find_engine(settings, options->setup.engine);
    if (named)
        snprintf(profile.given.engine, sizeof profile.given.engine, "%s", named);
    if (options->stones >= 0)
        settings->toggles[TOGGLE_STONES] = options->stones;
    if (options->theme >= 0)
        settings->toggles[TOGGLE_THEME] = options->theme;
    /* Stones and a colour chosen for a game against the computer are not meant for a friend. */
    if (options->mode == MODE_TABLE) {
        settings->game.handicap = 0;
        settings->game.color = BLACK;
    }
    bool chosen = options_choose_game(options, &settings->game, &error);
    memcpy(settings->game.engine, profile.given.engine, sizeof profile.given.engine);
    int status =
        chosen ? play_with_network(options, &profile, &complaints) : complain(EXIT_USAGE, &error);
    text_free(&complaints);
    return status;
}
