/* The line mode: commands in, sentences out, and no escape sequence ever. */
#ifndef TENGEN_PLAIN_PLAIN_H
#define TENGEN_PLAIN_PLAIN_H

#include "session/session.h"

/* Plays the profile's next game, at `table` unless that is NULL, on standard input and output. It
 * returns at "quit", at the end of the input, or when a signal asks it to. False if it could not
 * begin, or a guest was idle. */
bool plain_run(Session *session, const char *table, Error *error);

#endif
