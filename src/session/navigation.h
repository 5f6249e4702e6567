/* How a person gets from one activity to another. */
#ifndef TENGEN_SESSION_NAVIGATION_H
#define TENGEN_SESSION_NAVIGATION_H

#include "session/game/table_game.h"
#include "session/session.h"

/* Ways to begin, besides commands and session/opening.h. On failure nothing has changed. */
bool session_start_game(Session *session, const Setup *setup, Error *error);
bool session_join_table(Session *session, TableChoice choice, Error *error);

/* For a face with no menu: tells of the last unfinished game, which ACTION_CONTINUE takes up. */
void session_offer_unfinished(Session *session);

/* The rest is for session/commands.c. */

/* Carries out a command that leads elsewhere, and gives any other to the activity in front. */
void session_navigate(Session *session, Command command);

/* The menu's choices, as terms for a new table. */
Setup session_table_setup(const Session *session);

#endif
