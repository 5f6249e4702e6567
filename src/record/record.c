#include "record/record.h"

#include "base/folder.h"
#include "base/memory.h"
#include "base/parse.h"
#include "base/utf8.h"
#include "record/file_names.h"
#include "record/foreign.h"
#include "record/notes.h"
#include "record/scan.h"
#include "record/sgf.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SUMMARY_FIELD_LIMIT = 60, /* bytes */
    LARGEST_FOREIGN =
        1 << 18 /* a larger file with SGF in it is not decoded whole to look for those */
};

/* The encoding in which a UGF file was first written. An editor leaves the line as it is. */
static CharsetName find_language(const Text *bytes)
{
    CharsetName name = {""};
    const char *line = strstr(text_string(bytes), "Lang=");
    if (line && line > bytes->bytes && strchr("\r\n", line[-1]))
        sscanf(line, "Lang=%15[A-Za-z0-9_-]", name.text);
    return name;
}

/* False if the file is in one of the other formats, and damaged. */
static bool convert_foreign(Record *record, const char *encoding, Error *error)
{
    static ForeignReader *const readers[] = {gib_read, ngf_read, ugf_read};
    const Text *bytes = &record->bytes;
    if (strncmp(text_string(bytes), "(;", 2) == 0 ||
        (bytes->length > LARGEST_FOREIGN && memmem(bytes->bytes, LARGEST_FOREIGN, "(;", 2) &&
         memmem(bytes->bytes, LARGEST_FOREIGN, ";W[", 3)))
        return true;
    Text text = {0};
    Decoding decoding = encoding
                            ? decoding_read_as(encoding, text_string(bytes), bytes->length, &text)
                            : decoding_read(bytes, find_language(bytes).text, &text);
    ForeignStatus status = FOREIGN_NOT;
    for (size_t i = 0; i < COUNT_OF(readers) && status == FOREIGN_NOT; i++)
        status = readers[i](text_string(&text), &record->converted, error);
    text_free(&text);
    record->foreign = status == FOREIGN_READ;
    if (record->foreign)
        record->decoding = decoding;
    return status != FOREIGN_DAMAGED;
}

/* Games cannot be found among the bytes of UTF-16 or its like, so it is converted whole. */
static void convert_wide(Record *record, const char *encoding)
{
    const Text *bytes = &record->bytes;
    const char *marked = decoding_by_mark(bytes);
    if (encoding && charset_extends_ascii(encoding))
        return;
    const char *name = marked && strcmp(marked, UTF_8) != 0 ? marked : encoding;
    if (!name)
        return;
    snprintf(record->wide.text, sizeof record->wide.text, "%s", name);
    text_add(&record->converted, "");
    record->decoding.garbled =
        charset_to_utf8(name, text_string(bytes), bytes->length, SIZE_MAX, &record->converted)
            .refused != SIZE_MAX;
}

static bool refuse(Record *record, Error *error)
{
    fail_in(error, record->name);
    record_free(record);
    return false;
}

bool record_begin(Record *record, const char *name, Text *bytes, const char *encoding, Error *error)
{
    *record = (Record){.name = memory_copy_string(name), .bytes = *bytes};
    *bytes = (Text){0};
    if (!convert_foreign(record, encoding, error))
        return refuse(record, error);
    if (!record->foreign)
        convert_wide(record, encoding);
    collection_begin(&record->collection, record_source(record),
                     record->converted.bytes ? UTF_8 : encoding);
    return true;
}

bool record_go_on(Record *record, Error *error)
{
    collection_find_more(&record->collection);
    if (!record_is_ready(record))
        return true;
    record->count = record->collection.count;
    if (!record->foreign) {
        record->collection.decoding.garbled |= record->decoding.garbled;
        record->decoding = record->collection.decoding;
    }
    if (record->count > 0)
        return true;
    if (file_named_as(record->name) > NAMED_AS_RECORD && record->archive_length == 0)
        fail(error, "it is not packed as its name says, and is no record either");
    else
        fail(error, "line 1: not an SGF record: %s",
             record->bytes.length ? "nothing in it starts with \"(;\"" : "the file is empty");
    return refuse(record, error);
}

