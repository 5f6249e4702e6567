#include "record/record.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "record/foreign.h"
#include "record/notes.h"
#include "record/scan.h"
#include "record/sgf.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { SUMMARY_FIELD_LIMIT = 60 /* bytes */ };

/* False if the text is in one of the other formats, and damaged. */
static bool rewrite_foreign(Record *record, Error *error)
{
    static ForeignReader *const readers[] = {gib_read, ngf_read, ugf_read};
    ForeignStatus status = FOREIGN_NOT;
    Text sgf = {0};
    for (size_t i = 0; i < COUNT_OF(readers) && status == FOREIGN_NOT; i++)
        status = readers[i](text_string(&record->text), &sgf, error);
    record->foreign = status == FOREIGN_READ;
    if (record->foreign) {
        text_cut(&record->text, 0);
        text_add(&record->text, sgf.bytes);
    }
    text_free(&sgf);
    return status != FOREIGN_DAMAGED;
}

bool record_from_bytes(Record *record, const char *name, const Text *bytes, const char *encoding,
                       Error *error)
{
    *record = (Record){.name = memory_copy_string(name)};
    record->decoding = charset_decode(bytes, encoding, &record->text);
    if (!rewrite_foreign(record, error)) {
        record_free(record);
        return fail_in(error, name);
    }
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

bool record_open(Record *record, const char *path, const char *encoding, Error *error)
{
    bool piped = strcmp(path, "-") == 0;
    const char *name = piped ? "standard input" : path;
    Text bytes = {0};
    bool ok = piped ? file_read_from(STDIN_FILENO, name, SGF_BYTE_LIMIT, &bytes, error)
                    : file_read(path, SGF_BYTE_LIMIT, &bytes, error);
    ok = ok && record_from_bytes(record, name, &bytes, encoding, error);
    text_free(&bytes);
    if (ok)
        record->is_file = !piped;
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
    if (record->decoding.zeroed_line > 0)
        fail(warning, "line %d: some bytes are zeroed, so moves may be missing",
             record->decoding.zeroed_line);
    if (warning->text[0])
        fail_in(warning, record->name);
    return true;
}

bool record_is_named_so(const char *path)
{
    static const char *const endings[] = {".sgf", ".gib", ".ngf", ".ugf", ".ugi"};
    const char *dot = strrchr(path, '.');
    for (size_t i = 0; dot && i < COUNT_OF(endings); i++)
        if (strcasecmp(dot, endings[i]) == 0)
            return true;
    return false;
}

Error record_encoding_notice(const Record *record)
{
    Error notice = {""};
    if (record->decoding.guess[0])
        fail(&notice, "%.300s: read as %s, which is a guess; --encoding NAME changes it",
             record->name, record->decoding.guess);
    else if (record->decoding.garbled)
        fail(&notice, "%.300s: some text is in an unknown encoding; --encoding NAME names it",
             record->name);
    return notice;
}

static void add_summary_field(const Value *value, Text *text)
{
    Text field = {0};
    if (value->start)
        value_unescape(value, &field);
    text_cut(&field, SUMMARY_FIELD_LIMIT);
    utf8_add_printable(text, text_string(&field));
    text_free(&field);
}

void record_add_summary(const Record *record, size_t index, Text *text)
{
    static const char *const names[] = {"PB", "BR", "PW", "WR", "DT", "RE"};
    enum { PLAYER_FIELDS = 4 };
    Value values[COUNT_OF(names)] = {0};
    Scanner scanner = {.at = record->text.bytes + record->starts[index] + 1};
    for (TokenKind kind; (kind = scan_next(&scanner)) == TOKEN_NODE || kind == TOKEN_VALUE;) {
        for (size_t i = 0; i < COUNT_OF(names); i++)
            if (strcmp(scanner.value.name.text, names[i]) == 0)
                values[i] = scanner.value;
        if (kind == TOKEN_NODE && scanner.at[0] && scanner.at[1] == '[' &&
            strchr("BW", scanner.at[0]))
            break;
    }
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        add_summary_field(&values[i], text);
        if (i >= PLAYER_FIELDS || i % 2)
            text_add_char(text, '\t');
        else if (values[i].length > 0 && values[i + 1].length > 0)
            text_add_char(text, ' ');
    }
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
    record->stale = true;
}

static void copy_game(const char *start, Text *text)
{
    text_add_bytes(text, start, (size_t)(scan_skip_game(start) - start));
    text_add_char(text, '\n');
}

void record_write(const Record *record, size_t index, const Game *game, Text *text)
{
    for (size_t i = 0; i < record->count; i++) {
        const char *start = record->text.bytes + record->starts[i];
        Game other;
        Error flaw = {""};
        if (i == index) {
            sgf_write(game, text);
            continue;
        }
        if (sgf_read(&other, start, start, &flaw, &flaw)) {
            if (!flaw.text[0])
                sgf_write(&other, text);
            else
                copy_game(start, text);
            game_free(&other);
        } else {
            copy_game(start, text);
        }
    }
}
