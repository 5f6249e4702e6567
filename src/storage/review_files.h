/* The folder of stored reviews, one for each game, by a key made from its moves. One that is not
 * finished has a file of its own, so that it never takes the place of one that is. */
#ifndef TENGEN_STORAGE_REVIEW_FILES_H
#define TENGEN_STORAGE_REVIEW_FILES_H

#include "base/text.h"
#include "play/quota.h"

typedef struct {
    uint64_t key;
    bool finished;
    int64_t written; /* in nanoseconds, in a listing */
    size_t room;     /* that it takes on the disk, likewise */
} ReviewFile;

typedef struct {
    ReviewFile *files;
    size_t count, capacity;
} ReviewFiles;

/* In each, `root` is the data folder. */

void review_file_path(const char *root, ReviewFile file, Text *path);

/* False if it is not there, or cannot be read. */
bool review_file_read(const char *root, ReviewFile file, Text *content);

/* The same for no more than its first bytes. */
bool review_file_read_start(const char *root, ReviewFile file, size_t bytes, Text *content);

/* A finished one removes the unfinished. A guest's oldest reviews make way, so that they and the
 * saved games stay within the quota. */
bool review_file_write(const char *root, const Quota *quota, ReviewFile file, const Text *content,
                       Error *error);

/* Newest first, without opening any. The caller frees `files`. */
ReviewFiles review_files_list(const char *root);

#endif
