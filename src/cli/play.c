/* tengen with no subcommand: the menu, a game or a record, on the terminal. */
#include "cli/commands.h"

#include "term/loop.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool has_terminal(Error *error)
{
    const char *missing = isatty(STDIN_FILENO) ? "output" : "input";
    return (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO)) ||
           fail(error, "standard %s is not a terminal; over SSH, use: ssh -t HOST tengen", missing);
}

static bool open_first_screen(App *app, const Options *options, const Setup *setup, Error *error)
{
    if (options->mode == MODE_VIEW && strcmp(options->file, "-") == 0)
        return fail(error, "the viewer reads keys from standard input; try: tengen show -");
    if (options->mode == MODE_VIEW)
        return app_open_record(app, options->file, &options->setup, error) && has_terminal(error);
    if (!has_terminal(error))
        return false;
    if (options->mode == MODE_LEARN)
        app_open_lessons(app);
    else if (options->starts_game)
        app_start_game(app, setup);
    else
        app_open_menu(app);
    return true;
}

int command_play(const Options *options)
{
    Settings remembered;
    Text complaints = {0};
    Error error;
    settings_load(&remembered, &complaints);
    Settings settings = remembered;
    settings.toggles[TOGGLE_TAP_TWICE] |= options->tap_twice;
    if (!options_choose_game(options, &settings.game, &error)) {
        text_free(&complaints);
        return complain(EXIT_USAGE, &error);
    }

    App *app = app_new(&settings, &remembered.game, options->seed, text_string(&complaints));
    text_free(&complaints);
    bool ok = open_first_screen(app, options, &settings.game, &error) &&
              loop_run(app, (TerminalOptions){options->ascii, options->no_mouse}, &error);
    Error unsaved;
    if (!app_close(app, &unsaved))
        complain(EXIT_SUCCESS, &unsaved);
    loop_pass_on_signal();
    return ok ? EXIT_SUCCESS : complain(EXIT_FAILURE, &error);
}
