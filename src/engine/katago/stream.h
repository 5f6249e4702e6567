/* The words and numbers of a KataGo model file, gzipped or not. Its arrays are text, or else @BIN@
 * and little-endian floats. After the first failure nothing more is read, and each call gives a
 * harmless value, so a reader need check only where it would do much work. */
#ifndef TENGEN_ENGINE_KATAGO_STREAM_H
#define TENGEN_ENGINE_KATAGO_STREAM_H

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

enum { STREAM_WORD_LIMIT = 256 };

typedef struct {
    int fd;
    struct archive *archive;
    const char *next, *end;
    uint32_t checksum, length; /* of all that has been unpacked, as gzip keeps them */
    char word[STREAM_WORD_LIMIT + 1];
    bool failed;
    Error *error;
} Stream;

/* `fd` is of a plain file, at its start. */
void stream_open(Stream *stream, int fd, Error *error);

/* Checks that nothing is left, and that gzip's checksum agrees. False after any failure. */
bool stream_close(Stream *stream);

/* Keeps the first cause that it is given. */
void stream_fail(Stream *stream, const char *format, ...) PRINTF_LIKE(2);

/* Fails with "the network is damaged", and the detail. */
void stream_damaged(Stream *stream, const char *detail);

/* It lasts until the next call. */
const char *stream_word(Stream *stream);

/* A number outside the range is damage. */
int stream_int(Stream *stream, int low, int high);

/* A count from 1 up. One above `limit` is refused as too large, in the plural `things`. */
int stream_count(Stream *stream, int limit, const char *things);

/* A finite number above 0. */
float stream_positive(Stream *stream);

/* Each is finite, unless the stream has failed. */
void stream_floats(Stream *stream, float *values, size_t count);

#endif
