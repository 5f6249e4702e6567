#include "record/reader.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/memory.h"
#include "record/file_names.h"
#include "record/sgf.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define STANDARD_INPUT "standard input"

void record_reader_init(RecordReader *reader, const char *path, const char *encoding)
{
    bool piped = strcmp(path, "-") == 0;
    *reader = (RecordReader){.path = memory_copy_string(piped ? STANDARD_INPUT : path),
                             .encoding = encoding,
                             .fd = piped ? STDIN_FILENO : -1};
}

void record_reader_free(RecordReader *reader)
{
    if (reader->unpacker.archive)
        unpacker_close(&reader->unpacker);
    if (reader->fd > STDIN_FILENO)
        file_close(reader->fd);
    text_free(&reader->bytes);
    text_free(&reader->name);
    text_free(&reader->content);
    record_free(&reader->record);
    free(reader->path);
    *reader = (RecordReader){0};
}

static ReaderStep go_on(RecordReader *reader, ReadingStage stage)
{
    reader->stage = stage;
    return READER_WORKS;
}

static ReaderStep skip(RecordReader *reader, ReadingStage stage)
{
    reader->stage = stage;
    return READER_SKIPS;
}

static void name_file_on_disk(RecordReader *reader)
{
    text_cut(&reader->name, 0);
    text_add_bytes(&reader->name, reader->path, reader->archive_length);
}

static ReaderStep open_file(RecordReader *reader, Error *error)
{
    size_t within = path_archive_length(reader->path);
    for (size_t end = strlen(reader->path); within > 0 && reader->path[end - 1] == '/'; end--)
        reader->path[end - 1] = '\0';
    reader->archive_length = within > 0 ? within : strlen(reader->path);
    name_file_on_disk(reader);
    if (reader->fd < 0 && (reader->fd = open(reader->name.bytes, O_RDONLY | O_CLOEXEC)) < 0) {
        fail_errno(error, reader->name.bytes);
        return skip(reader, READING_ENDED);
    }
    return go_on(reader, READING_BYTES);
}

static ReadingStage stage_after_record(const RecordReader *reader)
{
    return reader->unpacker.archive ? READING_HEADERS : READING_ENDED;
}

static ReaderStep begin_record(RecordReader *reader, Text *bytes, Error *error)
{
    Record *record = &reader->record;
    if (!record_begin(record, reader->name.bytes, bytes, reader->encoding, error))
        return skip(reader, stage_after_record(reader));
    bool is_named = reader->fd != STDIN_FILENO;
    record->is_file = is_named && !reader->unpacker.archive;
    record->archive_length = is_named && reader->unpacker.archive ? reader->archive_length : 0;
    return go_on(reader, READING_GAMES);
}

/* What is packed is read again from its start, unless it comes through a pipe. */
static ReaderStep read_bytes(RecordReader *reader, Error *error)
{
    Text *bytes = &reader->bytes;
    size_t before = bytes->length;
    bool can_return = before == 0 && lseek(reader->fd, 0, SEEK_CUR) == 0;
    bool read = file_read_more(reader->fd, reader->name.bytes,
                               can_return ? SIZE_MAX : SGF_BYTE_LIMIT, bytes, error);
    if (!read)
        return skip(reader, READING_ENDED);
    bool ended = bytes->length == before;
    if ((can_return || ended) && text_string(bytes)[0] != '(' && bytes_are_packed(bytes)) {
        bool returned = can_return && lseek(reader->fd, 0, SEEK_SET) == 0;
        unpacker_open(&reader->unpacker, returned ? reader->fd : -1, bytes);
        return go_on(reader, READING_HEADERS);
    }
    if (reader->path[reader->archive_length]) {
        fail(error, "%.400s: it is no archive", reader->name.bytes);
        return skip(reader, READING_ENDED);
    }
    return ended ? begin_record(reader, bytes, error) : READER_WORKS;
}

/* Old archivers write names in their own system's encoding, and do not say which. */
static void name_packed_file(RecordReader *reader)
{
    const Text *inner = &reader->unpacker.name;
    name_file_on_disk(reader);
    if (reader->unpacker.is_lone)
        return;
    text_add_char(&reader->name, '/');
    bool is_ascii = true;
    for (size_t i = 0; i < inner->length; i++)
        is_ascii &= (signed char)inner->bytes[i] > 0;
    if (is_ascii)
        text_add(&reader->name, text_string(inner));
    else
        decoding_read(inner, reader->encoding, &reader->name);
}

