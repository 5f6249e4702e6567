#include "storage/append_file.h"

#include "base/file.h"
#include "base/file_write.h"
#include "base/parse.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { BYTE_LIMIT = 64 << 20 };

static Text path_of(const AppendFile *file, const char *root)
{
    Text path = {0};
    text_printf(&path, "%s/%s", root, file->name);
    return path;
}

/* A missing file reads as one with just the first line. */
static bool read_file(const AppendFile *file, const char *path, Text *content, Error *error)
{
    Error cause;
    if (!file_read_plain(path, BYTE_LIMIT, content, &cause) && !file_was_missing()) {
        *error = cause;
        return false;
    }
    if (content->length == 0)
        text_printf(content, "tengen %s %d\n", file->name, file->format);
    const char *start = content->bytes + (strncmp(content->bytes, "\ufeff", 3) ? 0 : 3);
    char name[16] = "";
    char digits[12] = "";
    int format = 0;
    if (sscanf(start, "tengen %15s %11s", name, digits) != 2 || strcmp(name, file->name) != 0 ||
        !parse_int(digits, 1, INT32_MAX, &format))
        return fail(error, "%s: line 1: damaged, so %s are not being kept", path, file->contents);
    return format <= file->format ||
           fail(error, "%s: written by a newer tengen, so %s are not being kept", path,
                file->contents);
}

bool append_file_read(const AppendFile *file, const char *root, AppendFileReader *reader,
                      void *context, Error *error)
{
    Text path = path_of(file, root);
    Text content = {0};
    bool ok = read_file(file, path.bytes, &content, error);
    char *end = ok ? content.bytes + content.length : NULL;
    char *line = ok ? content.bytes : NULL;
    for (int number = 1; line && line < end; number++) {
        char *stop = memchr(line, '\n', (size_t)(end - line));
        stop = stop ? stop : end;
        *stop = '\0';
        bool zeroed = line + strlen(line) < stop;
        const char *words = trim(line);
        if ((zeroed || (number > 1 && words[0] && !reader(context, words))) && ok)
            ok =
                fail(error, "%s: line %d: damaged, and left out of the totals", path.bytes, number);
        line = stop + 1;
    }
    text_free(&path);
    text_free(&content);
    return ok;
}

AppendStatus append_file_add(const AppendFile *file, const char *root, const char *lines,
                             const char *key, Error *error)
{
    int lock = folder_lock(root, error);
    if (lock < 0)
        return APPEND_TRY_AGAIN;
    Text path = path_of(file, root);
    Text content = {0};
    AppendStatus status =
        read_file(file, path.bytes, &content, error) ? APPEND_OK : APPEND_UNUSABLE;
    if (status == APPEND_OK && (!key || !memmem(content.bytes, content.length, key, strlen(key)))) {
        if (content.bytes[content.length - 1] != '\n')
            text_add_char(&content, '\n');
        text_add(&content, lines);
        if (!file_write(path.bytes, &content, FILE_REPLACE, error))
            status = APPEND_TRY_AGAIN;
    }
    close(lock);
    text_free(&path);
    text_free(&content);
    return status;
}

bool append_file_exists(const AppendFile *file, const char *root)
{
    Text path = path_of(file, root);
    bool exists = access(path.bytes, F_OK) == 0;
    text_free(&path);
    return exists;
}
