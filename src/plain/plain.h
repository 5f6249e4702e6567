/* The line mode: commands in, sentences out, and no escape sequence ever. */
#ifndef TENGEN_PLAIN_PLAIN_H
#define TENGEN_PLAIN_PLAIN_H

#include "session/session.h"

/* Greets the person, and starts the menu's game. */
bool plain_begin_game(Session *session, Error *error);

/* Answers lines until the input ends or the person quits. */
bool plain_run(Session *session, Error *error);

#endif
