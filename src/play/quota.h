/* What a player may use of the machine. A zeroed one is the account's own player, with no limit. */
#ifndef TENGEN_PLAY_QUOTA_H
#define TENGEN_PLAY_QUOTA_H

#include "base/clock.h"
#include "base/error.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    bool guest;  /* who may name no file and run no program; the rest counts only for a guest */
    char tag[8]; /* hexadecimal digits that tell guests apart at a table */
    Seconds thinking; /* for one move of the computer */
    Seconds idle;
    size_t disk;           /* bytes of saved games */
    const char *host_data; /* the host's own folder, which has the club's results */
} Quota;

/* When someone who last did something at `active_at` is let go. */
static inline Seconds quota_idle_deadline(const Quota *quota, Seconds active_at)
{
    return quota->guest ? active_at + quota->idle : NEVER;
}

/* Fails with the reason why an idle guest is let go. */
bool quota_fail_idle(const Quota *quota, Error *error);

#endif
