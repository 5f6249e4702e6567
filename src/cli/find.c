/* tengen find. */
#include "cli/commands.h"

#include "base/memory.h"
#include "library/words.h"

#include <stdlib.h>
#include <unistd.h>

#define PROGRESS_INTERVAL 0.2

enum { CONTINUATIONS_TOLD = 10, PROGRESS_WIDTH = 60 };

static bool read_pattern(Pattern *pattern, const Options *options)
{
    Game game;
    Error error;
    if (!load_first_game(&game, options))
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
    Error cause;
    Error notice;
    size_t skipped = index_count_skipped(index, &cause);
    warn(&index->trouble);
    if (index->game_count == 0) {
        if (skipped == 0)
            fail(&cause, "%.400s: it holds no records", index->path);
        complain(EXIT_FAILURE, &cause);
    } else if (skipped > 0) {
        fail(&notice, "%zu left out. %.450s", skipped, cause.text);
        warn(&notice);
    }
    return index->game_count > 0;
}

static void print_findings(const PatternSearch *search, size_t all_games)
{
    Continuation continuations[CONTINUATIONS_TOLD];
    int count = search_list_continuations(search, continuations, CONTINUATIONS_TOLD);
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

int command_find(const Options *options)
{
    Pattern pattern;
    if (!read_pattern(&pattern, options))
        return EXIT_FAILURE;
    PatternSearch *search = search_new(&pattern, &options->filter);
    Index *indexes = memory_new((size_t)options->file_count, sizeof(Index));
    int status = EXIT_SUCCESS;
    size_t all_games = 0;
    for (int i = 0; i < options->file_count; i++) {
        Index *index = &indexes[i];
        Error error;
        if (!index_open(index, options->files[i], options->encoding, &error)) {
            status = complain(EXIT_FAILURE, &error);
            continue;
        }
        complete(index);
        status = has_games(index) ? status : EXIT_FAILURE;
        all_games += index->game_count;
        for (size_t k = 0; k < index->segment_count; k++)
            search_segment(search, index, k);
    }
    if (all_games > 0)
        print_findings(search, all_games);
    search_free(search);
    for (int i = 0; i < options->file_count; i++)
        index_free(&indexes[i]);
    free(indexes);
    return status;
}
