#include "record/file_names.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

typedef const char *const Endings[];

static Endings records = {".sgf", ".gib", ".ngf", ".ugf", ".ugi", NULL};
static Endings compressed = {".gz", ".xz", ".bz2", ".zst", NULL};
static Endings archives = {".zip", ".7z", ".tar", ".tgz", ".txz", ".tbz2", ".tzst", NULL};

/* The length of the first `length` bytes without the ending, if they have one of these. */
static size_t without(const char *path, size_t length, Endings endings)
{
    for (; *endings; endings++) {
        size_t size = strlen(*endings);
        if (length >= size && strncasecmp(path + length - size, *endings, size) == 0)
            return length - size;
    }
    return length;
}

NamedAs file_named_as(const char *path)
{
    size_t length = without(path, strlen(path), compressed);
    if (without(path, length, archives) < length)
        return NAMED_AS_ARCHIVE;
    if (without(path, length, records) == length)
        return NAMED_AS_OTHER;
    return path[length] ? NAMED_AS_COMPRESSED_RECORD : NAMED_AS_RECORD;
}

void file_name_add_as_sgf(const char *path, Text *text)
{
    size_t length = without(path, strlen(path), compressed);
    text_add_bytes(text, path, without(path, without(path, length, archives), records));
    text_add(text, ".sgf");
}

size_t path_archive_length(const char *path)
{
    char *copy = memory_copy_string(path);
    size_t length = 0;
    struct stat status;
    for (char *slash = copy; length == 0 && (slash = strchr(slash + (*slash != '\0'), '/'));) {
        *slash = '\0';
        if (file_named_as(copy) == NAMED_AS_ARCHIVE && stat(copy, &status) == 0 &&
            S_ISREG(status.st_mode))
            length = (size_t)(slash - copy);
        *slash = '/';
    }
    free(copy);
    return length;
}

char *path_resolve(const char *path)
{
    size_t length = path_archive_length(path);
    if (length == 0)
        return realpath(path, NULL);
    Text whole = {0};
    text_add_bytes(&whole, path, length);
    char *archive = realpath(whole.bytes, NULL);
    text_free(&whole);
    if (archive)
        text_printf(&whole, "%s%s", archive, path + length);
    while (archive && whole.bytes[whole.length - 1] == '/')
        text_cut(&whole, whole.length - 1);
    free(archive);
    return whole.bytes;
}
