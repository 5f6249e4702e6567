/* Starting, taking up and looking back on the games that are played here. On failure nothing has
 * changed. */
#ifndef TENGEN_SESSION_GAMES_H
#define TENGEN_SESSION_GAMES_H

#include "session/session.h"
#include "storage/game_files.h"

/* Closes all that is open, and finds the game that is to wait behind Continue. */
void session_show_home(Session *session);
void session_show_local_game(Session *session);

/* The settings remember its size and level. */
bool session_start_game(Session *session, const Setup *setup, Error *error);
bool session_start_guided_game(Session *session, Error *error);
bool session_rematch(Session *session, const Match *match, Error *why);
bool session_take_up_offered(Session *session, Error *why);
bool session_play_on(Session *session, const Game *game, const char *key, Error *why);

/* Takes the match over. */
bool session_continue_saved(Session *session, Match *match, const GameFile *file, Error *why);

/* Opens a replay or a review over the activity in front. */
bool session_look_back(Session *session, Action action, const Match *match, Color subject,
                       Error *why);

/* Carries out the step that session/learn/path.h chooses, with home in front. */
bool session_take_next_step(Session *session, Error *why);

#endif
