/* Saving into the person's own files. A save never destroys what they did not change. */
#ifndef TENGEN_STORAGE_RECORD_FILE_H
#define TENGEN_STORAGE_RECORD_FILE_H

#include "base/file_write.h"
#include "record/record.h"

/* Nothing is written in the last three cases, and the error says why. */
typedef enum {
    SAVE_DONE,
    SAVE_TAKEN,   /* a file has that name; FILE_REPLACE would write over it */
    SAVE_CHANGED, /* someone else has changed the file; FILE_REPLACE now writes over it */
    SAVE_FAILED,
} SaveStatus;

typedef struct {
    char *path;
    uint64_t digest;   /* of what we read or wrote there */
    uint64_t reported; /* the digest that last led to SAVE_CHANGED */
    bool written;      /* so writing again needs no question */
} KnownFile;

/* The files that one record has come from or gone to. A zeroed one knows none. */
typedef struct {
    KnownFile *files;
    size_t count, capacity;
    bool original_is_kept;
} KnownFiles;

void known_files_free(KnownFiles *known);

/* False if SGF may not be saved here, whatever the mode: the name is that of another kind of file,
 * or the file is protected. `source` is the record that would be saved, or NULL. */
bool record_file_check(const char *path, const Record *source, Error *error);

/* For a game that came from no file. */
SaveStatus record_file_save_text(const char *path, const Text *sgf, FileMode mode, Error *error);

/* If this writes over the record's own file, and could lose some of it, that is first kept beside
 * it, and `original` is set to the copy's path. */
SaveStatus record_file_save(KnownFiles *known, const char *path, Revision revision, FileMode mode,
                            Text *original, Error *error);

#endif
