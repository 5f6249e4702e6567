#include "storage/storage.h"

#include "base/file.h"
#include "base/memory.h"
#include "storage/saved.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Starting up must stay quick even if a whole folder is unreadable. */
enum { MOST_FILES_TRIED = 50 };
enum { NANOSECONDS = 1000000000 };

void storage_state_rank(Storage *storage, Rank rank)
{
    rating_free(&storage->rating);
    rating_compute(&storage->rating, &storage->results, rank, time(NULL));
}

static bool load_results(Storage *storage)
{
    bool ok = results_load(&storage->results, storage->root.bytes, &storage->notice);
    storage_state_rank(storage, storage->rating.stated);
    return ok;
}

bool storage_find_root(Text *root, Error *error)
{
    return folder_xdg("XDG_DATA_HOME", ".local/share", root, error);
}

void storage_open(Storage *storage)
{
    *storage = (Storage){.rating.stated = RANK_NONE};
    storage->has_notice =
        !storage_find_root(&storage->root, &storage->notice) || !load_results(storage);
    storage_begin(storage, NULL);
}

void storage_free(Storage *storage)
{
    for (size_t i = 0; i < storage->count; i++)
        text_free(&storage->saves[i].sgf);
    free(storage->saves);
    results_free(&storage->results);
    rating_free(&storage->rating);
    text_free(&storage->root);
}

/* Each step is safe to repeat, and a finished game leaves the unfinished folder last. So whatever a
 * crash interrupts is completed when storage_find_unfinished next meets the game. */
static bool settle(Storage *storage, PendingSave *save, Error *error)
{
    const char *root = storage->root.bytes;
    if (save->to_write && !root)
        return fail(error, "there is no home folder");
    if (save->to_write && !game_file_save(root, &save->game_file, &save->sgf, error))
        return false;
    save->to_write = false;
    if (save->to_tally) {
        Error cause;
        save->result.stated = storage->rating.stated;
        if (results_add(root, save->game_file.name, save->result, &cause) == APPEND_TRY_AGAIN)
            return fail(error, "%s", cause.text);
        storage->has_notice |= !load_results(storage);
    }
    save->to_tally = false;
    if (save->to_archive && !game_file_archive(root, &save->game_file, error))
        return false;
    save->to_archive = false;
    return true;
}

void storage_retry(Storage *storage)
{
    storage->failing = false;
    size_t kept = 0;
    for (size_t i = 0; i < storage->count; i++) {
        PendingSave *save = &storage->saves[i];
        bool settled = settle(storage, save, &storage->error);
        storage->failing |= !settled;
        if (settled && i + 1 < storage->count)
            text_free(&save->sgf);
        else
            storage->saves[kept++] = *save;
    }
    storage->count = kept;
}

bool storage_take_notice(Storage *storage, Error *notice)
{
    if (!storage->has_notice)
        return false;
    storage->has_notice = false;
    *notice = storage->notice;
    return true;
}

bool storage_is_new(const Storage *storage)
{
    return storage->root.bytes && access(storage->root.bytes, F_OK) != 0;
}

void storage_list(Storage *storage, Listings *listings)
{
    const char *root = storage->root.bytes;
    for (GameFolder place = FOLDER_UNFINISHED; root && place <= FOLDER_FINISHED; place++)
        storage->has_notice |= !game_files_list(root, place, listings, &storage->notice);
}

bool storage_has_room(const Storage *storage, const Quota *quota, Error *why)
{
    return !quota->guest || game_files_size(text_string(&storage->root)) < quota->disk ||
           fail(why, "Your saved games fill the %zu MB that a guest may keep. Delete some first.",
                quota->disk >> 20);
}

void storage_begin(Storage *storage, const GameFile *game_file)
{
    storage->saves =
        memory_reserve(storage->saves, &storage->capacity, storage->count + 1, sizeof(PendingSave));
    storage->saves[storage->count++] =
        (PendingSave){.game_file = game_file ? *game_file : (GameFile){0}};
    storage_retry(storage);
}

static void plan_ending(PendingSave *save, const Match *match)
{
    save->to_tally = result_of(match, &save->result);
    save->to_archive = match->phase == PHASE_OVER;
}

void storage_save_game(Storage *storage, const Match *match)
{
    PendingSave *save = &storage->saves[storage->count - 1];
    text_cut(&save->sgf, 0);
    saved_write(match, SAVED_WHOLE, &save->sgf);
    save->to_write = true;
    storage->played_at = time(NULL);
    plan_ending(save, match);
    storage_retry(storage);
}

bool storage_load(const Storage *storage, GameFile *game_file, Match *match, Error *error)
{
    Text path = {0};
    Text sgf = {0};
    game_file_path(text_string(&storage->root), game_file, &path);
    bool ok = game_file_read(text_string(&storage->root), game_file, &sgf, error) &&
              saved_read(match, path.bytes, &sgf, error);
    text_free(&path);
    text_free(&sgf);
    return ok;
}

bool storage_find_unfinished(Storage *storage, GameFile *game_file, Match *match)
{
    Listings listings = {0};
    if (storage->root.bytes)
        storage->has_notice |=
            !game_files_list(storage->root.bytes, FOLDER_UNFINISHED, &listings, &storage->notice);
    bool found = false;
    for (size_t i = 0; !found && i < listings.count && i < MOST_FILES_TRIED; i++) {
        *game_file = listing_file(&listings.items[i]);
        if (!storage_load(storage, game_file, match, &storage->notice)) {
            storage->has_notice = true;
            continue;
        }
        found = match->phase != PHASE_OVER;
        storage->played_at = (time_t)(listings.items[i].played / NANOSECONDS);
        if (!found) {
            PendingSave save = {.game_file = *game_file};
            plan_ending(&save, match);
            storage->has_notice |= !settle(storage, &save, &storage->notice);
            match_free(match);
        }
    }
    listings_free(&listings);
    return found;
}

bool storage_export(const Storage *storage, GameFile *game_file, Text *sgf, Error *error)
{
    Match match;
    if (game_file->place == FOLDER_STUDIES)
        return game_file_read(storage->root.bytes, game_file, sgf, error);
    if (!storage_load(storage, game_file, &match, error))
        return false;
    saved_write(&match, SAVED_FOR_OTHERS, sgf);
    match_free(&match);
    return true;
}

const GameFile *storage_current(const Storage *storage)
{
    return &storage->saves[storage->count - 1].game_file;
}

bool storage_is_current(const Storage *storage, const GameFile *game_file)
{
    const GameFile *current = storage_current(storage);
    return current->place == game_file->place && strcmp(current->name, game_file->name) == 0;
}
