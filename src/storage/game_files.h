/* The folders of saved games. No lock is held between saves. Instead a save checks that the file is
 * still as this process last saw it, and otherwise takes a new name. So two copies of tengen never
 * overwrite each other, and one left behind by a dropped link does not keep a game from its owner.
 */
#ifndef TENGEN_STORAGE_GAME_FILES_H
#define TENGEN_STORAGE_GAME_FILES_H

#include "base/text.h"

#include <stdint.h>
#include <time.h>

typedef enum { SHELF_UNFINISHED, SHELF_FINISHED } Shelf;

/* Where one game is kept. A zeroed slot has no file yet. */
typedef struct {
    Shelf shelf;
    char name[256];
    uint64_t fingerprint; /* of the content last read or written */
} Slot;

typedef struct {
    Shelf shelf;
    char *name;
    int64_t played; /* in nanoseconds, for unfinished games */
} Listing;

typedef struct {
    Listing *items;
    size_t count, capacity;
} Listings;

/* In each, `root` is the folder that holds the shelves. */

void store_path(const char *root, const Slot *slot, Text *path);
bool store_read(const char *root, Slot *slot, Text *content, Error *error);
bool store_save(const char *root, Slot *slot, const Text *content, Error *error);

/* Writes a finished game under a name made of `began` and `id`, so that it is safe to repeat. */
bool store_put(const char *root, time_t began, uint32_t id, const Text *content, Error *error);

/* The room that both shelves take, in bytes. */
size_t store_size(const char *root);

/* Moves a game to the finished shelf. */
bool store_archive(const char *root, Slot *slot, Error *error);

bool store_delete(const char *root, const Slot *slot, Error *error);

/* Adds a shelf's games, newest first, without opening any of them. */
bool store_list(const char *root, Shelf shelf, Listings *listings, Error *error);

Slot listing_slot(const Listing *listing);
void listings_free(Listings *listings);

#endif
