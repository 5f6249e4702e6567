/* Opens files and folders as activities, over whatever is in front. On failure nothing has changed.
 */
#ifndef TENGEN_SESSION_OPENING_H
#define TENGEN_SESSION_OPENING_H

#include "session/session.h"

/* A folder, or a file of several games, gives a list. A file of one is studied at once. */
bool session_open_path(Session *session, const char *path, Error *error);

/* The same, for editing. A path that is NULL or does not exist gives an empty board of this size.
 */
bool session_open_editor(Session *session, const char *path, int size, Error *error);

bool session_open_problems(Session *session, char *const *paths, int count, Error *error);

/* These are for session/navigation.c, with that activity in front. */
bool session_open_listed(Session *session, Error *error);
bool session_study_problem(Session *session, Error *error);
bool session_open_example(Session *session, Error *error);

#endif
