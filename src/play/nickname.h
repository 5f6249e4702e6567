/* What a player likes to be called. */
#ifndef TENGEN_PLAY_NICKNAME_H
#define TENGEN_PLAY_NICKNAME_H

#include "base/error.h"

enum { NICKNAME_LIMIT = 20 /* characters */ };

/* A zeroed one is none. */
typedef struct {
    char text[4 * NICKNAME_LIMIT + 1];
} Nickname;

/* It is printable UTF-8 that cannot pass for the account that is shown beside it. */
bool nickname_parse(const char *typed, Nickname *name, Error *error);

#endif
