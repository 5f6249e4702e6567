/* Writing what is in front to a file, and not losing what is in none. */
#ifndef TENGEN_SESSION_FILES_H
#define TENGEN_SESSION_FILES_H

#include "session/session.h"

/* Carries out ACTION_SAVE or ACTION_REPLACE. */
void session_save(Session *session, Command command);

/* Adds a name for the file. */
void session_suggest_path(const Session *session, Saved kind, Text *path);

/* As session_may_quit, for closing the activities above this depth. */
bool session_may_pop_to(Session *session, int depth, const char *key);

#endif
