/* The files in an archive, or the one in a compressed file, read into memory one after another. */
#ifndef TENGEN_BASE_UNPACKER_H
#define TENGEN_BASE_UNPACKER_H

#include "base/text.h"

enum {
    UNPACKED_BYTE_LIMIT = 1 << 30, /* of all its files together, whether they are read or not */
    UNPACKED_FILE_LIMIT = 1000000,
};

typedef struct {
    struct archive *archive;
    int fd;            /* or -1 */
    const Text *bytes; /* or NULL */
    Text name;         /* of the current file, with its folders */
    bool is_lone;      /* it is no archive, so its one file has no name */
    int64_t stated;    /* the current file's size, or 0 if the archive does not say */
    int64_t total;     /* of the files so far */
    int count;
} Unpacker;

typedef enum { UNPACK_DONE, UNPACK_END, UNPACK_FILE_FAILED, UNPACK_FAILED } UnpackStatus;

/* On failure there is nothing to close. No error but that of opening the path names it. */
bool unpacker_open(Unpacker *unpacker, const char *path, Error *error);

/* False if the bytes are neither compressed nor an archive. They must outlast it. */
bool unpacker_open_bytes(Unpacker *unpacker, const Text *bytes);

void unpacker_close(Unpacker *unpacker);

/* Goes to the next plain file. After UNPACK_FAILED there is no other. */
UnpackStatus unpacker_next(Unpacker *unpacker, Error *error);

/* Adds the current file, unless it has more than `limit` bytes. */
UnpackStatus unpacker_read(Unpacker *unpacker, size_t limit, Text *content, Error *error);

/* libarchive skips gzip's checksum, so this compares the file's last eight bytes with what came
 * out. If the length that they state is another, the file has several parts, and they are the
 * last's. */
bool gzip_trailer_disagrees(const uint8_t trailer[8], uint32_t checksum, uint32_t length);

#endif
