/* tengen online games. */
#include "cli/commands.h"

#include "base/utf8.h"
#include "online/download.h"

#include <stdlib.h>
#include <unistd.h>

enum { PROGRESS_WIDTH = 40 };

static void show_progress(const DownloadCount *count)
{
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "Fetching: %d of %d games\r",
                count->fetched + count->had + count->withheld + count->failed, count->listed);
}

static void clear_progress(void)
{
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "%*s\r", PROGRESS_WIDTH, "");
}

static void tell(const Error *warning)
{
    clear_progress();
    warn(warning);
}

static void print_count(const DownloadCount *count, const char *folder)
{
    Text line = {0};
    text_printf(&line, PLURAL(count->fetched, "%d new game of %s in ", "%d new games of %s in "),
                count->fetched, count->name);
    utf8_add_printable(&line, folder);
    if (count->had > 0)
        text_printf(&line, PLURAL(count->had, "; %d was there already", "; %d were there already"),
                    count->had);
    if (count->withheld > 0)
        text_printf(&line, "; %d withheld by the server", count->withheld);
    if (count->failed > 0)
        text_printf(&line, "; %d failed, which another run will try again", count->failed);
    if (count->strange > 0)
        text_printf(&line, "; %d on a board that tengen cannot show", count->strange);
    printf("%s.\n", line.bytes);
    text_free(&line);
}

int command_online_games(const Options *options)
{
    Server server;
    DownloadCount count;
    Error error;
    if (!server_parse(&server, options->server, &error))
        return complain(EXIT_FAILURE, &error);
    bool ok = download_games(&server, options->player, options->output,
                             &(DownloadListener){show_progress, tell}, &count, &error);
    clear_progress();
    if (ok || count.fetched > 0)
        print_count(&count, options->output);
    if (!ok)
        return complain(EXIT_FAILURE, &error);
    return count.failed > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
