/* Several indexes, searched as one. A zeroed one is empty. */
#ifndef TENGEN_LIBRARY_LIBRARY_H
#define TENGEN_LIBRARY_LIBRARY_H

#include "library/search.h"

typedef struct {
    Index **indexes;
    size_t count, capacity;
} Library;

/* Where one path lies within another, only the outer one is kept, so that no game counts twice.
 * All are added before any work. */
bool library_add(Library *library, const char *path, const char *encoding, bool is_own,
                 Error *error);
void library_free(Library *library);

/* The first index that still has work to do, or NULL. */
Index *library_unfinished(const Library *library);

/* That have been read so far. */
size_t library_count_games(const Library *library);

/* Searches one more segment. False if there is none yet. */
bool library_search_more(const Library *library, PatternSearch *search);

#endif
