#include "base/file.h"

#include "base/memory.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <poll.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define DRAFT_PREFIX ".tengen-draft-"

enum { LOCK_TRIES = 200, LOCK_PAUSE_MS = 5, STALE_DRAFT_SECONDS = 3600 };

bool fail_errno(Error *error, const char *path)
{
    int cause = errno;
    fail(error, "%.400s: %s", path, strerror(cause));
    errno = cause;
    return false;
}

bool file_was_missing(void)
{
    return errno == ENOENT || errno == ENOTDIR;
}

static void close_keeping_errno(int fd)
{
    int cause = errno;
    if (fd >= 0)
        close(fd);
    errno = cause;
}

static bool fail_too_large(Error *error, const char *name, size_t limit)
{
    fail(error, "%.400s: larger than the limit of %zu MB", name, limit >> 20);
    errno = EFBIG;
    return false;
}

static bool fail_not_plain(Error *error, const char *path)
{
    fail(error, "%.400s: not a plain file", path);
    errno = EINVAL;
    return false;
}

bool file_read_from(int fd, const char *name, size_t limit, Text *content, Error *error)
{
    struct stat status;
    if (fstat(fd, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > (off_t)limit)
        return fail_too_large(error, name, limit);
    for (;;) {
        char chunk[1 << 16];
        ssize_t count = read(fd, chunk, sizeof chunk);
        if (count < 0 && errno == EINTR)
            continue;
        if (count < 0)
            return fail_errno(error, name);
        if (count == 0)
            return true;
        if (content->length + (size_t)count > limit)
            return fail_too_large(error, name, limit);
        text_add_bytes(content, chunk, (size_t)count);
    }
}

bool file_read_plain(const char *path, size_t limit, Text *content, Error *error)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return fail_not_plain(error, path);
    return file_read(path, limit, content, error);
}

bool file_read(const char *path, size_t limit, Text *content, Error *error)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return fail_errno(error, path);
    bool ok = file_read_from(fd, path, limit, content, error);
    close_keeping_errno(fd);
    return ok;
}

static bool write_all(int fd, const Text *content)
{
    for (size_t done = 0; done < content->length;) {
        ssize_t count = write(fd, content->bytes + done, content->length - done);
        if (count < 0 && errno != EINTR)
            return false;
        if (count > 0)
            done += (size_t)count;
    }
    return true;
}

static bool publish(const char *draft, const char *path, FileMode mode)
{
    if (mode == FILE_REPLACE)
        return rename(draft, path) == 0;
    if (link(draft, path) == 0) {
        unlink(draft);
        return true;
    }
    if (errno != EPERM && errno != ENOTSUP)
        return false;
    /* This file system has no hard links: claim the name, then fill it. */
    int claim = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    close_keeping_errno(claim);
    return claim >= 0 && rename(draft, path) == 0;
}

/* Makes a new name last through a power cut. Some file systems cannot, which is no failure. */
static void sync_folder(const char *path)
{
    int fd = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
}

static bool write_through_draft(const char *folder, const char *path, const Text *content,
                                FileMode mode)
{
    Text draft = {0};
    text_printf(&draft, "%s/" DRAFT_PREFIX "XXXXXX", folder);
    int fd = mkostemp(draft.bytes, O_CLOEXEC);
    struct stat old;
    if (fd >= 0 && mode == FILE_REPLACE && stat(path, &old) == 0)
        fchmod(fd, old.st_mode & 0777);
    bool ok =
        fd >= 0 && write_all(fd, content) && fsync(fd) == 0 && publish(draft.bytes, path, mode);
    int cause = errno;
    if (ok)
        sync_folder(folder);
    else if (fd >= 0)
        unlink(draft.bytes);
    close_keeping_errno(fd);
    text_free(&draft);
    errno = cause;
    return ok;
}

bool file_write(const char *path, const Text *content, FileMode mode, Error *error)
{
    struct stat old;
    if (stat(path, &old) == 0 && !S_ISREG(old.st_mode))
        return fail_not_plain(error, path);
    char *resolved = realpath(path, NULL);
    const char *target = resolved ? resolved : path;
    char *scratch = memory_copy_string(target);
    bool ok =
        write_through_draft(dirname(scratch), target, content, mode) || fail_errno(error, path);
    free(scratch);
    free(resolved);
    return ok;
}

bool folder_make(const char *path, Error *error)
{
    if (mkdir(path, 0700) == 0 || errno == EEXIST)
        return true;
    if (errno != ENOENT)
        return fail_errno(error, path);
    char *scratch = memory_copy_string(path);
    const char *parent = dirname(scratch);
    bool ok = strcmp(parent, path) == 0 ? fail_errno(error, path) : folder_make(parent, error);
    free(scratch);
    return ok && (mkdir(path, 0700) == 0 || errno == EEXIST || fail_errno(error, path));
}

int folder_lock(const char *path, Error *error)
{
    if (!folder_make(path, error))
        return -1;
    int fd = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd < 0) {
        fail_errno(error, path);
        return -1;
    }
    for (int attempt = 0; attempt < LOCK_TRIES; attempt++) {
        if (flock(fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            return fd;
        poll(NULL, 0, LOCK_PAUSE_MS);
    }
    close(fd);
    fail(error, "%.400s: locked by another copy of tengen", path);
    errno = EWOULDBLOCK;
    return -1;
}

void folder_sweep(const char *path)
{
    DIR *folder = opendir(path);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        struct stat status;
        if (strncmp(entry->d_name, DRAFT_PREFIX, strlen(DRAFT_PREFIX)) == 0 &&
            fstatat(dirfd(folder), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0 &&
            time(NULL) - status.st_mtime > STALE_DRAFT_SECONDS)
            unlinkat(dirfd(folder), entry->d_name, 0);
    }
    closedir(folder);
}

bool folder_xdg(const char *variable, const char *fallback, Text *path, Error *error)
{
    text_cut(path, 0);
    /* The XDG specification says to ignore a relative path. */
    const char *base = getenv(variable);
    if (base && base[0] == '/') {
        text_printf(path, "%s/tengen", base);
        return true;
    }
    const char *home = getenv("HOME");
    if (!home || !home[0]) {
        const struct passwd *account = getpwuid(getuid());
        if (!account)
            return fail(error, "neither %s nor HOME is set", variable);
        home = account->pw_dir;
    }
    text_printf(path, "%s/%s/tengen", home, fallback);
    return true;
}
