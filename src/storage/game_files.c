#include "storage/game_files.h"

#include "base/file.h"
#include "base/file_write.h"
#include "base/memory.h"
#include "base/platform.h"
#include "base/rng.h"
#include "record/sgf.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

void game_folder_path(const char *root, GameFolder place, Text *path)
{
    static const char *const names[] = {"unfinished", "studies", "finished"};
    text_cut(path, 0);
    text_printf(path, "%s/%s", root, names[place]);
}

void game_file_path(const char *root, const GameFile *game_file, Text *path)
{
    game_folder_path(root, game_file->place, path);
    text_printf(path, "/%s", game_file->name);
}

bool game_file_read(const char *root, GameFile *game_file, Text *content, Error *error)
{
    Text path = {0};
    game_file_path(root, game_file, &path);
    bool ok = file_read_plain(path.bytes, SGF_BYTE_LIMIT, content, error);
    game_file->fingerprint = text_digest(content);
    text_free(&path);
    return ok;
}

/* Names sort by time. */
#define NAME_FORMAT "%Y%m%d-%H%M%S"

static void name_by_time(GameFile *game_file, struct timespec when, uint64_t id)
{
    struct tm date = {0};
    gmtime_r(&when.tv_sec, &date);
    size_t length = strftime(game_file->name, sizeof game_file->name, NAME_FORMAT, &date);
    snprintf(game_file->name + length, sizeof game_file->name - length, "-%03ld%05x.sgf",
             when.tv_nsec / 1000000, (unsigned)(id & 0xfffff));
}

time_t game_file_began(const char *name)
{
    struct tm date = {0};
    return strptime(name, NAME_FORMAT, &date) ? timegm(&date) : 0;
}

static void name_afresh(GameFile *game_file)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    name_by_time(game_file, now, rng_fresh_seed());
}

static bool is_unchanged(const char *root, const GameFile *game_file)
{
    GameFile found = *game_file;
    Text content = {0};
    Error ignored;
    bool same = game_file->name[0] && game_file_read(root, &found, &content, &ignored) &&
                found.fingerprint == game_file->fingerprint;
    text_free(&content);
    return same;
}

bool game_file_save(const char *root, GameFile *game_file, const Text *content, Error *error)
{
    Text path = {0};
    game_folder_path(root, game_file->place, &path);
    int lock = folder_lock(path.bytes, error);
    bool ok = lock >= 0;
    if (ok) {
        GameFile target = *game_file;
        game_file_path(root, game_file, &path);
        FileMode mode = is_unchanged(root, game_file) && file_may_write(path.bytes, error)
                            ? FILE_REPLACE
                            : FILE_MUST_BE_NEW;
        if (mode == FILE_MUST_BE_NEW)
            name_afresh(&target);
        game_file_path(root, &target, &path);
        if (mode == FILE_MUST_BE_NEW)
            file_sweep_drafts(path.bytes);
        target.fingerprint = text_digest(content);
        ok = file_write(path.bytes, content, mode, error);
        if (ok)
            *game_file = target;
        close(lock);
    }
    text_free(&path);
    return ok;
}

bool game_file_put(const char *root, GameFolder place, time_t began, uint32_t id,
                   const Text *content, Error *error)
{
    GameFile game_file = {.place = place};
    name_by_time(&game_file, (struct timespec){.tv_sec = began}, id);
    Text path = {0};
    game_folder_path(root, game_file.place, &path);
    bool ok = folder_make(path.bytes, error);
    game_file_path(root, &game_file, &path);
    ok = ok && file_write(path.bytes, content, FILE_REPLACE, error);
    text_free(&path);
    return ok;
}

size_t game_files_size(const char *root)
{
    size_t total = 0;
    Text path = {0};
    for (GameFolder place = FOLDER_UNFINISHED; place <= FOLDER_FINISHED; place++) {
        game_folder_path(root, place, &path);
        DIR *folder = opendir(path.bytes);
        if (!folder)
            continue;
        struct stat status;
        for (const struct dirent *entry; (entry = readdir(folder));)
            if (fstatat(dirfd(folder), entry->d_name, &status, 0) == 0 && S_ISREG(status.st_mode))
                total += file_room((size_t)status.st_size);
        closedir(folder);
    }
    text_free(&path);
    return total;
}

bool game_file_archive(const char *root, GameFile *game_file, Error *error)
{
    GameFile target = *game_file;
    target.place = FOLDER_FINISHED;
    Text from = {0};
    Text to = {0};
    game_file_path(root, game_file, &from);
    game_folder_path(root, FOLDER_FINISHED, &to);
    int lock = folder_lock(to.bytes, error);
    bool ok = lock >= 0;
    if (ok) {
        for (game_file_path(root, &target, &to); access(to.bytes, F_OK) == 0;
             game_file_path(root, &target, &to))
            name_afresh(&target);
        /* If it is gone, another copy has moved it already. */
        ok = rename(from.bytes, to.bytes) == 0 || file_was_missing() || fail_errno(error, to.bytes);
        close(lock);
    }
    if (ok)
        *game_file = target;
    text_free(&from);
    text_free(&to);
    return ok;
}

bool game_file_delete(const char *root, const GameFile *game_file, Error *error)
{
    Text path = {0};
    game_file_path(root, game_file, &path);
    bool ok = unlink(path.bytes) == 0 || file_was_missing() || fail_errno(error, path.bytes);
    text_free(&path);
    return ok;
}

static int newest_first(const void *first, const void *second)
{
    const Listing *a = first;
    const Listing *b = second;
    if ((a->place == FOLDER_UNFINISHED) != (b->place == FOLDER_UNFINISHED))
        return a->place == FOLDER_UNFINISHED ? -1 : 1;
    if (a->played != b->played)
        return a->played > b->played ? -1 : 1;
    return strcmp(b->name, a->name);
}

static void list_folder(DIR *folder, GameFolder place, Listings *listings)
{
    for (const struct dirent *entry; (entry = readdir(folder));) {
        const char *extension = strrchr(entry->d_name, '.');
        if (entry->d_name[0] == '.' || !extension || strcasecmp(extension, ".sgf") != 0)
            continue;
        Listing listing = {place, memory_copy_string(entry->d_name), 0};
        struct stat status;
        if (place == FOLDER_UNFINISHED && fstatat(dirfd(folder), entry->d_name, &status, 0) == 0)
            listing.played = platform_modified_nanoseconds(&status);
        listings->items = memory_reserve(listings->items, &listings->capacity, listings->count + 1,
                                         sizeof(Listing));
        listings->items[listings->count++] = listing;
    }
}

bool game_files_list(const char *root, GameFolder place, Listings *listings, Error *error)
{
    Text path = {0};
    game_folder_path(root, place, &path);
    DIR *folder = opendir(path.bytes);
    bool ok = folder || file_was_missing() || fail_errno(error, path.bytes);
    if (folder) {
        list_folder(folder, place, listings);
        closedir(folder);
        if (listings->count > 1)
            qsort(listings->items, listings->count, sizeof(Listing), newest_first);
    }
    text_free(&path);
    return ok;
}

GameFile listing_file(const Listing *listing)
{
    GameFile game_file = {.place = listing->place};
    snprintf(game_file.name, sizeof game_file.name, "%s", listing->name);
    return game_file;
}

void listings_free(Listings *listings)
{
    for (size_t i = 0; i < listings->count; i++)
        free(listings->items[i].name);
    free(listings->items);
    *listings = (Listings){0};
}
