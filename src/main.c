#include "base/file.h"
#include "cli/commands.h"
#include "cli/engine.h"
#include "cli/option_table.h"
#include "gtp/gtp.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int command_gtp(const Options *options)
{
    Error error;
    Engine *engine = engine_open(options, &error);
    if (!engine)
        return complain(EXIT_FAILURE, &error);
    Computer *computer = computer_new(&engine->models, options->seed);
    bool ok = gtp_serve(&options->setup, options->encoding, computer, STDIN_FILENO, stdout);
    computer_free(computer);
    engine_close(engine);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int run(const Options *options)
{
    if (options->help) {
        options_print_help(options->mode, false, stdout);
        return EXIT_SUCCESS;
    }
    if (options->version) {
        puts(PACKAGE_NAME " " PACKAGE_VERSION);
        return EXIT_SUCCESS;
    }
    switch (options->mode) {
    case MODE_SHOW:
        return command_show(options);
    case MODE_SCORE:
        return command_score(options);
    case MODE_REVIEW:
        return command_review(options);
    case MODE_SOLVE:
        return command_solve(options);
    case MODE_FIND:
        return command_find(options);
    case MODE_DIAGRAM:
        return command_diagram(options);
    case MODE_RANK:
        return command_rank(options);
    case MODE_PROGRESS:
        return command_progress(options);
    case MODE_BENCH:
        return command_bench(options);
    case MODE_CLUB:
        return command_club(options);
    case MODE_ONLINE_GAMES:
        return command_online_games(options);
    case MODE_GUEST:
        return command_guest(options);
    case MODE_GTP:
        return command_gtp(options);
    default:
        return command_play(options);
    }
}

int main(int argc, char **argv)
{
    /* A file-size limit should fail the write, as a full disk does, not end the game. */
    signal(SIGXFSZ, SIG_IGN);

    if (argc > 1 && strcmp(argv[1], "--complete") == 0)
        return command_complete(argc - 2, argv + 2);
    Options options;
    Error error;
    if (!options_parse(&options, argc, argv, &error))
        return complain(EXIT_USAGE, &error);
    int status = run(&options);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fail_errno(&error, "standard output");
        return complain(EXIT_FAILURE, &error);
    }
    return status;
}
