/* A game on the server, played or watched: the third back end of session/game/game.h. */
#ifndef TENGEN_SESSION_GAME_SERVER_GAME_H
#define TENGEN_SESSION_GAME_SERVER_GAME_H

#include "online/client.h"
#include "session/game/game.h"

/* Shows the client's game, which is loaded, and closes that in the end. Something else has to keep
 * the client working. */
GameSession *server_game_open(Profile *profile, Client *client);

#endif
