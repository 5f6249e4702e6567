/* Finds the files of records that a path stands for: itself, or those in it and its folders. */
#ifndef TENGEN_RECORD_WALK_H
#define TENGEN_RECORD_WALK_H

#include "base/folder.h"

enum { DEEPEST_FOLDER = 32 };

typedef struct {
    bool (*take_file)(void *context, const char *path); /* false ends the walk */
    void (*skip_folder)(void *context, const Error *why);
    void *context;
} Walker;

/* In the order of folder_list. Links to folders are not followed. False if it was ended. */
bool records_walk(const Walker *walker, const char *path);

/* The same, a file or a folder at a time. */
typedef struct {
    Text path; /* of the next */
    bool is_folder;
    int depth;
    struct {
        FolderListing listing;
        size_t next, path_length;
    } folders[DEEPEST_FOLDER];
} Walk;

void walk_start(Walk *walk, const char *path);
void walk_free(Walk *walk);

/* While it is not over. False if the walker has ended it. */
bool walk_step(Walk *walk, const Walker *walker);

static inline bool walk_is_over(const Walk *walk)
{
    return !walk->path.bytes;
}

/* Whether it is a folder or an archive, or a folder within one. */
bool path_holds_files(const char *path);

#endif
