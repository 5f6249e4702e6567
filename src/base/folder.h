/* The names in a folder. */
#ifndef TENGEN_BASE_FOLDER_H
#define TENGEN_BASE_FOLDER_H

#include "base/text.h"

typedef struct {
    char *name;
    bool is_folder; /* otherwise it is a plain file */
    bool is_link;   /* to a folder */
} FolderEntry;

typedef struct {
    FolderEntry *entries;
    size_t count, capacity;
} FolderListing;

bool path_is_folder(const char *path);

/* What follows the last slash. */
const char *path_last_part(const char *path);

/* Adds a path as a person types it, in which ~/ is their home. */
void path_expand(const char *typed, Text *path);

/* The order of a catalogue: 2 comes before 10, whatever the letters' case. */
int names_compare(const char *first, const char *second);

/* Folders first, and then in that order. Hidden names are left out. On failure there is nothing to
 * free. */
bool folder_list(FolderListing *listing, const char *path, Error *error);
void folder_listing_free(FolderListing *listing);

/* Takes over the entry's name. */
void folder_listing_add(FolderListing *listing, FolderEntry entry);

#endif
