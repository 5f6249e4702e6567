/* Opens files and folders as activities, over whatever is in front. On failure nothing has changed.
 */
#ifndef TENGEN_SESSION_OPENING_H
#define TENGEN_SESSION_OPENING_H

#include "session/session.h"
#include "storage/game_files.h"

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

bool session_open_hits(Session *session, Error *error);
bool session_open_hit(Session *session, Error *error);
bool session_open_drill(Session *session, Color side, Error *error);
bool session_open_saved_study(Session *session, GameFile *file, Error *error);

/* Opens a shared study of the study or the table's game in front, or joins that of the game. */
bool session_study_together(Session *session, const char *name, Error *error);

/* These are for anywhere. */
bool session_open_pasted(Session *session, const char *sgf, Error *error);
bool session_open_book(Session *session, int size, const char *typed, Error *error);

#endif
