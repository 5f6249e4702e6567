#include "base/wait.h"

#include "base/memory.h"
#include "base/platform.h"

#include <stdlib.h>

void wait_reset(Wait *wait)
{
    wait->deadline = NEVER;
    wait->count = 0;
}

void wait_free(Wait *wait)
{
    free(wait->fds);
}

void wait_add_deadline(Wait *wait, Seconds deadline)
{
    wait->deadline = fmin(wait->deadline, deadline);
}

void wait_add_fd(Wait *wait, int fd, short events)
{
    if (fd < 0)
        return;
    wait->fds = memory_reserve(wait->fds, &wait->capacity, wait->count + 1, sizeof *wait->fds);
    wait->fds[wait->count++] = (struct pollfd){fd, events, 0};
}

void wait_sleep(Wait *wait)
{
    sigset_t none;
    sigemptyset(&none);
    Seconds patience = fmax(0, wait->deadline - clock_now());
    /* With a descriptor ready a signal stays pending, so endless input would shut it out. */
    if (platform_poll(wait->fds, (nfds_t)wait->count, patience, &none) > 0)
        platform_poll(NULL, 0, 0, &none);
}

bool wait_found_ready(const Wait *wait, int fd)
{
    for (size_t i = 0; i < wait->count; i++)
        if (wait->fds[i].fd == fd && wait->fds[i].revents)
            return true;
    return false;
}
