/* A file is the Plan as it is in memory. Its name is the key, and then the checksum. */
#include "engine/katago/cache.h"

#include "base/file.h"
#include "base/file_write.h"
#include "base/folder.h"
#include "base/platform.h"

#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <zlib.h>

uint64_t plan_cache_key(const struct stat *model, int panel)
{
    struct timespec modified = platform_modified(model);
    Text identity = {0};
    text_printf(&identity, "%s %d %zu %zu %d %ju %jd %jd %ld %jd", PACKAGE_VERSION, PLAN_VERSION,
                sizeof(Plan), sizeof(PlannedLayer), panel, (uintmax_t)model->st_ino,
                (intmax_t)model->st_size, (intmax_t)modified.tv_sec, (long)modified.tv_nsec,
                (intmax_t)model->st_ctime);
    uint64_t key = text_digest(&identity);
    text_free(&identity);
    return key;
}

static void add_start_of_name(Text *name, uint64_t key)
{
    text_printf(name, "%016" PRIx64 "-", key);
}

static void add_path(Text *path, const char *folder, uint64_t key, const Plan *plan, size_t bytes)
{
    text_printf(path, "%s/", folder);
    add_start_of_name(path, key);
    text_printf(path, "%08lx", crc32_z(0, (const void *)plan, bytes));
}

void plan_cache_unmap(const Plan *plan, size_t bytes)
{
    munmap((void *)plan, bytes);
}

static const Plan *map_file(const char *path, size_t *bytes)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    struct stat status;
    void *memory = MAP_FAILED;
    if (fd >= 0 && fstat(fd, &status) == 0 && status.st_size > (off_t)sizeof(Plan)) {
        *bytes = (size_t)status.st_size;
        memory = mmap(NULL, *bytes, PROT_READ, MAP_PRIVATE, fd, 0);
    }
    file_close(fd);
    return memory == MAP_FAILED ? NULL : memory;
}

static const Plan *map_checked(const char *folder, const char *name, uint64_t key, size_t *bytes)
{
    Text path = {0};
    Text expected = {0};
    text_printf(&path, "%s/%s", folder, name);
    const Plan *plan = map_file(path.bytes, bytes);
    if (plan)
        add_path(&expected, folder, key, plan, *bytes);
    if (plan && strcmp(path.bytes, expected.bytes) != 0) {
        plan_cache_unmap(plan, *bytes);
        plan = NULL;
    }
    text_free(&path);
    text_free(&expected);
    return plan;
}

const Plan *plan_cache_map(const char *folder, uint64_t key, size_t *bytes)
{
    FolderListing listing;
    Error ignored;
    if (!folder_list(&listing, folder, &ignored))
        return NULL;
    Text start = {0};
    add_start_of_name(&start, key);
    const Plan *plan = NULL;
    for (size_t i = 0; i < listing.count && !plan; i++)
        if (strncmp(listing.entries[i].name, start.bytes, start.length) == 0)
            plan = map_checked(folder, listing.entries[i].name, key, bytes);
    text_free(&start);
    folder_listing_free(&listing);
    return plan;
}

/* False if there is room already, or nothing could be deleted. */
static bool delete_oldest(const char *folder)
{
    FolderListing listing;
    Error ignored;
    if (!folder_list(&listing, folder, &ignored))
        return false;
    int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    const char *oldest = NULL;
    time_t earliest = 0;
    for (size_t i = 0; i < listing.count; i++) {
        struct stat status;
        if (fstatat(fd, listing.entries[i].name, &status, 0) == 0 &&
            (!oldest || status.st_mtime < earliest)) {
            oldest = listing.entries[i].name;
            earliest = status.st_mtime;
        }
    }
    bool deleted = listing.count >= CACHED_NETWORKS && oldest && unlinkat(fd, oldest, 0) == 0;
    file_close(fd);
    folder_listing_free(&listing);
    return deleted;
}

void plan_cache_store(const char *folder, uint64_t key, const Plan *plan, size_t bytes)
{
    Error ignored;
    if (!folder_make(folder, &ignored))
        return;
    while (delete_oldest(folder))
        continue;
    Text path = {0};
    add_path(&path, folder, key, plan, bytes);
    file_sweep_drafts(path.bytes);
    /* Another process may have the old one mapped, so that is never written in place. */
    unlink(path.bytes);
    file_write(path.bytes, &(Text){(char *)plan, bytes, 0}, FILE_MUST_BE_NEW, &ignored);
    text_free(&path);
}
