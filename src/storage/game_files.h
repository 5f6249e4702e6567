/* The folders of saved games. No lock is held between saves. Instead a save checks that the file is
 * still as this process last saw it, and otherwise takes a new name. So two copies of tengen never
 * overwrite each other, and a process that outlives its SSH connection locks nobody out.
 */
#ifndef TENGEN_STORAGE_GAME_FILES_H
#define TENGEN_STORAGE_GAME_FILES_H

#include "base/text.h"

#include <stdint.h>
#include <time.h>

typedef enum { FOLDER_UNFINISHED, FOLDER_STUDIES, FOLDER_FINISHED } GameFolder;

/* Where one game is kept. A zeroed one has no file yet. */
typedef struct {
    GameFolder place;
    char name[256];
    uint64_t fingerprint; /* of the content last read or written */
} GameFile;

typedef struct {
    GameFolder place;
    char *name;
    int64_t played; /* in nanoseconds, for unfinished games */
} Listing;

typedef struct {
    Listing *items;
    size_t count, capacity;
} Listings;

/* The root of a shared study's copy has the name of its table in this property. */
#define STUDIED_AT "TGST"

/* In each, `root` is the folder that holds unfinished/, studies/ and finished/. */

void game_folder_path(const char *root, GameFolder place, Text *path);
void game_file_path(const char *root, const GameFile *game_file, Text *path);
bool game_file_read(const char *root, GameFile *game_file, Text *content, Error *error);
bool game_file_save(const char *root, GameFile *game_file, const Text *content, Error *error);

/* Writes a game under a name made of `began` and `id`, so that it is safe to repeat. */
bool game_file_put(const char *root, GameFolder place, time_t began, uint32_t id,
                   const Text *content, Error *error);

/* When a game of this name began; 0 if the name does not say. */
time_t game_file_began(const char *name);

/* The room that the folders take, in bytes. */
size_t game_files_size(const char *root);

/* Moves a game to the finished folder. */
bool game_file_archive(const char *root, GameFile *game_file, Error *error);

bool game_file_delete(const char *root, const GameFile *game_file, Error *error);

/* Adds a folder's games without opening any. The list has the unfinished first, then the newest. */
bool game_files_list(const char *root, GameFolder place, Listings *listings, Error *error);

GameFile listing_file(const Listing *listing);
void listings_free(Listings *listings);

#endif
