/* Finds the files of records that a path stands for: itself, or those in it and its folders. */
#ifndef TENGEN_RECORD_WALK_H
#define TENGEN_RECORD_WALK_H

#include "base/error.h"

#include <stdbool.h>

typedef struct {
    bool (*take_file)(void *context, const char *path); /* false ends the walk */
    void (*skip_folder)(void *context, const Error *why);
    void *context;
} Walker;

/* In the order of folder_list. Links to folders are not followed. False if it was ended. */
bool records_walk(const Walker *walker, const char *path);

/* Whether it is a folder or an archive. */
bool path_holds_files(const char *path);

#endif
