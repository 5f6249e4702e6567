/* A match as SGF. What SGF has no property for goes into private properties; see tengen-formats(5).
 */
#ifndef TENGEN_STORAGE_SAVED_H
#define TENGEN_STORAGE_SAVED_H

#include "play/match.h"

enum { SAVED_FORMAT = 1 };

typedef enum {
    SAVED_WHOLE,
    SAVED_FOR_OTHERS, /* without what only continuing the game needs */
} SavedExtent;

void saved_write(const Match *match, SavedExtent extent, Text *sgf);

/* Stricter than opening a record: a file that is cut off, has zeroed bytes, or is not a game of
 * ours in a format we know, is refused, so that it is never saved over. On failure there is no
 * match to free. */
bool saved_read(Match *match, const char *name, const Text *sgf, Error *error);

#endif
