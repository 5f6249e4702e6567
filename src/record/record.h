/* A file of one game or a collection, in any encoding: SGF, or a format of record/foreign.h. It
 * keeps the bytes that were read, so that what is not edited is written back as it was. */
#ifndef TENGEN_RECORD_RECORD_H
#define TENGEN_RECORD_RECORD_H

#include "record/collection.h"
#include "rules/game.h"

typedef struct {
    size_t index;
    Text sgf;
} EditedGame;

typedef struct {
    char *name;
    size_t count;          /* of games */
    Text bytes;            /* as they were read */
    bool is_file;          /* and `name` is its path */
    bool foreign;          /* the file is not SGF */
    size_t archive_length; /* of the start of `name`, that names the file it was packed in; or 0 */
    bool stale;            /* it may no longer be what the file holds */

    Text converted;   /* SGF in UTF-8, if the bytes are in another format or in `wide` */
    CharsetName wide; /* an encoding of the whole file, such as UTF-16 */
    Collection collection;
    Decoding decoding;
    EditedGame *edits; /* in order */
    size_t edit_count, edit_capacity;
} Record;

/* `encoding` overrides the file's own, unless it is NULL. On failure there is no record to free.
 * Errors start with the name. See also record/reader.h. */
bool record_from_bytes(Record *record, const char *name, const Text *bytes, const char *encoding,
                       Error *error);
void record_free(Record *record);

/* The same in short steps, until it is ready. The first leaves `bytes` empty. */
bool record_begin(Record *record, const char *name, Text *bytes, const char *encoding,
                  Error *error);
bool record_go_on(Record *record, Error *error);

static inline bool record_is_ready(const Record *record)
{
    return !record->collection.search;
}

/* The SGF in which the games' spans lie. */
static inline const Text *record_source(const Record *record)
{
    return record->converted.bytes ? &record->converted : &record->bytes;
}

/* Adds the path to which it would be saved, if it came from a file. That is its own, unless it is
 * in another format or packed. */
void record_add_path_to_save(const Record *record, Text *path);

/* What to tell the reader about the encoding; empty unless it is in doubt. */
Error record_encoding_notice(const Record *record);

/* Reads one game and leaves it at its root. `warning` is empty unless the game is flawed. */
bool record_load(const Record *record, size_t index, Game *game, Error *warning, Error *error);

/* Adds a game's players, date and result, with a tab after each, without reading its moves. */
void record_add_summary(const Record *record, size_t index, Text *text);

/* Puts `game` in the place of number `index`. */
void record_replace(Record *record, size_t index, const Game *game);

/* A record as it would be with `game` in the place of number `index`, unless that is NULL. */
typedef struct {
    const Record *record;
    size_t index;
    const Game *game;
} Revision;

/* Adds the file. Edited games are FF[4] in UTF-8, and all else is the bytes that were read. */
void record_write(Revision revision, Text *bytes);

/* Adds the edited games alone. */
void record_write_edited(Revision revision, Text *bytes);

/* Whether what record_write adds may lack something that the file had and nobody removed. */
bool record_write_loses(Revision revision);

#endif
