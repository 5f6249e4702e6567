#include "base/file.h"

#include "base/memory.h"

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
#include <unistd.h>

enum { LOCK_TRIES = 200, LOCK_PAUSE_MS = 5 };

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

void file_close(int fd)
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

bool file_read_more(int fd, const char *name, size_t limit, Text *content, Error *error)
{
    struct stat status;
    char chunk[1 << 16];
    ssize_t count = 0;
    if (content->length <= sizeof chunk && fstat(fd, &status) == 0 && S_ISREG(status.st_mode) &&
        (uintmax_t)status.st_size > limit)
        return fail_too_large(error, name, limit);
    while ((count = read(fd, chunk, sizeof chunk)) < 0)
        if (errno != EINTR)
            return fail_errno(error, name);
    if (content->length + (size_t)count > limit)
        return fail_too_large(error, name, limit);
    if (count > 0)
        text_add_bytes(content, chunk, (size_t)count);
    return true;
}

bool file_read_from(int fd, const char *name, size_t limit, Text *content, Error *error)
{
    for (size_t before = SIZE_MAX; content->length != before;) {
        before = content->length;
        if (!file_read_more(fd, name, limit, content, error))
            return false;
    }
    return true;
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
    file_close(fd);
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
