/* Writes that leave either the old file or the new one. What is created is private to its owner.
 * On failure `errno` is kept, and the error names the path and the cause. */
#ifndef TENGEN_BASE_FILE_WRITE_H
#define TENGEN_BASE_FILE_WRITE_H

#include "base/text.h"

typedef enum { FILE_REPLACE, FILE_MUST_BE_NEW } FileMode;

/* The data is on disk when this returns. A symbolic link is followed, even to a file that does not
 * exist yet. FILE_MUST_BE_NEW fails with EEXIST if the path is taken.
 *
 * A file keeps its owner, its group, its permissions and its other names. Where a new file could
 * not have them all, the old one is written in place, and a crash may then leave part of each. */
bool file_write(const char *path, const Text *content, FileMode mode, Error *error);

/* For a file that can be made again, and in which damage is noticed: it does not wait for the disk.
 */
bool file_write_cache(const char *path, const Text *content, Error *error);

/* False if FILE_REPLACE would be refused: with EACCES for a file that is read-only, or that another
 * account has not shared. That holds for root too. */
bool file_may_write(const char *path, Error *error);

/* Deletes the drafts that killed writers have left in the folder of this file. */
void file_sweep_drafts(const char *path);

#endif
