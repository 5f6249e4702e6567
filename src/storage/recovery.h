/* Copies of edited records that were never saved, because the program was ended from outside. They
 * are kept in the data folder `root` until the person deletes them. */
#ifndef TENGEN_STORAGE_RECOVERY_H
#define TENGEN_STORAGE_RECOVERY_H

#include "base/text.h"

/* `name` is the record's own path or title. Sets `path` to the copy's. */
bool recovery_keep(const char *root, const char *name, const Text *sgf, Text *path, Error *error);

/* True, once, if a copy has been kept since the last call. Then it sets `path`. */
bool recovery_take_news(const char *root, Text *path);

#endif
