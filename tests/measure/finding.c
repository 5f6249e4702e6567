/* Times the library's index and its search, in seconds of CPU:
 *
 *     finding COLLECTION PATTERN.sgf...
 *
 * The index is built unless $XDG_CACHE_HOME has it. */
#include "library/search.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double seconds_since(clock_t start)
{
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

static bool time_search(const Index *index, const char *path, Error *error)
{
    Record record;
    Game game;
    Pattern pattern;
    if (!record_open(&record, path, NULL, error))
        return false;
    bool ok = record_load(&record, 0, &game, error, error);
    record_free(&record);
    if (!ok)
        return false;
    ok = pattern_from_record(&pattern, &game, error);
    game_free(&game);
    if (!ok)
        return false;
    clock_t start = clock();
    PatternSearch *search = search_new(&pattern, &(GameFilter){0});
    for (size_t i = 0; i < index->segment_count; i++)
        search_segment(search, index, i);
    printf("%s: %zu games in %.4f s\n", path, search->found.games, seconds_since(start));
    search_free(search);
    return true;
}

int main(int argc, char **argv)
{
    Index index;
    Error error = {"usage: finding COLLECTION PATTERN.sgf..."};
    clock_t start = clock();
    bool ok = argc > 1 && index_open(&index, argv[1], NULL, &error);
    if (ok) {
        size_t length = 0;
        while (!index.is_surveyed)
            index_work(&index, 0);
        printf("Opened with %zu games in %.3f s\n", index.game_count, seconds_since(start));
        index_work(&index, NEVER);
        for (size_t i = 0; i < index.segment_count; i++)
            length += index.segments[i].length;
        printf("Whole with %zu games and %.1f MB after %.3f s\n", index.game_count,
               (double)length / 1e6, seconds_since(start));
        for (int i = 2; i < argc && ok; i++)
            ok = time_search(&index, argv[i], &error);
        index_free(&index);
    }
    if (!ok)
        fprintf(stderr, "%s\n", error.text);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
