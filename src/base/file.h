/* Whole-file reads, and tengen's own folders. On failure `errno` is kept, and the error names the
 * path and the cause. */
#ifndef TENGEN_BASE_FILE_H
#define TENGEN_BASE_FILE_H

#include "base/text.h"

/* Both append to `content`, and refuse more than `limit` bytes. */
bool file_read(const char *path, size_t limit, Text *content, Error *error);
bool file_read_from(int fd, const char *name, size_t limit, Text *content, Error *error);

/* One step of that. At the end of the file it adds nothing. */
bool file_read_more(int fd, const char *name, size_t limit, Text *content, Error *error);

/* For files that nobody chose to open: refuses a pipe or a device instead of waiting on it. */
bool file_read_plain(const char *path, size_t limit, Text *content, Error *error);

/* Closes a descriptor, unless it is -1, and keeps `errno`. */
void file_close(int fd);

/* What a file of so many bytes takes on most disks. */
static inline size_t file_room(size_t bytes)
{
    enum { BLOCK = 4096 };
    return (bytes + BLOCK - 1) / BLOCK * BLOCK;
}

/* Creates a folder and its parents. */
bool folder_make(const char *path, Error *error);

/* Creates a folder and takes its lock, waiting a second at most. Close the descriptor to let go. */
int folder_lock(const char *path, Error *error);

/* Sets `path` to tengen's folder under $VARIABLE, or under $HOME/FALLBACK. */
bool folder_xdg(const char *variable, const char *fallback, Text *path, Error *error);

/* Whether `errno` says that there is no such file, as opposed to one that cannot be read. */
bool file_was_missing(void);

/* Fails with "PATH: what errno means". */
bool fail_errno(Error *error, const char *path);

#endif
