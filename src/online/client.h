/* All that goes on between one person and the server: the connection, the lobby's lists, and the
 * one game that is open. */
#ifndef TENGEN_ONLINE_CLIENT_H
#define TENGEN_ONLINE_CLIENT_H

#include "online/game_link.h"
#include "online/matchmaking.h"
#include "online/own_games.h"

typedef struct {
    Connection connection;
    Entries entries;
    Matchmaking matchmaking;
    OwnGames own_games;
    GameLink *game;    /* or NULL */
    ServerId user;     /* whose lists those are */
    int live_question; /* whose answer is to be the games to watch; or 0 */
    Seconds live_by;
    bool has_more; /* it stopped with messages still to read */
} Client;

/* `root` is the folder of saved games, and may be NULL. NULL on failure. */
Client *client_open(const char *url, const char *root, Error *error);
void client_close(Client *client);

/* True if anything has come. It stops at each change of the board, so that none goes untold. */
bool client_work(Client *client, Seconds until);
void client_add_waits(const Client *client, Wait *wait);

/* Takes one thing that has come. client_work does so too. */
void client_take(Client *client, const Incoming *incoming);

/* Whether an answer is awaited, and may come soon. */
bool client_is_busy(const Client *client);

/* Asks for the games that can be watched. */
void client_list_live(Client *client);

/* In the place of any other. It has yet to be loaded. */
void client_open_game(Client *client, ServerId game);
void client_close_game(Client *client);

/* A live game of the person's that is not the open one; or NULL. */
const Entry *client_find_other_live_game(const Client *client);

#endif
