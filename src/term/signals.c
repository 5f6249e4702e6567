#include "term/signals.h"

#include "base/memory.h"
#include "base/signals.h"
#include "base/wait.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

static volatile sig_atomic_t suspending, continued;

/* A handler has no other way to get these. */
static struct {
    struct termios modes;
    char sequence[256];
    char stack[1 << 16]; /* its own, as the crash may be an overflow */
} rescue;

static void note(int number)
{
    *(number == SIGCONT ? &continued : &suspending) = 1;
}

static void restore_terminal(void)
{
    if (write(STDOUT_FILENO, rescue.sequence, strlen(rescue.sequence)) > 0)
        tcsetattr(STDIN_FILENO, TCSANOW, &rescue.modes);
}

static void crash(int number)
{
    restore_terminal();
    raise(number);
}

void signals_install(void)
{
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGQUIT, SIGXCPU};
    signals_catch_ending();
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGWINCH);
    sigaddset(&blocked, SIGTSTP);
    sigaddset(&blocked, SIGCONT);
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = note}, NULL);
    sigaction(SIGCONT, &(struct sigaction){.sa_handler = note}, NULL);
    sigprocmask(SIG_BLOCK, &blocked, NULL);

    tcgetattr(STDIN_FILENO, &rescue.modes);
    signals_set_rescue(restore_terminal);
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

bool signals_take_suspend(void)
{
    bool taken = suspending;
    suspending = 0;
    return taken;
}

void signals_suspend(void)
{
    /* The whole job, as the terminal would do, so that a wrapper script stops too. */
    signals_deliver(0, SIGTSTP);
}

bool signals_take_continued(void)
{
    bool taken = continued;
    continued = 0;
    return taken;
}

bool signals_has_foreground(void)
{
    pid_t owner = tcgetpgrp(STDIN_FILENO);
    return owner < 0 || owner == getpgrp();
}

bool signals_await_foreground(void)
{
    /* A job without a shell cannot be stopped, and then is not continued either. */
    for (bool stopped = true;; stopped = false) {
        wait_sleep(&(Wait){.deadline = 0}); /* which lets a signal in */
        stopped |= signals_take_continued();
        if (signals_ending() || signals_has_foreground() || !stopped)
            break;
        signals_deliver(0, SIGTTOU);
    }
    /* It must be able to put the terminal right without being stopped for that. */
    if (signals_ending())
        signal(SIGTTOU, SIG_IGN);
    return !signals_ending();
}
