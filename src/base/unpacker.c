#include "base/unpacker.h"

#include "base/file.h"
#include "base/stored.h"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

enum { CHUNK = 1 << 16, TRAILER = 8 };

static void start(Unpacker *unpacker, int fd, const Text *bytes)
{
    *unpacker = (Unpacker){.archive = archive_read_new(), .fd = fd, .bytes = bytes};
    archive_read_support_filter_gzip(unpacker->archive);
    archive_read_support_filter_xz(unpacker->archive);
    archive_read_support_filter_bzip2(unpacker->archive);
    archive_read_support_format_zip(unpacker->archive);
    archive_read_support_format_tar(unpacker->archive);
    archive_read_support_format_7zip(unpacker->archive);
    archive_read_support_format_raw(unpacker->archive);
    archive_read_support_format_empty(unpacker->archive);
}

static UnpackStatus fail_to_unpack(const Unpacker *unpacker, int status, Error *error)
{
    const char *cause = archive_error_string(unpacker->archive);
    bool loses_rest = status == ARCHIVE_FATAL && unpacker->count > 1;
    fail(error,
         loses_rest ? "all of the archive from here on is lost: %.200s"
                    : "it cannot be unpacked: %.200s",
         cause ? cause : "it is damaged or cut off");
    return status == ARCHIVE_FATAL ? UNPACK_FAILED : UNPACK_FILE_FAILED;
}

static UnpackStatus fail_past_limit(Error *error)
{
    fail(error, "it unpacks to more than the limit of %d MB", UNPACKED_BYTE_LIMIT >> 20);
    return UNPACK_FAILED;
}

bool unpacker_open(Unpacker *unpacker, const char *path, Error *error)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return fail_errno(error, path);
    start(unpacker, fd, NULL);
    if (archive_read_open_fd(unpacker->archive, fd, CHUNK) == ARCHIVE_OK)
        return true;
    fail_to_unpack(unpacker, ARCHIVE_FATAL, error);
    unpacker_close(unpacker);
    return fail_in(error, path);
}

static bool is_plain(const Unpacker *unpacker)
{
    return archive_filter_code(unpacker->archive, 0) == ARCHIVE_FILTER_NONE &&
           (archive_format(unpacker->archive) == ARCHIVE_FORMAT_RAW ||
            archive_format(unpacker->archive) == ARCHIVE_FORMAT_EMPTY);
}

static bool start_on_bytes(Unpacker *unpacker, const Text *bytes)
{
    start(unpacker, -1, bytes);
    return archive_read_open_memory(unpacker->archive, text_string(bytes), bytes->length) ==
           ARCHIVE_OK;
}

/* The format is known only once a header has been read, so a first reader looks ahead. If that
 * fails, the bytes are packed but damaged, and unpacker_next will say how. */
bool unpacker_open_bytes(Unpacker *unpacker, const Text *bytes)
{
    struct archive_entry *entry = NULL;
    bool plain = start_on_bytes(unpacker, bytes) &&
                 archive_read_next_header(unpacker->archive, &entry) >= ARCHIVE_OK &&
                 is_plain(unpacker);
    unpacker_close(unpacker);
    if (!plain)
        start_on_bytes(unpacker, bytes);
    return !plain;
}

void unpacker_close(Unpacker *unpacker)
{
    archive_read_free(unpacker->archive);
    file_close(unpacker->fd);
    text_free(&unpacker->name);
    *unpacker = (Unpacker){.fd = -1};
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

UnpackStatus unpacker_next(Unpacker *unpacker, Error *error)
{
    struct archive_entry *entry = NULL;
    do {
        int status = archive_read_next_header(unpacker->archive, &entry);
        if (status == ARCHIVE_EOF)
            return UNPACK_END;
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
    take_name(unpacker, entry);
    return UNPACK_DONE;
}

bool gzip_trailer_disagrees(const uint8_t trailer[8], uint32_t checksum, uint32_t length)
{
    return stored_word(trailer, 1) == length && stored_word(trailer, 0) != checksum;
}

static bool read_trailer(const Unpacker *unpacker, uint8_t trailer[TRAILER])
{
    const Text *bytes = unpacker->bytes;
    struct stat status;
    if (bytes && bytes->length >= TRAILER)
        return memcpy(trailer, bytes->bytes + bytes->length - TRAILER, TRAILER);
    return !bytes && fstat(unpacker->fd, &status) == 0 &&
           pread(unpacker->fd, trailer, TRAILER, status.st_size - TRAILER) == TRAILER;
}

static bool has_wrong_checksum(const Unpacker *unpacker, const char *content, size_t length)
{
    uint8_t trailer[TRAILER];
    return unpacker->is_lone && archive_filter_code(unpacker->archive, 0) == ARCHIVE_FILTER_GZIP &&
           read_trailer(unpacker, trailer) &&
           gzip_trailer_disagrees(trailer, (uint32_t)crc32_z(0, (const Bytef *)content, length),
                                  (uint32_t)length);
}

UnpackStatus unpacker_read(Unpacker *unpacker, size_t limit, Text *content, Error *error)
{
    size_t first = content->length;
    for (size_t length = 0; (size_t)unpacker->stated <= limit && length <= limit;) {
        char chunk[CHUNK];
        la_ssize_t count = archive_read_data(unpacker->archive, chunk, sizeof chunk);
        if (count < 0)
            return fail_to_unpack(unpacker, (int)count, error);
        if (count == 0 && has_wrong_checksum(unpacker, text_string(content) + first, length)) {
            fail(error, "it cannot be unpacked: its checksum is wrong");
            return UNPACK_FAILED;
        }
        if (count == 0)
            return UNPACK_DONE;
        text_add_bytes(content, chunk, (size_t)count);
        length += (size_t)count;
        /* The size may have been left out, or be a lie. */
        unpacker->total += (int64_t)length > unpacker->stated ? count : 0;
        if (unpacker->total > UNPACKED_BYTE_LIMIT)
            return fail_past_limit(error);
    }
    fail(error, "it unpacks to more than the limit of %zu MB for one file", limit >> 20);
    /* To find the end of a file of unknown size would be to unpack it all. */
    return (size_t)unpacker->stated > limit ? UNPACK_FILE_FAILED : UNPACK_FAILED;
}
