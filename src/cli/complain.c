#include "cli/commands.h"

#include "base/utf8.h"
#include "record/reader.h"

#include <stdlib.h>
#include <string.h>

int complain(int status, const Error *error)
{
    Text line = {0};
    utf8_add_printable(&line, error->text);
    fprintf(stderr, "tengen: %s%s\n", text_string(&line),
            status == EXIT_USAGE ? " (see tengen --help)" : "");
    text_free(&line);
    return status;
}

void warn(const Error *warning)
{
    Error labelled = *warning;
    fail_in(&labelled, "warning");
    if (warning->text[0])
        complain(0, &labelled);
}

bool open_record(Record *record, const char *path, const Options *options)
{
    Error error;
    bool opened = record_open(record, path, options->encoding, &error);
    if (!opened) {
        complain(EXIT_FAILURE, &error);
        return false;
    }
    error = record_encoding_notice(record);
    warn(&error);
    return true;
}

bool load_game(Game *game, const Record *record, size_t index)
{
    Error warning;
    Error error;
    bool loaded = record_load(record, index, game, &warning, &error);
    if (loaded)
        warn(&warning);
    else
        complain(EXIT_FAILURE, &error);
    return loaded;
}

bool load_chosen_game(Game *game, const Options *options)
{
    Record record;
    if (!open_record(&record, options->file, options))
        return false;
    Error error;
    bool exists = (size_t)options->game <= record.count;
    if (!exists) {
        fail(&error, "%.400s: there is no game %d: it has %zu", record.name, options->game,
             record.count);
        complain(EXIT_FAILURE, &error);
    }
    bool loaded = exists && load_game(game, &record, (size_t)options->game - 1);
    record_free(&record);
    return loaded;
}

void warn_of_each(Text *lines)
{
    for (char *rest = lines->bytes; rest && *rest;) {
        Error warning;
        fail(&warning, "%s", strsep(&rest, "\n"));
        warn(&warning);
    }
}
