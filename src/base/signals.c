#include "base/signals.h"

#include "base/memory.h"

#include <signal.h>
#include <unistd.h>

static volatile sig_atomic_t ending;

static void note(int number)
{
    ending = number;
}

void signals_catch_ending(void)
{
    static const int polite[] = {SIGHUP, SIGTERM, SIGINT};
    sigset_t blocked;
    sigemptyset(&blocked);
    for (size_t i = 0; i < COUNT_OF(polite); i++) {
        sigaction(polite[i], &(struct sigaction){.sa_handler = note}, NULL);
        sigaddset(&blocked, polite[i]);
    }
    sigprocmask(SIG_BLOCK, &blocked, NULL);
}

int signals_ending(void)
{
    return ending;
}

bool signals_wait(struct pollfd *fds, nfds_t count, Seconds deadline)
{
    Seconds delay = fmax(0, deadline - clock_now());
    struct timespec timeout = {0};
    if (isfinite(delay))
        timeout = (struct timespec){(time_t)delay, (long)(fmod(delay, 1) * 1e9)};
    sigset_t none;
    sigemptyset(&none);
    if (ppoll(fds, count, isfinite(delay) ? &timeout : NULL, &none) <= 0)
        return false;
    /* With a descriptor ready, ppoll leaves a signal pending, so endless input would shut it out.
     */
    ppoll(NULL, 0, &(struct timespec){0}, &none);
    return true;
}

void signals_deliver(pid_t pid, int number)
{
    struct sigaction ours;
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    kill(pid, number);
    sigprocmask(SIG_UNBLOCK, &only, NULL);
    sigprocmask(SIG_BLOCK, &only, NULL);
    sigaction(number, &ours, NULL);
}

void signals_pass_on_ending(void)
{
    if (ending)
        signals_deliver(getpid(), ending);
}
