#include "storage/append_file.h"

#include "base/file.h"
#include "base/parse.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { BYTE_LIMIT = 64 << 20 };

static Text path_of(const Ledger *ledger, const char *root)
{
    Text path = {0};
    text_printf(&path, "%s/%s", root, ledger->name);
    return path;
}

/* A missing file reads as one with just the first line. */
static bool read_file(const Ledger *ledger, const char *path, Text *content, Error *error)
{
    Error cause;
    if (!file_read_plain(path, BYTE_LIMIT, content, &cause) && !file_was_missing()) {
        *error = cause;
        return false;
    }
    if (content->length == 0)
        text_printf(content, "tengen %s %d\n", ledger->name, ledger->format);
    const char *start = content->bytes + (strncmp(content->bytes, "\ufeff", 3) ? 0 : 3);
    char name[16] = "";
    char digits[12] = "";
    int format = 0;
    if (sscanf(start, "tengen %15s %11s", name, digits) != 2 || strcmp(name, ledger->name) != 0 ||
        !parse_int(digits, 1, INT32_MAX, &format))
        return fail(error, "%s: line 1: damaged, so %s are not being kept", path, ledger->contents);
    return format <= ledger->format ||
           fail(error, "%s: written by a newer tengen, so %s are not being kept", path,
                ledger->contents);
}

bool ledger_read(const Ledger *ledger, const char *root, LedgerReader *reader, void *context,
                 Error *error)
{
    Text path = path_of(ledger, root);
    Text content = {0};
    bool ok = read_file(ledger, path.bytes, &content, error);
    char *rest = ok ? content.bytes : NULL;
    strsep(&rest, "\n");
    for (int number = 2; rest; number++) {
        const char *line = trim(strsep(&rest, "\n"));
        if (line[0] && !reader(context, line) && ok)
            ok =
                fail(error, "%s: line %d: damaged, and left out of the totals", path.bytes, number);
    }
    text_free(&path);
    text_free(&content);
    return ok;
}

LedgerStatus ledger_add(const Ledger *ledger, const char *root, const char *lines,
                        LedgerRepeat repeat, Error *error)
{
    int lock = folder_lock(root, error);
    if (lock < 0)
        return LEDGER_TRY_AGAIN;
    Text path = path_of(ledger, root);
    Text content = {0};
    LedgerStatus status =
        read_file(ledger, path.bytes, &content, error) ? LEDGER_OK : LEDGER_UNUSABLE;
    if (status == LEDGER_OK &&
        (repeat == LEDGER_ALWAYS || !memmem(content.bytes, content.length, lines, strlen(lines)))) {
        if (content.bytes[content.length - 1] != '\n')
            text_add_char(&content, '\n');
        text_add(&content, lines);
        if (!file_write(path.bytes, &content, FILE_REPLACE, error))
            status = LEDGER_TRY_AGAIN;
    }
    close(lock);
    text_free(&path);
    text_free(&content);
    return status;
}

bool ledger_exists(const Ledger *ledger, const char *root)
{
    Text path = path_of(ledger, root);
    bool exists = access(path.bytes, F_OK) == 0;
    text_free(&path);
    return exists;
}
