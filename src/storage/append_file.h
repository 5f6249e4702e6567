/* A text file in the data folder that only ever gains lines, under a first line that names its
 * format. A file whose first line is damaged, or names a newer format, is left alone. */
#ifndef TENGEN_STORAGE_APPEND_FILE_H
#define TENGEN_STORAGE_APPEND_FILE_H

#include "base/error.h"

typedef struct {
    const char *name;
    int format;
    const char *contents; /* for messages: "wins and losses" */
} AppendFile;

typedef enum { APPEND_OK, APPEND_TRY_AGAIN, APPEND_UNUSABLE } AppendStatus;

/* Is given a line without its ending, and returns whether it made sense. */
typedef bool AppendFileReader(void *context, const char *line);

/* Reads every line that it can, even when it returns false to report damage. */
bool append_file_read(const AppendFile *file, const char *root, AppendFileReader *reader,
                      void *context, Error *error);

/* Adds whole lines. It adds nothing if `key` is given and the file holds that text already. */
AppendStatus append_file_add(const AppendFile *file, const char *root, const char *lines,
                             const char *key, Error *error);

bool append_file_exists(const AppendFile *file, const char *root);

#endif
