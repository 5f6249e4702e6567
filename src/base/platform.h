/* Every way in which the systems differ, as configure has found it. */
#ifndef TENGEN_BASE_PLATFORM_H
#define TENGEN_BASE_PLATFORM_H

#include "base/clock.h"

#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/stat.h>

/* As ppoll, for POLLIN and POLLOUT. `patience` may be NEVER, and `mask` NULL. */
int platform_poll(struct pollfd *fds, nfds_t count, Seconds patience, const sigset_t *mask);

/* The flag of posix_spawn for a session of the child's own, or at least a process group. */
short platform_spawn_apart(void);

struct timespec platform_modified(const struct stat *status);

static inline int64_t platform_modified_nanoseconds(const struct stat *status)
{
    struct timespec modified = platform_modified(status);
    return (int64_t)(modified.tv_sec % (INT64_MAX / 1000000000)) * 1000000000 + modified.tv_nsec;
}

/* A new file in this folder that has no name yet; -1 if there cannot be one. */
int platform_open_unnamed(const char *folder);

/* Gives it a name, which must be free. */
bool platform_name_unnamed(int fd, const char *path);

/* The most memory that this process has had, in bytes. */
size_t platform_peak_memory(void);

/* Locks one byte for as long as this very descriptor is open. False if it cannot, as on a system
 * whose locks end whenever the process closes the same file elsewhere. */
bool platform_lock_byte(int fd, off_t byte);

/* True only if nobody certainly holds such a lock. */
bool platform_byte_is_unlocked(int fd, off_t byte);

/* A descriptor that is readable after a change in a folder; -1 if the caller must poll. */
int platform_watch(const char *folder);

/* Empties it, and returns whether any change may have been to a file whose name starts so. */
bool platform_take_changes(int watch, const char *start, size_t length);

#endif
