#include "term/signals.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

static volatile sig_atomic_t ending;
static volatile sig_atomic_t suspending;

/* A handler has no other way to get these. */
static struct {
    struct termios modes;
    char sequence[256];
    char stack[1 << 16]; /* its own, as the crash may be an overflow */
} rescue;

static void note(int number)
{
    if (number == SIGTSTP)
        suspending = 1;
    else
        ending = number;
}

static void crash(int number)
{
    if (write(STDOUT_FILENO, rescue.sequence, strlen(rescue.sequence)) > 0)
        tcsetattr(STDIN_FILENO, TCSANOW, &rescue.modes);
    raise(number);
}

void signals_install(sigset_t *waiting)
{
    static const int polite[] = {SIGHUP, SIGTERM, SIGINT, SIGTSTP};
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGQUIT, SIGXCPU};
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGWINCH);
    for (size_t i = 0; i < COUNT_OF(polite); i++) {
        sigaction(polite[i], &(struct sigaction){.sa_handler = note}, NULL);
        sigaddset(&blocked, polite[i]);
    }
    sigprocmask(SIG_BLOCK, &blocked, NULL);
    sigemptyset(waiting);

    tcgetattr(STDIN_FILENO, &rescue.modes);
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = rescue.stack, .ss_size = sizeof rescue.stack}, NULL);
    struct sigaction action = {.sa_handler = crash, .sa_flags = (int)(SA_RESETHAND | SA_ONSTACK)};
    for (size_t i = 0; i < COUNT_OF(fatal); i++)
        sigaction(fatal[i], &action, NULL);
}

void signals_on_crash_write(const char *sequence)
{
    snprintf(rescue.sequence, sizeof rescue.sequence, "%s", sequence);
}

int signals_ending(void)
{
    return ending;
}

bool signals_take_suspend(void)
{
    bool taken = suspending;
    suspending = 0;
    return taken;
}

/* `pid` is as for kill. */
static void deliver(pid_t pid, int number)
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

void signals_suspend(void)
{
    /* The whole job, as the terminal would do, so that a wrapper script stops too. */
    deliver(0, SIGTSTP);
}

void signals_act_by_default(int number)
{
    deliver(getpid(), number);
}
