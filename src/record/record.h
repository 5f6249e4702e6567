/* An SGF file in any encoding, holding one game or a collection. */
#ifndef TENGEN_RECORD_RECORD_H
#define TENGEN_RECORD_RECORD_H

#include "rules/game.h"

typedef struct {
    char *name;
    Text text;        /* in UTF-8 */
    uint32_t *starts; /* of each game in the text */
    size_t count, capacity;
    int zeroed_line; /* see charset_decode */
} Record;

/* "-" is standard input. On failure there is no record to free. Errors start with the name. */
bool record_open(Record *record, const char *path, Error *error);
bool record_from_bytes(Record *record, const char *name, const Text *bytes, Error *error);
void record_free(Record *record);

/* Reads one game and leaves it at its root. `warning` is empty unless the game is flawed. */
bool record_load(const Record *record, size_t index, Game *game, Error *warning, Error *error);

/* Opens a file for its first game alone. */
bool record_load_first(const char *path, Game *game, Error *warning, Error *error);

/* Puts `game` in the place of number `index`. */
void record_replace(Record *record, size_t index, const Game *game);

/* Adds every game as FF[4], with `game` in the place of number `index`. A game that cannot be read
 * is copied as it stands. */
void record_write(const Record *record, size_t index, const Game *game, Text *text);

#endif
