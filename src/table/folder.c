#include "table/folder.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/parse.h"
#include "base/platform.h"
#include "base/rng.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Not a folder inside it: whoever made that would own it, and could remove others' tables. */
#define DEFAULT_FOLDER "/var/tmp"
#define PREFIX TABLE_FILE_PREFIX

enum { MOST_LISTED = 2000 };

typedef struct {
    char text[sizeof PREFIX + TABLE_NAME_LIMIT + 24];
} FileName;

static FileName file_name(const TableId *id, Seat seat)
{
    FileName name;
    snprintf(name.text, sizeof name.text, PREFIX "%s.%d.%c", id->name, id->number,
             seat == SEAT_FIRST ? 'a' : 'b');
    return name;
}

bool table_folder_open(TableFolder *folder, Error *error)
{
    const char *path = getenv("TENGEN_TABLES");
    path = path && path[0] ? path : DEFAULT_FOLDER;
    bool made = mkdir(path, 0700) == 0;
    if (!made && errno != EEXIST) {
        *folder = (TableFolder){.fd = -1};
        return fail_errno(error, path);
    }
    *folder =
        (TableFolder){open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC | (made ? O_NOFOLLOW : 0)),
                      realpath(path, NULL)};
    struct stat status;
    bool ok = (folder->fd >= 0 && folder->path && (!made || fchmod(folder->fd, 01777) == 0) &&
               fstat(folder->fd, &status) == 0);
    if (!ok)
        fail_errno(error, path);
    else if (status.st_mode & (S_IWGRP | S_IWOTH) && !(status.st_mode & S_ISVTX))
        ok = fail(error, "%.300s: others could remove a table here; run chmod +t on it", path);
    if (!ok)
        table_folder_close(folder);
    return ok;
}

void table_folder_close(TableFolder *folder)
{
    if (folder->fd >= 0)
        close(folder->fd);
    free(folder->path);
    *folder = (TableFolder){.fd = -1};
}

LogStatus table_file_read(int fd, const TableId *id, Text *log, uid_t *owner)
{
    struct stat status;
    Error unused;
    LogHeader header;
    text_cut(log, 0);
    if (fstat(fd, &status) != 0)
        return LOG_UNREADABLE;
    if (!S_ISREG(status.st_mode) || status.st_mode & (S_IWGRP | S_IWOTH))
        return LOG_UNFIT;
    if (!file_read_from(fd, "", LOG_LIMIT, log, &unused))
        return errno == EFBIG ? LOG_UNFIT : LOG_UNREADABLE;
    if (!log_header_read(log, &header) || strcmp(header.id.name, id->name) != 0 ||
        header.id.number != id->number)
        return LOG_UNFIT;
    *owner = status.st_uid;
    size_t length = log->length;
    while (log->bytes[length - 1] != '\n')
        length--;
    text_cut(log, length);
    return LOG_READ;
}

LogStatus table_folder_read(const TableFolder *folder, const TableId *id, Seat seat, Text *log,
                            uid_t *owner)
{
    int fd = openat(folder->fd, file_name(id, seat).text, O_RDONLY | SAFE_OPEN);
    if (fd < 0 && errno == ENOENT)
        return LOG_MISSING;
    if (fd < 0)
        return errno == ELOOP || errno == EACCES || errno == ENXIO ? LOG_UNFIT : LOG_UNREADABLE;
    LogStatus status = table_file_read(fd, id, log, owner);
    close(fd);
    return status;
}

static bool write_whole(int fd, const Text *text)
{
    errno = ENOSPC; /* for a short write */
    return write(fd, text->bytes, text->length) == (ssize_t)text->length && fsync(fd) == 0;
}

bool table_folder_create(const TableFolder *folder, const TableId *id, Seat seat, const Text *log,
                         Error *error)
{
    return table_folder_create_file(folder, file_name(id, seat).text, log, error);
}

