/* The line mode: commands in, sentences out, and no escape sequence ever. */
#ifndef TENGEN_PLAIN_PLAIN_H
#define TENGEN_PLAIN_PLAIN_H

#include "play/quota.h"
#include "play/setup.h"

#include <stdint.h>

typedef struct {
    Setup setup;
    const char *table; /* a name as table_name_parse gives it; NULL for a game of one's own */
    Quota quota;
    uint64_t seed;
} PlainOptions;

/* Plays on standard input and output until "quit" or the end of the input. False if it could not
 * begin, a game is not on disk, or a guest was idle. */
bool plain_run(const PlainOptions *options, Error *error);

#endif
