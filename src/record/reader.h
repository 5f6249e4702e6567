/* The records that one file holds: itself, or those of an archive, in the order in which it has
 * them. Nothing is unpacked to disk. */
#ifndef TENGEN_RECORD_READER_H
#define TENGEN_RECORD_READER_H

#include "base/unpacker.h"
#include "record/record.h"

typedef enum {
    READING_NOT_BEGUN,
    READING_BYTES,
    READING_HEADERS,
    READING_PACKED_FILE,
    READING_GAMES,
    READING_ENDED
} ReadingStage;

/* It must not be moved once it has begun. */
typedef struct {
    char *path;
    size_t archive_length; /* of the start of the path, that names the file on disk */
    const char *encoding;
    ReadingStage stage;
    int fd;
    Text bytes;        /* of that file, or of its start if it is packed */
    Unpacker unpacker; /* its archive is NULL unless it is */
    Text name;         /* of the record in hand, which starts with the path */
    Text content;
    Record record;
    bool has_found; /* any file */
} RecordReader;

typedef enum { READER_WORKS, READER_GIVES, READER_SKIPS, READER_ENDS } ReaderStep;

/* The path may lead to a file or a folder within an archive. "-" is standard input. */
void record_reader_init(RecordReader *reader, const char *path, const char *encoding);
void record_reader_free(RecordReader *reader);

/* Works for about a millisecond at most. With READER_GIVES there is a record to free, and with
 * READER_SKIPS an error, which names the file. A record in an archive has a name such as
 * games.zip/2024/one.sgf. */
ReaderStep record_reader_step(RecordReader *reader, Record *record, Error *error);

/* As many steps as it takes. */
ReaderStep record_reader_next(RecordReader *reader, Record *record, Error *error);

/* How far it has read in the file on disk. */
int64_t record_reader_position(const RecordReader *reader);

/* The one record at a path, which may be compressed, or lead into an archive, or be an archive that
 * has no other. "-" is standard input. `encoding` overrides the file's own, unless it is NULL. On
 * failure there is no record to free. Errors start with the name. */
bool record_open(Record *record, const char *path, const char *encoding, Error *error);

#endif
