/* The player's games and results on disk. A save that fails stays in memory and is tried again,
 * even after another game has begun. */
#ifndef TENGEN_STORAGE_STORAGE_H
#define TENGEN_STORAGE_STORAGE_H

#include "play/quota.h"
#include "storage/game_files.h"
#include "storage/rating.h"

/* A game, and what remains to be done to keep it. */
typedef struct {
    GameFile game_file;
    Text sgf;
    bool to_write, to_tally, to_archive; /* in this order */
    Result result;
} PendingSave;

typedef struct {
    Text root;          /* empty if there is no home folder */
    PendingSave *saves; /* the last is the current game's; any before it have failed */
    size_t count, capacity;
    bool failing;     /* something is not on disk */
    Error error;      /* why */
    time_t played_at; /* when the current game was last saved */
    bool has_notice;
    Error notice;
    Results results;
    Rating rating;
} Storage;

/* The data folder, which need not exist yet. */
bool storage_find_root(Text *root, Error *error);

void storage_open(Storage *storage);
void storage_free(Storage *storage);

/* Makes the rating start from this rank, or from the results alone at RANK_NONE. */
void storage_state_rank(Storage *storage, Rank rank);

/* False, with the reason, if a guest's games fill their quota. */
bool storage_has_room(const Storage *storage, const Quota *quota, Error *why);

/* Makes a file the current game's. NULL is for a new game. */
void storage_begin(Storage *storage, const GameFile *game_file);

/* Saves the current game, or sets `failing`. */
void storage_save_game(Storage *storage, const Match *match);

/* True, once, if there is something to report about a file that was left alone. */
bool storage_take_notice(Storage *storage, Error *notice);

/* Whether the player has never had anything stored. */
bool storage_is_new(const Storage *storage);

/* Adds the unfinished games, and then the finished ones with the shared studies, each newest first.
 */
void storage_list(Storage *storage, Listings *listings);

/* Tries the failed saves again. */
void storage_retry(Storage *storage);

/* On failure there is no match to free. */
bool storage_load(const Storage *storage, GameFile *game_file, Match *match, Error *error);

/* Adds a game or a shared study as SGF for other programs. */
bool storage_export(const Storage *storage, GameFile *game_file, Text *sgf, Error *error);

/* Loads the unfinished game that was played last. False if there is none. */
bool storage_find_unfinished(Storage *storage, GameFile *game_file, Match *match);

/* Its name is empty until it has been saved. */
const GameFile *storage_current(const Storage *storage);

/* Whether a file is the current game's. */
bool storage_is_current(const Storage *storage, const GameFile *game_file);

#endif
