#include "library/library.h"

#include "base/memory.h"
#include "record/file_names.h"

#include <stdlib.h>
#include <string.h>

/* A walk leaves out what is hidden, and files that are not named as records. */
static bool covers(const Index *outer, const Index *inner)
{
    size_t length = strlen(outer->real_path);
    const char *rest = inner->real_path + length;
    return strncmp(outer->real_path, inner->real_path, length) == 0 &&
           (!rest[0] || (rest[0] == '/' && !strstr(rest, "/.") &&
                         (file_named_as(rest) != NAMED_AS_OTHER || path_holds_files(inner->path))));
}

static void drop(Index *index)
{
    index_free(index);
    free(index);
}

bool library_add(Library *library, const char *path, const char *encoding, bool is_own,
                 Error *error)
{
    Index *added = memory_new(1, sizeof *added);
    if (!index_open(added, path, encoding, error)) {
        free(added);
        return false;
    }
    added->is_own = is_own;
    for (size_t i = 0; i < library->count; i++) {
        if (covers(library->indexes[i], added)) {
            drop(added);
            return true;
        }
    }
    size_t kept = 0;
    for (size_t i = 0; i < library->count; i++) {
        if (covers(added, library->indexes[i]))
            drop(library->indexes[i]);
        else
            library->indexes[kept++] = library->indexes[i];
    }
    library->indexes =
        memory_reserve(library->indexes, &library->capacity, kept + 1, sizeof(Index *));
    library->indexes[kept] = added;
    library->count = kept + 1;
    return true;
}

void library_free(Library *library)
{
    for (size_t i = 0; i < library->count; i++)
        drop(library->indexes[i]);
    free(library->indexes);
    *library = (Library){0};
}

Index *library_unfinished(const Library *library)
{
    for (size_t i = 0; i < library->count; i++)
        if (!index_is_whole(library->indexes[i]))
            return library->indexes[i];
    return NULL;
}

size_t library_count_games(const Library *library)
{
    size_t count = 0;
    for (size_t i = 0; i < library->count; i++)
        count += library->indexes[i]->game_count;
    return count;
}

/* The indexes are completed in order, so the segments keep their places. */
bool library_search_more(const Library *library, PatternSearch *search)
{
    size_t number = search->segments;
    for (size_t i = 0; i < library->count && library->indexes[i]->is_surveyed; i++) {
        if (number < library->indexes[i]->segment_count) {
            search_segment(search, library->indexes[i], number);
            return true;
        }
        number -= library->indexes[i]->segment_count;
    }
    return false;
}
