#include "base/signals.h"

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
    for (size_t i = 0; i < sizeof polite / sizeof *polite; i++) {
        sigaction(polite[i], &(struct sigaction){.sa_handler = note}, NULL);
        sigaddset(&blocked, polite[i]);
    }
    sigprocmask(SIG_BLOCK, &blocked, NULL);
}

int signals_ending(void)
{
    return (int)ending;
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
