/* tengen find. */
#include "cli/commands.h"

#include "library/words.h"
#include "session/common/libraries.h"

#include <stdlib.h>
#include <unistd.h>

#define PROGRESS_INTERVAL 0.2

enum { CONTINUATIONS_TOLD = 10, PROGRESS_WIDTH = 60 };

static bool read_pattern(Pattern *pattern, const Options *options)
{
    Record record;
    Game game;
    Error error;
    if (!open_record(&record, options->file, options))
        return false;
    if (record.count > 1) {
        fail(&error, "%.400s has %zu games, and the first is taken as the pattern", record.name,
             record.count);
        warn(&error);
    }
    bool loaded = load_game(&game, &record, 0);
    record_free(&record);
    if (!loaded)
        return false;
    bool ok = pattern_from_record(pattern, &game, &error) || fail_in(&error, options->file);
    if (!ok)
        complain(EXIT_FAILURE, &error);
    game_free(&game);
    return ok;
}

static void complete(Index *index)
{
    bool shown = false;
    while (!index_work(index, clock_now() + PROGRESS_INTERVAL)) {
        char line[PROGRESS_WIDTH];
        snprintf(line, sizeof line,
                 index->file_count > 1 ? "Indexing: %zu games, file %zu of %zu"
                                       : "Indexing: %zu games",
                 index->game_count, index->file + 1, index->file_count);
        shown = isatty(STDERR_FILENO);
        if (shown)
            fprintf(stderr, "\r%-*s", PROGRESS_WIDTH, line);
    }
    if (shown)
        fprintf(stderr, "\r%*s\r", PROGRESS_WIDTH, "");
}

/* Games that cannot be read are only warned of, as any large collection has some. */
static bool has_games(const Index *index)
{
    Error losses = index_describe_losses(index);
    warn(&index->trouble);
    if (index->game_count == 0)
        complain(EXIT_FAILURE, &losses);
    else
        warn(&losses);
    return index->game_count > 0;
}

static void print_findings(const PatternSearch *search, size_t all_games)
{
    Continuation continuations[CONTINUATIONS_TOLD];
    int count = search_list_continuations(search, EMPTY, continuations, CONTINUATIONS_TOLD);
    Text text = {0};
    search_words_count(search, all_games, &text);
    text_add(&text, count > 0 ? "\nPlayed next:" : "");
    for (int i = 0; i < count; i++) {
        text_add(&text, "\n  ");
        search_words_continuation(search, &continuations[i], &text);
    }
    text_add(&text, search->found.games > 0 ? "\nGames:" : "");
    puts(text.bytes);
    for (size_t i = 0; i < search->found.games; i++) {
        text_cut(&text, 0);
        text_add(&text, "  ");
        search_words_hit(&search->hits[i], &text);
        puts(text.bytes);
    }
    text_free(&text);
}

/* With no path given, the settings name them. */
static int open_library(Library *library, const Options *options, const Settings *settings)
{
    Error error;
    int status = EXIT_SUCCESS;
    for (int i = 0; i < options->file_count; i++)
        if (!library_add(library, options->files[i], options->encoding, false, &error))
            status = complain(EXIT_FAILURE, &error);
    if (options->file_count > 0)
        return status;
    return libraries_open(library, settings, &options->quota, options->encoding, &error)
               ? EXIT_SUCCESS
               : complain(EXIT_FAILURE, &error);
}

int command_find(const Options *options)
{
    Pattern pattern;
    Settings settings;
    Text unheeded = {0};
    GameFilter filter = options->filter;
    Library library = {0};
    if (!read_pattern(&pattern, options))
        return EXIT_FAILURE;
    settings_load(&settings, &unheeded);
    text_free(&unheeded);
    libraries_name_person(&filter, &settings);
    int status = open_library(&library, options, &settings);
    for (size_t i = 0; i < library.count; i++) {
        complete(library.indexes[i]);
        status =
            library.indexes[i]->is_own || has_games(library.indexes[i]) ? status : EXIT_FAILURE;
    }
    if (options->file_count + settings.library_count == 0 && library_count_games(&library) == 0)
        status = complain(EXIT_USAGE, &(Error){"after the pattern, find needs the files or folders "
                                               "to search, or a library in tengen.conf"});
    PatternSearch *search = search_new(&pattern, &filter);
    while (library_search_more(&library, search))
        continue;
    if (library_count_games(&library) > 0)
        print_findings(search, library_count_games(&library));
    search_free(search);
    library_free(&library);
    return status;
}
