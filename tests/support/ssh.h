/* OpenSSH's own client and server, joined by a pipe: sshd runs in inetd mode and opens no port. The
 * keys and the configuration are made in the test's home, which the far side has as its own. */
#ifndef TENGEN_SUPPORT_SSH_H
#define TENGEN_SUPPORT_SSH_H

#include "support/tty.h"

/* Skips the test if OpenSSH is not installed. */
void ssh_set_up(void);

/* The same, with the sshd_config block of tengen-hosting(7). `options` follow "tengen guest". */
void ssh_set_up_guests(const char *options, bool any_key);

/* Makes the key of this name, and enrols it or not. "key" is enrolled already. */
void ssh_make_key(const char *name, bool enrolled);

/* The shell command that runs ssh with a key. `words` are its options, "host" and any command. It
 * lasts until the next call. */
const char *ssh_command(const char *key, const char *words);

#endif
