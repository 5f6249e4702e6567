/* Runs a session on the terminal. */
#ifndef TENGEN_TERM_LOOP_H
#define TENGEN_TERM_LOOP_H

#include "session/session.h"
#include "term/terminal.h"

/* Returns when the player quits, the terminal goes away or a signal says to stop, with the terminal
 * as it was found. False if there is no usable terminal, or a guest was idle. */
bool loop_run(Session *session, TerminalOptions options, Error *error);

#endif
