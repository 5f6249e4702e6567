#include "base/signals.h"

#include "base/memory.h"
#include "base/platform.h"

#include <signal.h>
#include <unistd.h>

static volatile sig_atomic_t ending;
static void (*volatile at_crash)(void);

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
    return (int)ending;
}

bool signals_wait(struct pollfd *fds, nfds_t count, Seconds deadline)
{
    sigset_t none;
    sigemptyset(&none);
    if (platform_poll(fds, count, fmax(0, deadline - clock_now()), &none) <= 0)
        return false;
    /* With a descriptor ready a signal stays pending, so endless input would shut it out. */
    platform_poll(NULL, 0, 0, &none);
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

void signals_set_rescue(void (*rescue)(void))
{
    at_crash = rescue;
}

void signals_run_rescue(void)
{
    if (at_crash)
        at_crash();
}

void signals_pass_on_ending(void)
{
    if (ending)
        signals_deliver(getpid(), (int)ending);
}
