/* What a loop waits for: a deadline, and any number of descriptors. Each part of the program adds
 * its own, and the loop then sleeps until the first of them. */
#ifndef TENGEN_BASE_WAIT_H
#define TENGEN_BASE_WAIT_H

#include "base/clock.h"

#include <poll.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    Seconds deadline;
    struct pollfd *fds;
    size_t count, capacity;
} Wait;

/* Forgets all that was added. A zeroed Wait is ready for this. */
void wait_reset(Wait *wait);
void wait_free(Wait *wait);

/* The earliest deadline holds. Work that can be done at once adds 0. */
void wait_add_deadline(Wait *wait, Seconds deadline);

/* `events` is POLLIN, POLLOUT or both. A descriptor of -1 is left out. */
void wait_add_fd(Wait *wait, int fd, short events);

/* Every signal ends the sleep too. */
void wait_sleep(Wait *wait);

/* After the sleep: whether the descriptor is ready, or has failed. */
bool wait_found_ready(const Wait *wait, int fd);

#endif
