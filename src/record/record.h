/* A file of one game or a collection, in any encoding: SGF, or a format of record/foreign.h. */
#ifndef TENGEN_RECORD_RECORD_H
#define TENGEN_RECORD_RECORD_H

#include "record/charset.h"
#include "rules/game.h"

typedef struct {
    char *name;
    Text text;        /* SGF in UTF-8 */
    uint32_t *starts; /* of each game in the text */
    size_t count, capacity;
    Decoding decoding;
    bool is_file; /* and `name` is its path */
    bool foreign; /* the file is not SGF */
    bool stale;   /* the text may no longer be what the file holds */
} Record;

/* "-" is standard input. `encoding` overrides the file's own, unless it is NULL. On failure there
 * is no record to free. Errors start with the name. */
bool record_open(Record *record, const char *path, const char *encoding, Error *error);
bool record_from_bytes(Record *record, const char *name, const Text *bytes, const char *encoding,
                       Error *error);
void record_free(Record *record);

/* Whether a file's name ends as those of records do. */
bool record_is_named_so(const char *path);

/* What to tell the reader about the encoding; empty unless it was guessed. */
Error record_encoding_notice(const Record *record);

/* Reads one game and leaves it at its root. `warning` is empty unless the game is flawed. */
bool record_load(const Record *record, size_t index, Game *game, Error *warning, Error *error);

/* Adds a game's players, date and result, with a tab after each, without reading its moves. */
void record_add_summary(const Record *record, size_t index, Text *text);

/* Puts `game` in the place of number `index`. */
void record_replace(Record *record, size_t index, const Game *game);

/* Adds every game as FF[4], with `game` in the place of number `index`. The others are copied as
 * they stand if they have any flaw. */
void record_write(const Record *record, size_t index, const Game *game, Text *text);

#endif
