#include "storage/game_files.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/rng.h"
#include "record/sgf.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static void shelf_path(const char *root, Shelf shelf, Text *path)
{
    text_cut(path, 0);
    text_printf(path, "%s/%s", root, shelf == SHELF_FINISHED ? "finished" : "unfinished");
}

void store_path(const char *root, const Slot *slot, Text *path)
{
    shelf_path(root, slot->shelf, path);
    text_printf(path, "/%s", slot->name);
}

bool store_read(const char *root, Slot *slot, Text *content, Error *error)
{
    Text path = {0};
    store_path(root, slot, &path);
    bool ok = file_read_plain(path.bytes, SGF_BYTE_LIMIT, content, error);
    slot->fingerprint = text_digest(content);
    text_free(&path);
    return ok;
}

/* Names sort by time. */
static void name_by_time(Slot *slot, struct timespec when, uint64_t id)
{
    struct tm date = {0};
    gmtime_r(&when.tv_sec, &date);
    size_t length = strftime(slot->name, sizeof slot->name, "%Y%m%d-%H%M%S", &date);
    snprintf(slot->name + length, sizeof slot->name - length, "-%03ld%05x.sgf",
             when.tv_nsec / 1000000, (unsigned)(id & 0xfffff));
}

static void name_afresh(Slot *slot)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    name_by_time(slot, now, rng_fresh_seed());
}

static bool is_unchanged(const char *root, const Slot *slot)
{
    Slot found = *slot;
    Text content = {0};
    Error ignored;
    bool same = slot->name[0] && store_read(root, &found, &content, &ignored) &&
                found.fingerprint == slot->fingerprint;
    text_free(&content);
    return same;
}

bool store_save(const char *root, Slot *slot, const Text *content, Error *error)
{
    Text path = {0};
    shelf_path(root, slot->shelf, &path);
    int lock = folder_lock(path.bytes, error);
    bool ok = lock >= 0;
    if (ok) {
        Slot target = *slot;
        FileMode mode = is_unchanged(root, slot) ? FILE_REPLACE : FILE_MUST_BE_NEW;
        if (mode == FILE_MUST_BE_NEW) {
            folder_sweep(path.bytes);
            name_afresh(&target);
        }
        store_path(root, &target, &path);
        target.fingerprint = text_digest(content);
        ok = file_write(path.bytes, content, mode, error);
        if (ok)
            *slot = target;
        close(lock);
    }
    text_free(&path);
    return ok;
}

bool store_put(const char *root, time_t began, uint32_t id, const Text *content, Error *error)
{
    Slot slot = {.shelf = SHELF_FINISHED};
    name_by_time(&slot, (struct timespec){.tv_sec = began}, id);
    Text path = {0};
    shelf_path(root, slot.shelf, &path);
    bool ok = folder_make(path.bytes, error);
    store_path(root, &slot, &path);
    ok = ok && file_write(path.bytes, content, FILE_REPLACE, error);
    text_free(&path);
    return ok;
}

size_t store_size(const char *root)
{
    enum { BLOCK = 4096 }; /* what the smallest file takes on most disks */
    size_t total = 0;
    Text path = {0};
    for (Shelf shelf = SHELF_UNFINISHED; shelf <= SHELF_FINISHED; shelf++) {
        shelf_path(root, shelf, &path);
        DIR *folder = opendir(path.bytes);
        if (!folder)
            continue;
        struct stat status;
        for (const struct dirent *entry; (entry = readdir(folder));)
            if (fstatat(dirfd(folder), entry->d_name, &status, 0) == 0 && S_ISREG(status.st_mode))
                total += ((size_t)status.st_size + BLOCK - 1) / BLOCK * BLOCK;
        closedir(folder);
    }
    text_free(&path);
    return total;
}

bool store_archive(const char *root, Slot *slot, Error *error)
{
    Slot target = *slot;
    target.shelf = SHELF_FINISHED;
    Text from = {0};
    Text to = {0};
    store_path(root, slot, &from);
    shelf_path(root, SHELF_FINISHED, &to);
    int lock = folder_lock(to.bytes, error);
    bool ok = lock >= 0;
    if (ok) {
        for (store_path(root, &target, &to); access(to.bytes, F_OK) == 0;
             store_path(root, &target, &to))
            name_afresh(&target);
        /* If it is gone, another copy has moved it already. */
        ok = rename(from.bytes, to.bytes) == 0 || file_was_missing() || fail_errno(error, to.bytes);
        close(lock);
    }
    if (ok)
        *slot = target;
    text_free(&from);
    text_free(&to);
    return ok;
}

bool store_delete(const char *root, const Slot *slot, Error *error)
{
    Text path = {0};
    store_path(root, slot, &path);
    bool ok = unlink(path.bytes) == 0 || file_was_missing() || fail_errno(error, path.bytes);
    text_free(&path);
    return ok;
}

static int newest_first(const void *first, const void *second)
{
    const Listing *a = first;
    const Listing *b = second;
    if (a->played != b->played)
        return a->played > b->played ? -1 : 1;
    return strcmp(b->name, a->name);
}

static void list_folder(DIR *folder, Shelf shelf, Listings *listings)
{
    for (const struct dirent *entry; (entry = readdir(folder));) {
        const char *extension = strrchr(entry->d_name, '.');
        if (entry->d_name[0] == '.' || !extension || strcasecmp(extension, ".sgf") != 0)
            continue;
        Listing listing = {shelf, memory_copy_string(entry->d_name), 0};
        struct stat status;
        if (shelf == SHELF_UNFINISHED && fstatat(dirfd(folder), entry->d_name, &status, 0) == 0)
            listing.played =
                (int64_t)(status.st_mtim.tv_sec % (INT64_MAX / 1000000000)) * 1000000000 +
                status.st_mtim.tv_nsec;
        listings->items = memory_reserve(listings->items, &listings->capacity, listings->count + 1,
                                         sizeof(Listing));
        listings->items[listings->count++] = listing;
    }
}

bool store_list(const char *root, Shelf shelf, Listings *listings, Error *error)
{
    Text path = {0};
    shelf_path(root, shelf, &path);
    DIR *folder = opendir(path.bytes);
    bool ok = folder || file_was_missing() || fail_errno(error, path.bytes);
    if (folder) {
        size_t first = listings->count;
        list_folder(folder, shelf, listings);
        closedir(folder);
        if (listings->count > first)
            qsort(listings->items + first, listings->count - first, sizeof(Listing), newest_first);
    }
    text_free(&path);
    return ok;
}

Slot listing_slot(const Listing *listing)
{
    Slot slot = {.shelf = listing->shelf};
    snprintf(slot.name, sizeof slot.name, "%s", listing->name);
    return slot;
}

void listings_free(Listings *listings)
{
    for (size_t i = 0; i < listings->count; i++)
        free(listings->items[i].name);
    free(listings->items);
    *listings = (Listings){0};
}
