/* Turns a line into a command, by the words of session/common/actions.def. */
#ifndef TENGEN_PLAIN_COMMANDS_H
#define TENGEN_PLAIN_COMMANDS_H

#include "session/session.h"

extern const Face plain_face;

/* Changes the line. False if the person has quit. */
bool plain_handle(Session *session, char *line);

#endif
