/* The player's games and results on disk. A save that fails stays in memory and is tried again,
 * even after another game has begun. */
#ifndef TENGEN_STORAGE_STORAGE_H
#define TENGEN_STORAGE_STORAGE_H

#include "play/quota.h"
#include "storage/game_files.h"
#include "storage/results.h"

/* A game, and what remains to be done to keep it. */
typedef struct {
    Slot slot;
    Text sgf;
    bool to_write, to_tally, to_archive; /* in this order */
    Result result;
} Deposit;

typedef struct {
    Text root;         /* empty if there is no home folder */
    Deposit *deposits; /* the last is the current game's; any before it are overdue */
    size_t count, capacity;
    Error trouble; /* why something is unsaved; empty if all is on disk */
    Error notice;  /* about a file that was left alone; for the caller to show and clear */
    Results results;
} Library;

void library_open(Library *library);
void library_free(Library *library);

/* False, with the reason, if a guest's games fill their quota. */
bool library_has_room(const Library *library, const Quota *quota, Error *why);

/* Makes a slot the current game's. NULL is for a new game. */
void library_begin(Library *library, const Slot *slot);

/* Saves the current game. False if that begins `trouble`, of which the player is to be told. */
bool library_keep(Library *library, const Match *match);

/* Tries the failed saves again. */
void library_retry(Library *library);

/* On failure there is no match to free. */
bool library_load(const Library *library, Slot *slot, Match *match, Error *error);

/* Loads the unfinished game that was played last. False if there is none. */
bool library_find_unfinished(Library *library, Slot *slot, Match *match);

/* Whether a slot is the current game's. */
bool library_is_current(const Library *library, const Slot *slot);

#endif
