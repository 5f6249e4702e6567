#include "base/unpacker.h"

#include "base/memory.h"

#include <archive.h>
#include <archive_entry.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#define ZLIB_CONST
#include <zlib.h>

#define GZIP_MAGIC "\x1f\x8b"

enum { CHUNK = 1 << 16, GZIP_ONLY = 16, MOST_PADDING_CHUNKS = 64 };

/* libarchive's own gzip does not check the checksum, so zlib reads it. */
struct Inflater {
    z_stream stream;
    int fd, status;
    Bytef input[CHUNK], output[CHUNK];
};

static bool has_input(Inflater *inflater)
{
    z_stream *stream = &inflater->stream;
    if (stream->avail_in == 0 && inflater->fd >= 0) {
        ssize_t count = read(inflater->fd, inflater->input, CHUNK);
        stream->next_in = inflater->input;
        stream->avail_in = count > 0 ? (uInt)count : 0;
    }
    return stream->avail_in > 0;
}

/* Damage ends it, so that all before that is read. A file may have several parts. */
static la_ssize_t inflate_more(struct archive *archive, void *context, const void **block)
{
    (void)archive;
    Inflater *inflater = context;
    z_stream *stream = &inflater->stream;
    *block = stream->next_out = inflater->output;
    for (stream->avail_out = CHUNK; stream->avail_out == CHUNK;) {
        bool goes_on = has_input(inflater) && stream->next_in[0] == (Bytef)GZIP_MAGIC[0];
        if (inflater->status == Z_STREAM_END && !goes_on)
            return 0;
        if (inflater->status == Z_STREAM_END)
            inflater->status = inflateReset(stream);
        if (inflater->status != Z_OK)
            return 0;
        inflater->status = inflate(stream, Z_NO_FLUSH);
    }
    return CHUNK - stream->avail_out;
}

/* NULL if there has been none. */
static const char *gzip_damage(const Inflater *inflater)
{
    if (!inflater || inflater->status == Z_OK || inflater->status == Z_STREAM_END)
        return NULL;
    const char *cause = inflater->stream.msg;
    return !cause                   ? "it is cut off"
           : strstr(cause, "check") ? "its checksum is wrong"
                                    : "it is damaged";
}

static struct archive *new_archive(void)
{
    struct archive *archive = archive_read_new();
    archive_read_support_filter_xz(archive);
    archive_read_support_filter_bzip2(archive);
    archive_read_support_filter_zstd(archive);
    archive_read_support_format_zip(archive);
    archive_read_support_format_tar(archive);
    archive_read_support_format_7zip(archive);
    archive_read_support_format_raw(archive);
    archive_read_support_format_empty(archive);
    return archive;
}

static bool starts_as_gzip(const char *start)
{
    return strncmp(start, GZIP_MAGIC, strlen(GZIP_MAGIC)) == 0;
}

/* The format is known only once a header has been read. */
bool bytes_are_packed(const Text *start)
{
    struct archive *archive = new_archive();
    struct archive_entry *entry = NULL;
    int status = ARCHIVE_FATAL;
    if (!starts_as_gzip(text_string(start)) &&
        archive_read_open_memory(archive, text_string(start), start->length) == ARCHIVE_OK)
        status = archive_read_next_header(archive, &entry);
    int format = archive_format(archive) & ARCHIVE_FORMAT_BASE_MASK;
    /* Any run of zeros would pass for an empty tar. */
    bool plain = status >= ARCHIVE_OK && archive_filter_code(archive, 0) == ARCHIVE_FILTER_NONE &&
                 (format == ARCHIVE_FORMAT_RAW || format == ARCHIVE_FORMAT_EMPTY ||
                  (format == ARCHIVE_FORMAT_TAR && status == ARCHIVE_EOF));
    archive_read_free(archive);
    return !plain;
}

/* After a failure here, unpacker_next says what it was. */
void unpacker_open(Unpacker *unpacker, int fd, const Text *bytes)
{
    *unpacker = (Unpacker){.archive = new_archive()};
    if (starts_as_gzip(text_string(bytes))) {
        Inflater *inflater = unpacker->inflater = memory_new(1, sizeof *inflater);
        inflater->fd = fd;
        inflater->stream.next_in = (const Bytef *)bytes->bytes;
        inflater->stream.avail_in = fd < 0 ? (uInt)bytes->length : 0;
        inflater->status = inflateInit2(&inflater->stream, MAX_WBITS + GZIP_ONLY);
        unpacker->failed =
            archive_read_open(unpacker->archive, inflater, NULL, inflate_more, NULL) != ARCHIVE_OK;
    } else {
        unpacker->failed =
            (fd >= 0 ? archive_read_open_fd(unpacker->archive, fd, CHUNK)
                     : archive_read_open_memory(unpacker->archive, text_string(bytes),
                                                bytes->length)) != ARCHIVE_OK;
    }
}

void unpacker_close(Unpacker *unpacker)
{
    archive_read_free(unpacker->archive);
    if (unpacker->inflater)
        inflateEnd(&unpacker->inflater->stream);
    free(unpacker->inflater);
    text_free(&unpacker->name);
    *unpacker = (Unpacker){0};
}

