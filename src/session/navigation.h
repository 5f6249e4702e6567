/* How a person gets from one activity to another, and the entry for all commands. */
#ifndef TENGEN_SESSION_NAVIGATION_H
#define TENGEN_SESSION_NAVIGATION_H

#include "session/game/table_game.h"
#include "session/session.h"

/* Carries out a command that leads elsewhere, and gives any other to the activity in front. */
void session_do(Session *session, Command command);

/* The same. If `more_follow`, the line mode is not told where it has led. */
void session_do_quietly(Session *session, Command command, bool more_follow);

/* Ways to begin, besides commands and session/opening.h. On failure nothing has changed. */
bool session_start_game(Session *session, const Setup *setup, Error *error);
bool session_join_table(Session *session, TableChoice choice, Error *error);

/* Whether a guest has come to the home screen for the first time. */
bool session_asks_name(const Session *session);

/* For a face with no menu: tells of the last unfinished game, which COMMAND_CONTINUE takes up. */
void session_offer_unfinished(Session *session);

/* The game that waits behind Continue, or NULL. */
const Match *session_unfinished(const Session *session);

#endif
