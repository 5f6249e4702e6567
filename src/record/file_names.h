/* What the ending of a file's name says that it holds. */
#ifndef TENGEN_RECORD_FILE_NAMES_H
#define TENGEN_RECORD_FILE_NAMES_H

#include "base/text.h"

typedef enum {
    NAMED_AS_OTHER,
    NAMED_AS_RECORD,
    NAMED_AS_COMPRESSED_RECORD, /* such as games.sgf.xz */
    NAMED_AS_ARCHIVE,
} NamedAs;

NamedAs file_named_as(const char *path);

/* Adds the path with .sgf in the place of any of those endings. */
void file_name_add_as_sgf(const char *path, Text *text);

/* The length of the archive's path, in a path that leads into one, as games.zip/2024/one.sgf does;
 * otherwise 0. */
size_t path_archive_length(const char *path);

/* As realpath, but it may lead into an archive. The caller frees it. */
char *path_resolve(const char *path);

#endif
