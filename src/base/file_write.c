#include "base/file_write.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/platform.h"
#include "base/rng.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define DRAFT_PREFIX ".tengen-draft-"

enum { MOST_LINKS = 40 };

/* The new content, until it takes the file's name. Where the system allows, it has no name of its
 * own while it is written, so a kill leaves nothing behind. Its writer holds a lock on it. */
typedef struct {
    int fd;
    Text path;
    bool named;
} Draft;

static Text folder_of(const char *path)
{
    Text folder = {0};
    text_add_bytes(&folder, path, (size_t)(path_last_part(path) - path));
    text_add(&folder, folder.length > 0 ? "" : "./");
    return folder;
}

/* Unlike realpath, this needs no file at the end of the links. */
static Text follow_links(const char *path)
{
    Text target = {0};
    char link[PATH_MAX];
    text_add(&target, path);
    for (int i = 0; i < MOST_LINKS; i++) {
        ssize_t length = readlink(target.bytes, link, sizeof link);
        if (length <= 0)
            break;
        size_t folder = (size_t)(path_last_part(target.bytes) - target.bytes);
        text_cut(&target, link[0] == '/' ? 0 : folder);
        text_add_bytes(&target, link, (size_t)length);
    }
    return target;
}

static bool write_range(int fd, const Text *content, size_t from, size_t to)
{
    while (from < to) {
        ssize_t count = pwrite(fd, content->bytes + from, to - from, (off_t)from);
        if (count < 0 && errno != EINTR)
            return false;
        if (count > 0)
            from += (size_t)count;
    }
    return true;
}

/* The end goes first, so that a full disk or a limit on size shows before anything is lost. */
static bool write_in_place(const char *path, const Text *content, size_t old_size)
{
    int fd = open(path, O_WRONLY | O_CLOEXEC);
    if (fd < 0)
        return false;
    size_t tail = content->length > old_size ? old_size : content->length - (content->length > 0);
    bool has_room = write_range(fd, content, tail, content->length);
    int cause = errno;
    bool ok = has_room && write_range(fd, content, 0, tail) &&
              ftruncate(fd, (off_t)content->length) == 0 && fsync(fd) == 0;
    if (!has_room && ftruncate(fd, (off_t)old_size) == 0)
        errno = cause;
    file_close(fd);
    return ok;
}

static bool draft_open(Draft *draft, const char *folder)
{
    *draft = (Draft){.fd = platform_open_unnamed(folder)};
    text_printf(&draft->path, "%s" DRAFT_PREFIX "%016" PRIx64, folder, rng_fresh_seed());
    if (draft->fd < 0) {
        draft->fd = open(draft->path.bytes, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
        draft->named = draft->fd >= 0;
    }
    if (draft->fd >= 0)
        flock(draft->fd, LOCK_EX | LOCK_NB);
    return draft->fd >= 0;
}

static void draft_close(Draft *draft)
{
    int cause = errno;
    if (draft->named)
        unlink(draft->path.bytes);
    file_close(draft->fd);
    text_free(&draft->path);
    errno = cause;
}

static bool draft_replace(Draft *draft, const char *path)
{
    draft->named = draft->named || platform_name_unnamed(draft->fd, draft->path.bytes);
    if (!draft->named || rename(draft->path.bytes, path) != 0)
        return false;
    draft->named = false;
    return true;
}

static bool draft_create(Draft *draft, const char *path)
{
    if (!draft->named)
        return platform_name_unnamed(draft->fd, path);
    if (link(draft->path.bytes, path) == 0)
        return true;
    if (errno != EPERM && errno != ENOTSUP)
        return false;
    /* This file system has no hard links: claim the name, then fill it. */
    int claim = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    file_close(claim);
    return claim >= 0 && draft_replace(draft, path);
}

/* False if the draft cannot be all that the old file is. */
static bool draft_resemble(const Draft *draft, const struct stat *old)
{
    struct stat status;
    if (old->st_nlink > 1 || fstat(draft->fd, &status) != 0 || status.st_uid != old->st_uid ||
        (status.st_gid != old->st_gid && fchown(draft->fd, (uid_t)-1, old->st_gid) != 0))
        return false;
    fchmod(draft->fd, old->st_mode & 0777);
    return true;
}

/* Makes a new name last through a power cut. Some file systems cannot, which is no failure. */
static void sync_folder(const char *path)
{
    int fd = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd >= 0)
        fsync(fd);
    file_close(fd);
}

static bool write_target(const char *path, const Text *content, FileMode mode)
{
    struct stat old;
    Draft draft;
    Text folder = folder_of(path);
    bool replaces = mode == FILE_REPLACE && stat(path, &old) == 0;
    bool ok = draft_open(&draft, folder.bytes);
    if (replaces && (ok ? !draft_resemble(&draft, &old) : errno == EACCES)) {
        ok = write_in_place(path, content, (size_t)old.st_size);
    } else {
        ok = ok && write_range(draft.fd, content, 0, content->length) && fsync(draft.fd) == 0 &&
             (draft_create(&draft, path) ||
              (errno == EEXIST && mode == FILE_REPLACE && draft_replace(&draft, path)));
    }
    draft_close(&draft);
    if (ok)
        sync_folder(folder.bytes);
    text_free(&folder);
    return ok;
}

static bool refuse(Error *error, const char *path, const char *reason, int cause)
{
    fail(error, "%.400s: %s", path, reason);
    errno = cause;
    return false;
}

bool file_may_write(const char *path, Error *error)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ENOENT || fail_errno(error, path);
    if (!S_ISREG(status.st_mode))
        return refuse(error, path, "not a plain file", EINVAL);
    bool own = status.st_uid == geteuid();
    mode_t needed = own ? S_IWUSR : geteuid() == 0 ? S_IWGRP | S_IWOTH : 0222;
    if (status.st_mode & needed && access(path, W_OK) == 0)
        return true;
    return refuse(error, path,
                  own ? "the file is read-only" : "the file belongs to another account", EACCES);
}

bool file_write(const char *path, const Text *content, FileMode mode, Error *error)
{
    if (mode == FILE_MUST_BE_NEW && access(path, F_OK) == 0)
        return refuse(error, path, strerror(EEXIST), EEXIST);
    if (!file_may_write(path, error))
        return false;
    Text target = follow_links(path);
    bool ok = write_target(target.bytes, content, mode) || fail_errno(error, path);
    text_free(&target);
    return ok;
}

bool file_write_cache(const char *path, const Text *content, Error *error)
{
    Draft draft;
    Text folder = folder_of(path);
    bool ok = (draft_open(&draft, folder.bytes) &&
               write_range(draft.fd, content, 0, content->length) && draft_replace(&draft, path)) ||
              fail_errno(error, path);
    draft_close(&draft);
    text_free(&folder);
    return ok;
}

void file_sweep_drafts(const char *path)
{
    Text target = follow_links(path);
    Text name = folder_of(target.bytes);
    DIR *folder = opendir(name.bytes);
    text_free(&name);
    text_free(&target);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (strncmp(entry->d_name, DRAFT_PREFIX, strlen(DRAFT_PREFIX)) != 0)
            continue;
        int fd =
            openat(dirfd(folder), entry->d_name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
        if (fd >= 0 && flock(fd, LOCK_EX | LOCK_NB) == 0)
            unlinkat(dirfd(folder), entry->d_name, 0);
        file_close(fd);
    }
    closedir(folder);
}
