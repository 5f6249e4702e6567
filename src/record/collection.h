/* Finds the games among the bytes of an SGF file, and the encoding of each. The two go together: in
 * Big5, GBK and Shift-JIS the second byte of a character can be a bracket or a backslash, so where
 * a game ends depends on how it is read. */
#ifndef TENGEN_RECORD_COLLECTION_H
#define TENGEN_RECORD_COLLECTION_H

#include "base/decoding.h"

typedef enum { READ_AS_UTF_8, READ_AS_DECLARED, READ_AS_GIVEN, READ_AS_GUESSED } ReadAs;

typedef struct {
    uint32_t start, end; /* in bytes */
    unsigned line : 28;  /* on which it starts */
    unsigned read_as : 2;
    unsigned ascii : 1; /* so it needs no conversion */
} GameSpan;

typedef struct GameSearch GameSearch;

typedef struct {
    GameSpan *games;
    size_t count, capacity;
    CharsetName given;
    Decoding decoding;  /* of the file as a whole */
    GameSearch *search; /* NULL once all the games have been found */
} Collection;

/* ASCII must be itself in `bytes`, which must stay where they are. `given` overrides what the games
 * declare, unless it is NULL or tengen wrote the game. */
void collection_begin(Collection *collection, const Text *bytes, const char *given);

/* Finds a few more games, while it has a `search`. */
void collection_find_more(Collection *collection);
void collection_free(Collection *collection);

/* Adds one game as clean UTF-8. False if its text is in doubt: the encoding was guessed, or some
 * bytes are no characters. */
bool collection_decode(const Collection *collection, const Text *bytes, size_t index, Text *utf8);

#endif
