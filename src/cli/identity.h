/* Tells the guests of one account apart by the SSH key that they came in with. */
#ifndef TENGEN_CLI_IDENTITY_H
#define TENGEN_CLI_IDENTITY_H

#include "base/error.h"
#include "base/text.h"

#include <stdint.h>

typedef struct {
    Text home;       /* the guest's own folder */
    uint64_t digest; /* of the key */
} Identity;

/* Reads the key from $SSH_USER_AUTH, and finds or makes its folder. Free `home` in any case. */
bool identity_find(Identity *identity, Error *error);

/* Takes one of `most` places for as long as the process lives. False if all are taken. */
bool identity_take_place(const Identity *identity, int most, Error *error);

/* Four hexadecimal digits of the digest, or seven if another guest has had those first. */
void identity_find_tag(const Identity *identity, const char *host_data, char tag[8]);

#endif