bool record_from_bytes(Record *record, const char *name, const Text *bytes, const char *encoding,
                       Error *error)
{
    Text copy = {0};
    text_add_bytes(&copy, text_string(bytes), bytes->length);
    bool ok = record_begin(record, name, &copy, encoding, error);
    while (ok && !record_is_ready(record))
        ok = record_go_on(record, error);
    return ok;
}

void record_free(Record *record)
{
    free(record->name);
    text_free(&record->bytes);
    text_free(&record->converted);
    collection_free(&record->collection);
    for (size_t i = 0; i < record->edit_count; i++)
        text_free(&record->edits[i].sgf);
    free(record->edits);
    *record = (Record){0};
}

static Text text_of_game(const Record *record, size_t index)
{
    Text sgf = {0};
    for (size_t i = 0; i < record->edit_count; i++)
        if (record->edits[i].index == index)
            text_add(&sgf, record->edits[i].sgf.bytes);
    if (sgf.length == 0)
        collection_decode(&record->collection, record_source(record), index, &sgf);
    return sgf;
}

static void warn_of_moves_after(const Record *record, const GameSpan *span, Error *warning)
{
    const char *game = record_source(record)->bytes + span->start;
    const char *rest = record_source(record)->bytes + span->end;
    rest += strspn(rest, " \t\r\n)");
    if (rest[0] == ';' && (rest[1] == 'B' || rest[1] == 'W') && rest[2] == '[')
        fail(warning, "line %d: moves after the game's closing parenthesis are ignored",
             (int)span->line + decoding_count_lines(game, (size_t)(rest - game)));
}

bool record_load(const Record *record, size_t index, Game *game, Error *warning, Error *error)
{
    const GameSpan *span = &record->collection.games[index];
    Text sgf = text_of_game(record, index);
    warning->text[0] = '\0';
    bool ok = sgf_read(game, text_string(&sgf), (int)span->line, warning, error);
    text_free(&sgf);
    if (!ok)
        return fail_in(error, record->name);
    warn_of_moves_after(record, span, warning);
    if (record->decoding.zeroed_line > 0)
        fail(warning, "line %d: some bytes are zeroed, so moves may be missing",
             record->decoding.zeroed_line);
    if (warning->text[0])
        fail_in(warning, record->name);
    return true;
}

void record_add_path_to_save(const Record *record, Text *path)
{
    const char *name = record->name;
    if (record->archive_length > 0) {
        /* Beside the archive, and never in a folder that one of its names makes up. */
        Text beside = {0};
        text_add_bytes(&beside, name, record->archive_length);
        text_cut(&beside, (size_t)(path_last_part(beside.bytes) - beside.bytes));
        utf8_add_printable(&beside, path_last_part(name));
        file_name_add_as_sgf(beside.bytes, path);
        text_free(&beside);
    } else if (record->is_file && record->foreign) {
        file_name_add_as_sgf(name, path);
    } else if (record->is_file) {
        text_add(path, name);
    }
}

Error record_encoding_notice(const Record *record)
{
    Error notice = {""};
    const Decoding *decoding = &record->decoding;
    if (decoding->guess.text[0] && !(decoding->garbled && same_word(decoding->guess.text, UTF_8)))
        fail(&notice,
             record->count > 1 ? "%.300s: one or more games are read as %s, which is a guess; "
                                 "--encoding NAME changes it"
                               : "%.300s: read as %s, which is a guess; --encoding NAME changes it",
             record->name, decoding->guess.text);
    else if (decoding->garbled)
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
    Text sgf = text_of_game(record, index);
    Scanner scanner = {.at = text_string(&sgf) + (sgf.length > 0)};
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
    text_free(&sgf);
}