/* As in a folder, hidden files are left out, and so the copies that macOS adds. */
static bool is_wanted(const RecordReader *reader)
{
    const char *name = reader->name.bytes;
    size_t length = strlen(reader->path);
    if (strncmp(name, reader->path, length) != 0)
        return false;
    return !name[length] || (name[length] == '/' && file_named_as(name) != NAMED_AS_OTHER &&
                             path_last_part(name)[0] != '.');
}

static ReaderStep read_header(RecordReader *reader, Error *error)
{
    UnpackStatus status = unpacker_next(&reader->unpacker, error);
    if (status == UNPACK_END && (reader->has_found || !reader->path[reader->archive_length]))
        return go_on(reader, READING_ENDED);
    if (status == UNPACK_END)
        fail(error, "the archive has no such file");
    if (status != UNPACK_DONE) {
        fail_in(error, reader->path);
        return skip(reader, READING_ENDED);
    }
    name_packed_file(reader);
    if (!is_wanted(reader))
        return READER_WORKS;
    reader->has_found = true;
    if (reader->unpacker.is_lone || file_named_as(reader->name.bytes) <= NAMED_AS_RECORD)
        return go_on(reader, READING_PACKED_FILE);
    fail(error, "%.400s: it is packed within an archive; unpack the outer one first",
         reader->name.bytes);
    return READER_SKIPS;
}

static ReaderStep unpack_more(RecordReader *reader, Error *error)
{
    UnpackStatus status = unpacker_read(&reader->unpacker, SGF_BYTE_LIMIT, &reader->content, error);
    if (status == UNPACK_MORE)
        return READER_WORKS;
    if (status == UNPACK_DONE)
        return begin_record(reader, &reader->content, error);
    text_free(&reader->content);
    fail_in(error, reader->name.bytes);
    return skip(reader, status == UNPACK_FAILED ? READING_ENDED : READING_HEADERS);
}

static ReaderStep find_games(RecordReader *reader, Record *record, Error *error)
{
    if (!record_go_on(&reader->record, error))
        return skip(reader, stage_after_record(reader));
    if (!record_is_ready(&reader->record))
        return READER_WORKS;
    *record = reader->record;
    reader->record = (Record){0};
    bool was_named = reader->name.length > reader->archive_length &&
                     strcmp(reader->name.bytes, reader->path) == 0;
    reader->stage = was_named ? READING_ENDED : stage_after_record(reader);
    return READER_GIVES;
}

ReaderStep record_reader_step(RecordReader *reader, Record *record, Error *error)
{
    switch (reader->stage) {
    case READING_NOT_BEGUN:
        return open_file(reader, error);
    case READING_BYTES:
        return read_bytes(reader, error);
    case READING_HEADERS:
        return read_header(reader, error);
    case READING_PACKED_FILE:
        return unpack_more(reader, error);
    case READING_GAMES:
        return find_games(reader, record, error);
    default:
        return READER_ENDS;
    }
}

ReaderStep record_reader_next(RecordReader *reader, Record *record, Error *error)
{
    ReaderStep step = READER_WORKS;
    while (step == READER_WORKS)
        step = record_reader_step(reader, record, error);
    return step;
}

int64_t record_reader_position(const RecordReader *reader)
{
    off_t position = reader->fd >= 0 ? lseek(reader->fd, 0, SEEK_CUR) : 0;
    return position > 0 ? position : 0;
}

/* It reads no further than the name of a second. */
static bool has_no_other(RecordReader *reader, const Record *first, Error *error)
{
    ReaderStep step = READER_WORKS;
    while (step == READER_WORKS && reader->stage == READING_HEADERS)
        step = read_header(reader, error);
    if (reader->stage == READING_ENDED)
        return step != READER_SKIPS;
    return fail(error, "%.200s holds several records; name one, such as %.250s", reader->path,
                first->name);
}

bool record_open(Record *record, const char *path, const char *encoding, Error *error)
{
    RecordReader reader;
    *record = (Record){0};
    record_reader_init(&reader, path, encoding);
    ReaderStep step = record_reader_next(&reader, record, error);
    if (step == READER_ENDS)
        fail(error, "%.400s: it holds no records", reader.path);
    bool ok = step == READER_GIVES && has_no_other(&reader, record, error);
    if (!ok)
        record_free(record);
    record_reader_free(&reader);
    return ok;
}
