#include "record/reader.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/memory.h"
#include "record/file_names.h"
#include "record/sgf.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void record_reader_init(RecordReader *reader, const char *path, const char *encoding)
{
    *reader = (RecordReader){.path = memory_copy_string(path), .encoding = encoding};
}

void record_reader_free(RecordReader *reader)
{
    if (reader->unpacker.archive)
        unpacker_close(&reader->unpacker);
    free(reader->path);
    *reader = (RecordReader){0};
}

/* As in a folder, hidden files are left out, and so the copies that macOS adds. */
static bool is_wanted(const Unpacker *unpacker)
{
    const char *name = text_string(&unpacker->name);
    return unpacker->is_lone ||
           (file_named_as(name) != NAMED_AS_OTHER && path_last_part(name)[0] != '.');
}

/* `only` is the name of the one file to stop at, or NULL. */
static ReaderStep find_file(RecordReader *reader, const char *only, Error *error)
{
    Unpacker *unpacker = &reader->unpacker;
    UnpackStatus status = UNPACK_END;
    while (!reader->ended && (status = unpacker_next(unpacker, error)) == UNPACK_DONE)
        if (only ? strcmp(text_string(&unpacker->name), only) == 0 : is_wanted(unpacker))
            return READER_GIVES;
    reader->ended = true;
    if (status == UNPACK_END)
        return READER_ENDS;
    fail_in(error, reader->path);
    return READER_SKIPS;
}

static ReaderStep read_file(RecordReader *reader, Record *record, Error *error)
{
    Unpacker *unpacker = &reader->unpacker;
    const char *inner = text_string(&unpacker->name);
    Text name = {0};
    Text bytes = {0};
    text_printf(&name, unpacker->is_lone ? "%s" : "%s/%s", reader->path, inner);
    UnpackStatus status = UNPACK_FILE_FAILED;
    if (file_named_as(inner) > NAMED_AS_RECORD)
        fail(error, "it is packed within an archive; unpack the outer one first");
    else
        status = unpacker_read(unpacker, SGF_BYTE_LIMIT, &bytes, error);
    reader->ended = status == UNPACK_FAILED;
    bool ok = status == UNPACK_DONE
                  ? record_take_bytes(record, name.bytes, &bytes, reader->encoding, error)
                  : fail_in(error, name.bytes);
    if (ok)
        record->archive_length = strlen(reader->path);
    text_free(&bytes);
    text_free(&name);
    return ok ? READER_GIVES : READER_SKIPS;
}

static ReaderStep read_next(RecordReader *reader, const char *only, Record *record, Error *error)
{
    ReaderStep step = find_file(reader, only, error);
    return step == READER_GIVES ? read_file(reader, record, error) : step;
}

ReaderStep record_reader_next(RecordReader *reader, Record *record, Error *error)
{
    if (reader->ended)
        return READER_ENDS;
    if (reader->unpacker.archive)
        return read_next(reader, NULL, record, error);
    reader->ended = true;
    if (file_named_as(reader->path) != NAMED_AS_ARCHIVE)
        return record_open(record, reader->path, reader->encoding, error) ? READER_GIVES
                                                                          : READER_SKIPS;
    if (!unpacker_open(&reader->unpacker, reader->path, error))
        return READER_SKIPS;
    reader->ended = false;
    return read_next(reader, NULL, record, error);
}

static bool read_only_record(RecordReader *reader, Record *record, Error *error)
{
    ReaderStep step = read_next(reader, NULL, record, error);
    if (step != READER_GIVES)
        return step == READER_ENDS && fail(error, "%.400s: it holds no records", reader->path);
    step = find_file(reader, NULL, error);
    if (step == READER_GIVES)
        fail(error, "%.200s holds several records; name one, such as %.250s", reader->path,
             record->name);
    if (step != READER_ENDS)
        record_free(record);
    return step == READER_ENDS;
}

static bool open_within(Record *record, const char *path, size_t length, const char *encoding,
                        Error *error)
{
    RecordReader reader;
    record_reader_init(&reader, path, encoding);
    reader.path[length] = '\0';
    ReaderStep step = unpacker_open(&reader.unpacker, reader.path, error)
                          ? read_next(&reader, path + length + 1, record, error)
                          : READER_SKIPS;
    if (step == READER_ENDS)
        fail(error, "%.400s: the archive has no such file", path);
    record_reader_free(&reader);
    return step == READER_GIVES;
}

bool record_open(Record *record, const char *path, const char *encoding, Error *error)
{
    size_t archive_length = path_archive_length(path);
    bool piped = strcmp(path, "-") == 0;
    Text bytes = {0};
    RecordReader reader;
    *record = (Record){0};
    if (archive_length > 0)
        return open_within(record, path, archive_length, encoding, error);
    record_reader_init(&reader, piped ? "standard input" : path, encoding);
    bool ok = piped ? file_read_from(STDIN_FILENO, reader.path, SGF_BYTE_LIMIT, &bytes, error)
                    : file_read(path, SGF_BYTE_LIMIT, &bytes, error);
    if (ok && text_string(&bytes)[0] != '(' && unpacker_open_bytes(&reader.unpacker, &bytes)) {
        ok = read_only_record(&reader, record, error);
        record->archive_length = ok && !piped ? record->archive_length : 0;
    } else if (ok) {
        ok = record_take_bytes(record, reader.path, &bytes, encoding, error);
        record->is_file = ok && !piped;
    }
    record_reader_free(&reader);
    text_free(&bytes);
    return ok;
}
