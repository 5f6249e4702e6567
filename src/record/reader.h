/* The records that one file holds: itself, or those of an archive, in the order in which it has
 * them. Nothing is unpacked to disk. */
#ifndef TENGEN_RECORD_READER_H
#define TENGEN_RECORD_READER_H

#include "base/unpacker.h"
#include "record/record.h"

typedef struct {
    char *path;
    const char *encoding;
    Unpacker unpacker; /* its archive is NULL until the first record of one is asked for */
    bool ended;
} RecordReader;

typedef enum { READER_GIVES, READER_SKIPS, READER_ENDS } ReaderStep;

void record_reader_init(RecordReader *reader, const char *path, const char *encoding);
void record_reader_free(RecordReader *reader);

/* With READER_GIVES there is a record to free, and with READER_SKIPS an error, which names the
 * file. A record in an archive has a name such as games.zip/2024/one.sgf. */
ReaderStep record_reader_next(RecordReader *reader, Record *record, Error *error);

/* The one record at a path, which may be compressed, or lead into an archive, or be an archive that
 * has no other. "-" is standard input. `encoding` overrides the file's own, unless it is NULL. On
 * failure there is no record to free. Errors start with the name. */
bool record_open(Record *record, const char *path, const char *encoding, Error *error);

#endif
