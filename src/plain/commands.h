/* The words of the line mode. */
#ifndef TENGEN_PLAIN_COMMANDS_H
#define TENGEN_PLAIN_COMMANDS_H

#include "session/session.h"

/* Answers one line, in the session's messages. False if it was "quit". */
bool plain_obey(Session *session, char *line);

#endif
