#include "storage/review_files.h"

#include "base/file.h"
#include "base/file_write.h"
#include "base/memory.h"
#include "base/platform.h"
#include "storage/game_files.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define FOLDER "/reviews"

enum { BYTE_LIMIT = 4 << 20, KEY_DIGITS = 16, GUESTS_SHARE = 4 /* one part in so many */ };

static const char *const endings[] = {[false] = ".part", [true] = ".sgf"};

void review_file_path(const char *root, ReviewFile file, Text *path)
{
    text_printf(path, "%s" FOLDER "/%016" PRIx64 "%s", root, file.key, endings[file.finished]);
}

bool review_file_read(const char *root, ReviewFile file, Text *content)
{
    Text path = {0};
    review_file_path(root, file, &path);
    bool ok = file_read_plain(path.bytes, BYTE_LIMIT, content, &(Error){""});
    text_free(&path);
    return ok;
}

bool review_file_read_start(const char *root, ReviewFile file, size_t bytes, Text *content)
{
    Text path = {0};
    review_file_path(root, file, &path);
    char *buffer = memory_new(bytes, 1);
    int fd = open(path.bytes, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    ssize_t count = fd < 0 ? -1 : read(fd, buffer, bytes);
    if (count > 0)
        text_add_bytes(content, buffer, (size_t)count);
    file_close(fd);
    free(buffer);
    text_free(&path);
    return count > 0;
}

static int newest_first(const void *a, const void *b)
{
    const ReviewFile *first = a;
    const ReviewFile *second = b;
    return (first->written < second->written) - (first->written > second->written);
}

ReviewFiles review_files_list(const char *root)
{
    ReviewFiles list = {0};
    Text path = {0};
    text_printf(&path, "%s" FOLDER, root);
    DIR *folder = opendir(path.bytes);
    text_free(&path);
    if (!folder)
        return list;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        const char *ending = entry->d_name + strspn(entry->d_name, "0123456789abcdef");
        bool finished = strcmp(ending, endings[true]) == 0;
        struct stat status;
        if (ending != entry->d_name + KEY_DIGITS ||
            (!finished && strcmp(ending, endings[false]) != 0) ||
            fstatat(dirfd(folder), entry->d_name, &status, 0) != 0 || !S_ISREG(status.st_mode))
            continue;
        list.files = memory_reserve(list.files, &list.capacity, list.count + 1, sizeof(ReviewFile));
        list.files[list.count++] =
            (ReviewFile){strtoull(entry->d_name, NULL, 16), finished,
                         platform_modified_nanoseconds(&status), file_room((size_t)status.st_size)};
    }
    closedir(folder);
    if (list.count > 0)
        qsort(list.files, list.count, sizeof(ReviewFile), newest_first);
    return list;
}

static void remove_file(const char *root, ReviewFile file)
{
    Text path = {0};
    review_file_path(root, file, &path);
    unlink(path.bytes);
    text_free(&path);
}

static void keep_within(const char *root, size_t quota)
{
    size_t games = game_files_size(root);
    size_t room = games < quota ? quota - games : 0;
    size_t used = 0;
    ReviewFiles list = review_files_list(root);
    for (size_t i = 0; i < list.count; i++) {
        used += list.files[i].room;
        if (used > room || used > quota / GUESTS_SHARE)
            remove_file(root, list.files[i]);
    }
    free(list.files);
}

bool review_file_write(const char *root, const Quota *quota, ReviewFile file, const Text *content,
                       Error *error)
{
    Text path = {0};
    text_printf(&path, "%s" FOLDER, root);
    bool ok = folder_make(path.bytes, error);
    text_cut(&path, 0);
    review_file_path(root, file, &path);
    ok = ok && file_write(path.bytes, content, FILE_REPLACE, error);
    if (ok && file.finished)
        remove_file(root, (ReviewFile){.key = file.key});
    if (ok && quota->guest)
        keep_within(root, quota->disk);
    text_free(&path);
    return ok;
}
