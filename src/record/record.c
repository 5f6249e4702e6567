#include "record/record.h"

#include "base/file.h"
#include "base/memory.h"
#include "record/charset.h"
#include "record/scan.h"
#include "record/sgf.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool record_from_bytes(Record *record, const char *name, const Text *bytes, Error *error)
{
    *record = (Record){.name = memory_copy_string(name)};
    record->zeroed_line = charset_decode(bytes, &record->text);
    const char *text = text_string(&record->text);
    for (const char *at = scan_find_game(text); at; at = scan_find_game(scan_skip_game(at))) {
        record->starts = memory_reserve(record->starts, &record->capacity, record->count + 1,
                                        sizeof record->starts[0]);
        record->starts[record->count++] = (uint32_t)(at - text);
    }
    if (record->count > 0)
        return true;
    record_free(record);
    fail(error, bytes->length ? "line 1: not an SGF record: nothing in it starts with \"(;\""
                              : "line 1: not an SGF record: the file is empty");
    fail_in(error, name);
    return false;
}

bool record_open(Record *record, const char *path, Error *error)
{
    bool piped = strcmp(path, "-") == 0;
    const char *name = piped ? "standard input" : path;
    Text bytes = {0};
    bool ok = piped ? file_read_from(STDIN_FILENO, name, SGF_BYTE_LIMIT, &bytes, error)
                    : file_read(path, SGF_BYTE_LIMIT, &bytes, error);
    ok = ok && record_from_bytes(record, name, &bytes, error);
    text_free(&bytes);
    return ok;
}

void record_free(Record *record)
{
    free(record->name);
    free(record->starts);
    text_free(&record->text);
    *record = (Record){0};
}

bool record_load(const Record *record, size_t index, Game *game, Error *warning, Error *error)
{
    const char *text = text_string(&record->text);
    warning->text[0] = '\0';
    if (!sgf_read(game, text, text + record->starts[index], warning, error))
        return fail_in(error, record->name);
    if (record->zeroed_line > 0)
        fail(warning, "line %d: some bytes are zeroed, so moves may be missing",
             record->zeroed_line);
    if (warning->text[0])
        fail_in(warning, record->name);
    return true;
}

bool record_load_first(const char *path, Game *game, Error *warning, Error *error)
{
    Record record;
    if (!record_open(&record, path, error))
        return false;
    bool ok = record_load(&record, 0, game, warning, error);
    record_free(&record);
    return ok;
}

void record_replace(Record *record, size_t index, const Game *game)
{
    const char *start = record->text.bytes + record->starts[index];
    const char *end = scan_skip_game(start);
    Text text = {0};
    text_add_bytes(&text, record->text.bytes, record->starts[index]);
    sgf_write(game, &text);
    uint32_t growth = (uint32_t)(text.length - (size_t)(end - record->text.bytes));
    for (size_t i = index + 1; i < record->count; i++)
        record->starts[i] += growth;
    text_add(&text, end);
    text_free(&record->text);
    record->text = text;
}

void record_write(const Record *record, size_t index, const Game *game, Text *text)
{
    for (size_t i = 0; i < record->count; i++) {
        const char *start = record->text.bytes + record->starts[i];
        Game other;
        Error ignored;
        if (i == index) {
            sgf_write(game, text);
        } else if (sgf_read(&other, start, start, &ignored, &ignored)) {
            sgf_write(&other, text);
            game_free(&other);
        } else {
            text_add_bytes(text, start, (size_t)(scan_skip_game(start) - start));
            text_add_char(text, '\n');
        }
    }
}