bool table_folder_create_file(const TableFolder *folder, const char *name, const Text *log,
                              Error *error)
{
    char draft[48];
    snprintf(draft, sizeof draft, ".tengen-draft-%016" PRIx64, rng_fresh_seed());
    int fd = openat(folder->fd, draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (fd < 0)
        return fail_errno(error, folder->path);
    bool ok = (fchmod(fd, 0644) == 0 && write_whole(fd, log) &&
               linkat(folder->fd, draft, folder->fd, name, 0) == 0) ||
              fail_errno(error, folder->path);
    int cause = errno;
    close(fd);
    unlinkat(folder->fd, draft, 0);
    fsync(folder->fd);
    errno = cause;
    return ok;
}

/* A descriptor for appending, or -1. Sets `length` to that of the whole lines. */
static int open_own(const TableFolder *folder, const TableId *id, Seat seat, const Text *known,
                    size_t *length)
{
    int fd = openat(folder->fd, file_name(id, seat).text, O_RDWR | O_APPEND | SAFE_OPEN);
    if (fd < 0)
        return -1;
    Text log = {0};
    uid_t owner = 0;
    bool ours = table_file_read(fd, id, &log, &owner) == LOG_READ && owner == geteuid() &&
                text_starts_with(&log, known);
    *length = log.length;
    text_free(&log);
    if (ours)
        return fd;
    close(fd);
    errno = EPERM;
    return -1;
}

bool table_folder_append(const TableFolder *folder, const TableId *id, Seat seat, const Text *known,
                         const Text *line, Error *error)
{
    size_t length = 0;
    int fd = open_own(folder, id, seat, known, &length);
    if (fd < 0)
        return fail_errno(error, folder->path);
    /* A full disk or a crash may have left half a line. */
    bool whole = lseek(fd, 0, SEEK_CUR) == (off_t)length || ftruncate(fd, (off_t)length) == 0;
    bool ok = (whole && write_whole(fd, line)) || fail_errno(error, folder->path);
    close(fd);
    return ok;
}

void table_folder_remove(const TableFolder *folder, const TableId *id, Seat seat, const Text *known)
{
    size_t length = 0;
    int fd = open_own(folder, id, seat, known, &length);
    if (fd >= 0) {
        unlinkat(folder->fd, file_name(id, seat).text, 0);
        close(fd);
    }
}

bool table_folder_has(const TableFolder *folder, const TableId *id, Seat seat)
{
    struct stat status;
    return fstatat(folder->fd, file_name(id, seat).text, &status, AT_SYMLINK_NOFOLLOW) == 0;
}

static bool parse_file_name(const char *file, TableId *id)
{
    char name[64];
    char number[16];
    Error unused;
    return sscanf(file, PREFIX "%63[^.].%15[0-9]", name, number) == 2 &&
           table_name_parse(name, id->name, &unused) &&
           parse_int(number, 1, INT32_MAX, &id->number) &&
           strcmp(file, file_name(id, SEAT_FIRST).text) == 0;
}

static int by_name(const void *first, const void *second)
{
    const TableId *a = first;
    const TableId *b = second;
    int order = strcmp(a->name, b->name);
    return order ? order : (a->number > b->number) - (a->number < b->number);
}

size_t table_folder_list(const TableFolder *folder, const char *name, TableId **ids)
{
    size_t count = 0;
    *ids = memory_new(MOST_LISTED, sizeof **ids);
    DIR *seats = opendir(folder->path);
    if (!seats)
        return 0;
    for (const struct dirent *entry; count < MOST_LISTED && (entry = readdir(seats));) {
        TableId *id = &(*ids)[count];
        count += parse_file_name(entry->d_name, id) && (!name || strcmp(id->name, name) == 0);
    }
    closedir(seats);
    qsort(*ids, count, sizeof **ids, by_name);
    return count;
}

int table_folder_lock(const TableFolder *folder, const TableId *id, Seat seat, const Text *known,
                      int visit)
{
    size_t length = 0;
    int fd = open_own(folder, id, seat, known, &length);
    if (fd < 0 || platform_lock_byte(fd, visit))
        return fd;
    close(fd);
    return -1;
}

bool table_folder_is_unlocked(const TableFolder *folder, const TableId *id, Seat seat, int visit)
{
    int fd = openat(folder->fd, file_name(id, seat).text, O_RDONLY | SAFE_OPEN);
    if (fd < 0)
        return false;
    bool unlocked = platform_byte_is_unlocked(fd, visit);
    close(fd);
    return unlocked;
}

int table_folder_watch(const TableFolder *folder)
{
    return platform_watch(folder->path);
}

bool table_folder_take_changes(int watch, const TableId *id)
{
    FileName name = file_name(id, SEAT_FIRST);
    return platform_take_changes(watch, name.text, strlen(PREFIX) + strlen(id->name) + 1);
}
