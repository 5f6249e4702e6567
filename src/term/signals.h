/* Signals only set flags, and arrive only while the loop waits. The exception is a crash, whose
 * handler puts the terminal right. */
#ifndef TENGEN_TERM_SIGNALS_H
#define TENGEN_TERM_SIGNALS_H

#include <signal.h>
#include <stdbool.h>

/* Installs the handlers, and sets `waiting` to the mask under which to wait. Call it before curses
 * starts, which then leaves these signals alone. */
void signals_install(sigset_t *waiting);

/* From now on a crash writes `sequence` and restores the terminal modes that signals_install found.
 */
void signals_on_crash_write(const char *sequence);

/* The signal that asked the program to end, or 0. */
int signals_ending(void);

/* Whether SIGTSTP has come since the last call. */
bool signals_take_suspend(void);

/* Stops the process as Ctrl-Z would, and returns when it is continued. */
void signals_suspend(void);

/* Does what the signal would have done without a handler. */
void signals_act_by_default(int number);

#endif
