/* The signals of a terminal. As in base/signals.h, they only set flags, and arrive only during a
 * wait. The exception is a crash, whose handler puts the terminal right. */
#ifndef TENGEN_TERM_SIGNALS_H
#define TENGEN_TERM_SIGNALS_H

#include <stdbool.h>

/* Call it before curses starts, which then leaves these signals alone. */
void signals_install(void);

/* From now on a crash writes `sequence` and restores the terminal modes that signals_install found.
 */
void signals_on_crash_write(const char *sequence);

/* Whether SIGTSTP has come since the last call. */
bool signals_take_suspend(void);

/* Stops the process as Ctrl-Z would, and returns when it is continued. */
void signals_suspend(void);

/* Whether SIGCONT has come since the last call. */
bool signals_take_continued(void);

bool signals_has_foreground(void);

/* Stops again for as long as it is continued in the background. False if it is to end instead. */
bool signals_await_foreground(void);

#endif
