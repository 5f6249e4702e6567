#include "storage/recovery.h"

#include "base/file.h"
#include "base/file_write.h"
#include "base/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

#define FOLDER "/recovered"
#define MARKER ".latest"

enum {
    STEM_LIMIT = 100,
    MOST_IN_A_SECOND = 100,
    PATH_LIMIT = 4096,
    WHOLE_LIMIT = 4 << 20, /* bytes of a collection; more cannot be written at every key */
};

static bool is_copied_whole(const Record *record)
{
    return record->count == 1 || record->bytes.length <= WHOLE_LIMIT;
}

static bool create_copy(const char *root, const Record *record, const Text *sgf, Text *path,
                        Error *error)
{
    char date[24];
    time_t now = time(NULL);
    struct tm parts;
    strftime(date, sizeof date, "%Y%m%d-%H%M%S", localtime_r(&now, &parts));
    const char *stem = path_last_part(record->name);
    stem += strspn(stem, ".");
    size_t length = strrchr(stem, '.') ? (size_t)(strrchr(stem, '.') - stem) : strlen(stem);

    text_printf(path, "%s" FOLDER, root);
    size_t folder_length = path->length;
    bool may_try = folder_make(path->bytes, error);
    for (int number = 1; may_try && number <= MOST_IN_A_SECOND; number++) {
        text_cut(path, folder_length);
        text_printf(path, "/%.*s%s-%s", length <= STEM_LIMIT ? (int)length : 0, stem,
                    is_copied_whole(record) ? "" : "-edited-games-only", date);
        text_printf(path, number > 1 ? "-%d.sgf" : ".sgf", number);
        if (file_write(path->bytes, sgf, FILE_MUST_BE_NEW, error))
            return true;
        may_try = errno == EEXIST;
    }
    text_free(path);
    return false;
}

/* It is locked before it says anything, so no other copy of tengen reports it too soon. */
static void mark(Recovery *recovery, const char *root)
{
    text_printf(&recovery->marker, "%s" FOLDER "/" MARKER "-XXXXXX", root);
    recovery->lock = mkostemp(recovery->marker.bytes, O_CLOEXEC);
    if (recovery->lock < 0)
        return;
    flock(recovery->lock, LOCK_EX);
    if (write(recovery->lock, recovery->path.bytes, recovery->path.length) > 0)
        fsync(recovery->lock);
    file_sweep_drafts(recovery->path.bytes);
}

bool recovery_keep(Recovery *recovery, const char *root, Revision revision, Error *error)
{
    if (!root)
        return fail(error, "there is no home folder");
    Text sgf = {0};
    (is_copied_whole(revision.record) ? record_write : record_write_edited)(revision, &sgf);
    bool kept = recovery->path.bytes && file_write(recovery->path.bytes, &sgf, FILE_REPLACE, error);
    if (!kept && (!recovery->path.bytes || file_was_missing())) {
        recovery_leave(recovery);
        kept = create_copy(root, revision.record, &sgf, &recovery->path, error);
        if (kept)
            mark(recovery, root);
    }
    text_free(&sgf);
    return kept;
}

void recovery_discard(Recovery *recovery)
{
    if (recovery->path.bytes) {
        unlink(recovery->path.bytes);
        unlink(recovery->marker.bytes);
    }
    recovery_leave(recovery);
}

void recovery_leave(Recovery *recovery)
{
    if (recovery->marker.bytes)
        file_close(recovery->lock);
    text_free(&recovery->path);
    text_free(&recovery->marker);
    *recovery = (Recovery){0};
}

static bool take_marker(int folder, const char *name, Text *path)
{
    Error ignored;
    text_cut(path, 0);
    int fd = openat(folder, name, O_RDWR | O_NONBLOCK | O_CLOEXEC);
    bool found = fd >= 0 && (flock(fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) &&
                 file_read_from(fd, name, PATH_LIMIT, path, &ignored) && path->length > 0 &&
                 unlinkat(folder, name, 0) == 0 && access(path->bytes, F_OK) == 0;
    file_close(fd);
    return found;
}

bool recovery_take_news(const char *root, Text *path)
{
    text_cut(path, 0);
    text_printf(path, "%s" FOLDER, root ? root : "");
    DIR *folder = root ? opendir(path->bytes) : NULL;
    if (!folder)
        return false;
    bool found = false;
    for (const struct dirent *entry; !found && (entry = readdir(folder));)
        found = strncmp(entry->d_name, MARKER, strlen(MARKER)) == 0 &&
                take_marker(dirfd(folder), entry->d_name, path);
    closedir(folder);
    return found;
}
