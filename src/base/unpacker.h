/* The files in an archive, or the one in a compressed file, read into memory one after another. */
#ifndef TENGEN_BASE_UNPACKER_H
#define TENGEN_BASE_UNPACKER_H

#include "base/text.h"

enum {
    UNPACKED_BYTE_LIMIT = 1 << 30, /* of all its files together, whether they are read or not */
    UNPACKED_FILE_LIMIT = 1000000,
};

typedef struct Inflater Inflater;

typedef struct {
    struct archive *archive;
    Inflater *inflater; /* for gzip; otherwise NULL */
    bool failed;        /* to open */
    Text name;          /* of the current file, with its folders */
    bool is_lone;       /* it is no archive, so its one file has no name */
    bool is_locked;     /* the current file needs a password */
    int64_t stated;     /* its size, or 0 if the archive does not say */
    size_t read;        /* of it so far */
    int64_t total;      /* of the files so far */
    int count;
} Unpacker;

typedef enum {
    UNPACK_DONE,
    UNPACK_MORE,
    UNPACK_END,
    UNPACK_FILE_FAILED,
    UNPACK_FAILED
} UnpackStatus;

/* Whether a file that starts so is compressed or an archive, even if a damaged one. */
bool bytes_are_packed(const Text *start);

/* It borrows a descriptor that is at the start of its file, whose first bytes are given. With -1
 * it borrows the bytes, which are then all. */
void unpacker_open(Unpacker *unpacker, int fd, const Text *bytes);
void unpacker_close(Unpacker *unpacker);

/* Goes to the next plain file. After UNPACK_FAILED there is no other. */
UnpackStatus unpacker_next(Unpacker *unpacker, Error *error);

/* Adds a little more of the current file, unless that has more than `limit` bytes. */
UnpackStatus unpacker_read(Unpacker *unpacker, size_t limit, Text *content, Error *error);

#endif
