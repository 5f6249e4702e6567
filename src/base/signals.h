/* The signals that ask the program to end. They only set a flag, and arrive only during wait_sleep,
 * so that whoever waits can save and clean up first. */
#ifndef TENGEN_BASE_SIGNALS_H
#define TENGEN_BASE_SIGNALS_H

#include <sys/types.h>

/* Catches SIGHUP, SIGINT and SIGTERM. */
void signals_catch_ending(void);

/* The signal that asked the program to end, or 0. */
int signals_ending(void);

/* Sends a signal to `pid`, as for kill, with this process's own handler set aside. */
void signals_deliver(pid_t pid, int number);

/* What must be done, such as putting the terminal right, even if the program cannot go on. It has
 * to be safe in a signal handler. NULL is nothing. */
void signals_set_rescue(void (*rescue)(void));
void signals_run_rescue(void);

/* If a signal has asked the program to end, dies by that signal. */
void signals_pass_on_ending(void);

#endif