static UnpackStatus fail_to_unpack(const Unpacker *unpacker, int status, Error *error)
{
    const char *cause = gzip_damage(unpacker->inflater);
    cause = cause ? cause : archive_error_string(unpacker->archive);
    /* These give only the numbers and the terms of a decompressor. */
    if (cause && (strstr(cause, "library error") || strstr(cause, "decompression failed")))
        cause = NULL;
    if (unpacker->is_locked || (cause && strstr(cause, "ncrypted")))
        fail(error, "it needs a password; unpack it with another program first");
    else
        fail(error,
             status == ARCHIVE_FATAL && unpacker->count > 1
                 ? "all of the archive from here on is lost: %.200s"
                 : "it cannot be unpacked: %.200s",
             cause ? cause : "it is damaged or cut off");
    return status == ARCHIVE_FATAL ? UNPACK_FAILED : UNPACK_FILE_FAILED;
}

static UnpackStatus fail_past_limit(Error *error)
{
    fail(error, "it unpacks to more than the limit of %d MB", UNPACKED_BYTE_LIMIT >> 20);
    return UNPACK_FAILED;
}

static void take_name(Unpacker *unpacker, struct archive_entry *entry)
{
    const char *name = archive_entry_pathname(entry);
    name = name ? name : archive_entry_pathname_utf8(entry);
    while (name && (name[0] == '/' || (name[0] == '.' && name[1] == '/')))
        name++;
    text_cut(&unpacker->name, 0);
    if (name)
        text_add(&unpacker->name, unpacker->is_lone ? "" : name);
    else /* It is in letters that this locale lacks, and so its ending is unknown too. */
        text_printf(&unpacker->name, "file-%d.sgf", unpacker->count);
}

/* A tar ends before the gzip around it does, and the checksum is at the very end. */
static UnpackStatus finish(const Unpacker *unpacker, Error *error)
{
    const void *padding = NULL;
    for (int i = 0; unpacker->inflater && i < MOST_PADDING_CHUNKS; i++)
        inflate_more(unpacker->archive, unpacker->inflater, &padding);
    const char *damage = gzip_damage(unpacker->inflater);
    if (damage)
        fail(error,
             unpacker->is_lone || unpacker->count == 0
                 ? "it cannot be unpacked: %s"
                 : "some of its games may be lost or wrong: %s",
             damage);
    return damage ? UNPACK_FAILED : UNPACK_END;
}

UnpackStatus unpacker_next(Unpacker *unpacker, Error *error)
{
    struct archive_entry *entry = NULL;
    unpacker->is_locked = false;
    do {
        int status =
            unpacker->failed ? ARCHIVE_FATAL : archive_read_next_header(unpacker->archive, &entry);
        if (status == ARCHIVE_EOF)
            return finish(unpacker, error);
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
            return fail_to_unpack(unpacker, ARCHIVE_FATAL, error);
        if (++unpacker->count > UNPACKED_FILE_LIMIT) {
            fail(error, "it holds more than the limit of %d files", UNPACKED_FILE_LIMIT);
            return UNPACK_FAILED;
        }
        unpacker->stated = archive_entry_size(entry);
        if (unpacker->stated < 0 || unpacker->stated > UNPACKED_BYTE_LIMIT - unpacker->total)
            return fail_past_limit(error);
        unpacker->total += unpacker->stated;
    } while (archive_entry_filetype(entry) != AE_IFREG);
    unpacker->is_lone = archive_format(unpacker->archive) == ARCHIVE_FORMAT_RAW;
    unpacker->is_locked = archive_entry_is_encrypted(entry);
    unpacker->read = 0;
    take_name(unpacker, entry);
    return UNPACK_DONE;
}

UnpackStatus unpacker_read(Unpacker *unpacker, size_t limit, Text *content, Error *error)
{
    char chunk[CHUNK];
    bool fits = (size_t)unpacker->stated <= limit;
    la_ssize_t count = fits ? archive_read_data(unpacker->archive, chunk, sizeof chunk) : 0;
    if (count < 0)
        return fail_to_unpack(unpacker, (int)count, error);
    text_add_bytes(content, chunk, (size_t)count);
    unpacker->read += (size_t)count;
    /* The size may have been left out, or be a lie. */
    unpacker->total += (int64_t)unpacker->read > unpacker->stated ? count : 0;
    if (unpacker->total > UNPACKED_BYTE_LIMIT)
        return fail_past_limit(error);
    if (fits && count == 0 && unpacker->is_lone && finish(unpacker, error) == UNPACK_FAILED)
        return UNPACK_FAILED;
    if (fits && unpacker->read <= limit)
        return count > 0 ? UNPACK_MORE : UNPACK_DONE;
    fail(error, "it unpacks to more than the limit of %zu MB for one file", limit >> 20);
    /* To find the end of a file of unknown size would be to unpack it all. */
    return fits ? UNPACK_FAILED : UNPACK_FILE_FAILED;
}
