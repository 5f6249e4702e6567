/* The server's lobby: the person's games and challenges, the open challenges, or the games to
 * watch. It owns the client, and keeps that running under a game. */
#ifndef TENGEN_SESSION_ONLINE_SERVER_LOBBY_H
#define TENGEN_SESSION_ONLINE_SERVER_LOBBY_H

#include "online/client.h"
#include "session/common/activity.h"

/* This is where the network is first touched. NULL on failure. */
Activity *server_lobby_open(Profile *profile, Error *error);

/* The client, once, if a game that was chosen has come and is to be shown; otherwise NULL. */
Client *server_lobby_take_game(Activity *activity);

/* A sentence; or NULL if it costs nothing. */
const char *server_lobby_cost_of_leaving(const Activity *activity);

#endif
