/* How a person gets from one activity to another. */
#ifndef TENGEN_SESSION_NAVIGATION_H
#define TENGEN_SESSION_NAVIGATION_H

#include "session/game/table_game.h"
#include "session/session.h"

/* On failure nothing has changed. */
bool session_join_table(Session *session, TableChoice choice, Error *error);

/* Opens the server's lobby, with the menu in front. */
bool session_go_online(Session *session, Error *error);

/* For a face with no home screen: tells of the next step and of the last unfinished game, which
 * ACTION_CONTINUE takes up, and starts a game. */
bool session_greet_and_start(Session *session, Error *error);

/* The rest is for session/commands.c. */

/* Carries out a command that leads elsewhere, and gives any other to the activity in front. */
void session_navigate(Session *session, Command command);

/* The menu's choices, as terms for a new table. */
Setup session_table_setup(const Session *session);

#endif
