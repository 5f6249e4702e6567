#include "engine/katago/stream.h"

#include "base/parse.h"
#include "base/stored.h"

#include <archive.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#define BINARY_MARK "@BIN@"
/* No trained weight comes near it, and sums of the squares of such numbers stay finite. */
#define LARGEST_NUMBER 1e12F

enum { READ_BYTES = 1 << 16, SPACE_LIMIT = 256 };

void stream_fail(Stream *stream, const char *format, ...)
{
    if (stream->failed)
        return;
    va_list args;
    va_start(args, format);
    vsnprintf(stream->error->text, sizeof stream->error->text, format, args);
    va_end(args);
    stream->failed = true;
    stream->next = stream->end;
}

void stream_damaged(Stream *stream, const char *detail)
{
    stream_fail(stream, "the network is damaged: %s", detail);
}

static void fail_cut_off(Stream *stream)
{
    stream_fail(stream, "the network is cut off; download it again");
}

static void fail_to_unpack(Stream *stream)
{
    const char *cause = archive_error_string(stream->archive);
    if (!cause || strcasestr(cause, "truncated"))
        fail_cut_off(stream);
    else
        stream_damaged(stream, cause);
}

void stream_open(Stream *stream, int fd, Error *error)
{
    *stream = (Stream){.fd = fd, .archive = archive_read_new(), .error = error};
    struct archive_entry *entry = NULL;
    archive_read_support_filter_gzip(stream->archive);
    archive_read_support_format_raw(stream->archive);
    archive_read_support_format_empty(stream->archive);
    if (archive_read_open_fd(stream->archive, fd, READ_BYTES) != ARCHIVE_OK ||
        archive_read_next_header(stream->archive, &entry) != ARCHIVE_OK)
        fail_to_unpack(stream);
}

/* False at the end. */
static bool has_more(Stream *stream)
{
    while (stream->next == stream->end) {
        const void *block = NULL;
        size_t size = 0;
        la_int64_t offset = 0;
        int status = stream->failed
                         ? ARCHIVE_EOF
                         : archive_read_data_block(stream->archive, &block, &size, &offset);
        if (status != ARCHIVE_OK) {
            if (status != ARCHIVE_EOF)
                fail_to_unpack(stream);
            return false;
        }
        stream->next = block;
        stream->end = stream->next + size;
        stream->checksum = (uint32_t)crc32_z(stream->checksum, block, size);
        stream->length += (uint32_t)size;
    }
    return true;
}

static bool is_space(char byte)
{
    return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
}

/* False at the end. */
static bool skip_spaces(Stream *stream)
{
    for (int count = 0; has_more(stream); count++, stream->next++) {
        if (!is_space(*stream->next))
            return true;
        if (count == SPACE_LIMIT)
            break;
    }
    if (has_more(stream))
        stream_damaged(stream, "it has a long gap");
    return false;
}

/* libarchive skips gzip's checksum. If the length in the last eight bytes is another, the file has
 * several parts, and they are the last's. */
static void check_trailer(Stream *stream)
{
    unsigned char trailer[2 * sizeof(uint32_t)];
    struct stat status;
    if (archive_filter_code(stream->archive, 0) == ARCHIVE_FILTER_GZIP &&
        fstat(stream->fd, &status) == 0 &&
        pread(stream->fd, trailer, sizeof trailer, status.st_size - (off_t)sizeof trailer) ==
            sizeof trailer &&
        stored_word(trailer, 1) == stream->length && stored_word(trailer, 0) != stream->checksum)
        stream_damaged(stream, "its checksum is wrong; download it again");
}

bool stream_close(Stream *stream)
{
    if (skip_spaces(stream))
        stream_damaged(stream, "it goes on after its last layer");
    if (!stream->failed)
        check_trailer(stream);
    archive_read_free(stream->archive);
    return !stream->failed;
}

const char *stream_word(Stream *stream)
{
    size_t length = 0;
    if (!skip_spaces(stream))
        fail_cut_off(stream);
    while (has_more(stream) && !is_space(*stream->next)) {
        if (length == STREAM_WORD_LIMIT || *stream->next < '!' || *stream->next > '~')
            stream_damaged(stream, "a word was expected");
        else
            stream->word[length++] = *stream->next++;
    }
    stream->word[stream->failed ? 0 : length] = '\0';
    return stream->word;
}

int stream_int(Stream *stream, int low, int high)
{
    int value = low;
    if (!parse_int(stream_word(stream), low, high, &value))
        stream_damaged(stream, "its layers do not fit together");
    return value;
}

int stream_count(Stream *stream, int limit, const char *things)
{
    int count = stream_int(stream, 1, INT32_MAX);
    if (count <= limit)
        return count;
    stream_fail(stream, "the network is too large: it has %d %s, and the most is %d", count, things,
                limit);
    return 1;
}

/* A file that stops within a number may still leave the start of one. */
static float read_number(Stream *stream)
{
    char *end = NULL;
    float value = strtof(stream_word(stream), &end);
    if (*end && !has_more(stream))
        fail_cut_off(stream);
    else if (*end)
        stream_damaged(stream, "a number was expected");
    return value;
}

float stream_positive(Stream *stream)
{
    float value = read_number(stream);
    if (value > 0 && value < LARGEST_NUMBER)
        return value;
    stream_damaged(stream, "a number is out of range");
    return 1;
}

static void read_bytes(Stream *stream, void *target, size_t count)
{
    char *bytes = target;
    while (count > 0 && has_more(stream)) {
        size_t ready = (size_t)(stream->end - stream->next);
        size_t taken = ready < count ? ready : count;
        memcpy(bytes, stream->next, taken);
        stream->next += taken;
        bytes += taken;
        count -= taken;
    }
    if (count > 0)
        fail_cut_off(stream);
}

static void read_binary(Stream *stream, float *values, size_t count)
{
    char mark[sizeof BINARY_MARK] = "";
    read_bytes(stream, mark, strlen(BINARY_MARK));
    if (strcmp(mark, BINARY_MARK) != 0)
        stream_damaged(stream, "weights were expected");
    read_bytes(stream, values, count * sizeof(float));
    for (size_t i = 0; i < count && !stream->failed; i++)
        values[i] = stored_float((const uint8_t *)values, i);
}

void stream_floats(Stream *stream, float *values, size_t count)
{
    if (skip_spaces(stream) && *stream->next == BINARY_MARK[0])
        read_binary(stream, values, count);
    else
        for (size_t i = 0; i < count && !stream->failed; i++)
            values[i] = read_number(stream);
    int in_range = !stream->failed;
    for (size_t i = 0, end = in_range ? count : 0; i < end; i++)
        in_range &= fabsf(values[i]) < LARGEST_NUMBER;
    if (!in_range)
        stream_damaged(stream, "a weight is out of range");
}
