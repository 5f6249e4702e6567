#include "base/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <unistd.h>
#ifdef HAVE_SYS_INOTIFY_H
#include <sys/inotify.h>
#endif

#ifdef HAVE_PPOLL
static int poll_until(struct pollfd *fds, nfds_t count, const struct timespec *timeout,
                      const sigset_t *mask)
{
    return ppoll(fds, count, timeout, mask);
}
#else
static int poll_until(struct pollfd *fds, nfds_t count, const struct timespec *timeout,
                      const sigset_t *mask)
{
    fd_set sets[2];
    int end = 0;
    FD_ZERO(&sets[0]);
    FD_ZERO(&sets[1]);
    for (struct pollfd *one = fds; count > 0 && one < fds + count; one++) {
        if (one->fd >= FD_SETSIZE) {
            errno = EMFILE;
            return -1;
        }
        if (one->fd >= 0 && one->events & POLLIN)
            FD_SET(one->fd, &sets[0]);
        if (one->fd >= 0 && one->events & POLLOUT)
            FD_SET(one->fd, &sets[1]);
        end = one->fd >= end ? one->fd + 1 : end;
    }
    int ready = pselect(end, &sets[0], &sets[1], NULL, timeout, mask);
    for (nfds_t i = 0; i < count; i++) {
        int fd = fds[i].fd;
        int found = ready > 0 && fd >= 0 ? (FD_ISSET(fd, &sets[0]) ? POLLIN : 0) |
                                               (FD_ISSET(fd, &sets[1]) ? POLLOUT : 0)
                                         : 0;
        fds[i].revents = (short)(found & fds[i].events);
    }
    return ready;
}
#endif

int platform_poll(struct pollfd *fds, nfds_t count, Seconds patience, const sigset_t *mask)
{
    if (!isfinite(patience))
        return poll_until(fds, count, NULL, mask);
    return poll_until(fds, count,
                      &(struct timespec){(time_t)patience, (long)(fmod(patience, 1) * 1e9)}, mask);
}

short platform_spawn_apart(void)
{
#ifdef POSIX_SPAWN_SETSID
    return POSIX_SPAWN_SETSID;
#else
    return POSIX_SPAWN_SETPGROUP;
#endif
}

struct timespec platform_modified(const struct stat *status)
{
#ifdef HAVE_STRUCT_STAT_ST_MTIMESPEC
    return status->st_mtimespec;
#else
    return status->st_mtim;
#endif
}

#define OWN_DESCRIPTORS "/proc/self/fd"

int platform_open_unnamed(const char *folder)
{
#ifdef O_TMPFILE
    if (access(OWN_DESCRIPTORS, X_OK) == 0)
        return open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0600);
#endif
    (void)folder;
    return -1;
}

bool platform_name_unnamed(int fd, const char *path)
{
    char own[sizeof OWN_DESCRIPTORS + 16];
    snprintf(own, sizeof own, OWN_DESCRIPTORS "/%d", fd);
    return linkat(AT_FDCWD, own, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
}

size_t platform_peak_memory(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return (size_t)usage.ru_maxrss;
#else
    return (size_t)usage.ru_maxrss * 1024;
#endif
}

#ifdef F_OFD_SETLK
bool platform_lock_byte(int fd, off_t byte)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
    return fcntl(fd, F_OFD_SETLK, &lock) == 0;
}

bool platform_byte_is_unlocked(int fd, off_t byte)
{
    struct flock lock = {.l_type = F_RDLCK, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
    return fcntl(fd, F_OFD_GETLK, &lock) == 0 && lock.l_type == F_UNLCK;
}
#else
bool platform_lock_byte(int fd, off_t byte)
{
    (void)fd, (void)byte;
    return false;
}

bool platform_byte_is_unlocked(int fd, off_t byte)
{
    (void)fd, (void)byte;
    return false;
}
#endif

#ifdef HAVE_SYS_INOTIFY_H
int platform_watch(const char *folder)
{
    int watch = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    uint32_t changes = IN_CREATE | IN_MODIFY | IN_CLOSE_WRITE | IN_DELETE | IN_MOVE;
    if (watch < 0 || inotify_add_watch(watch, folder, changes) >= 0)
        return watch;
    close(watch);
    return -1;
}

bool platform_take_changes(int watch, const char *start, size_t length)
{
    char events[4096];
    ssize_t size = read(watch, events, sizeof events);
    struct inotify_event event;
    for (ssize_t at = 0; at < size; at += (ssize_t)(sizeof event + event.len)) {
        memcpy(&event, events + at, sizeof event);
        /* An event with no name says that others were lost. */
        if (event.len == 0 || strncmp(events + at + sizeof event, start, length) == 0)
            return true;
    }
    return false;
}
#else
int platform_watch(const char *folder)
{
    (void)folder;
    return -1;
}

bool platform_take_changes(int watch, const char *start, size_t length)
{
    (void)watch, (void)start, (void)length;
    return true;
}
#endif
