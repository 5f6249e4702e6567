/* The person's games on the server: the list of those that go on, and a saved copy of each that
 * ends, even if nobody was there. */
#ifndef TENGEN_ONLINE_OWN_GAMES_H
#define TENGEN_ONLINE_OWN_GAMES_H

#include "online/connection.h"
#include "online/entries.h"
#include "online/remote_game.h"

typedef struct {
    Connection *connection;
    Entries *entries;
    const char *root; /* of the saved games; or NULL */
    ServerId shown;   /* the game that is open, which is saved with its talk; or 0 */
    Seconds list_at, listed_at;
    bool is_listed; /* so that a game or a turn which is not known is news */
    bool is_fetching, is_failing;
} OwnGames;

void own_games_init(OwnGames *self, Connection *connection, Entries *entries, const char *root);
void own_games_take(OwnGames *self, const Incoming *incoming);
void own_games_work(OwnGames *self);
void own_games_add_waits(const OwnGames *self, Wait *wait);

/* Notes one that goes on. */
void own_games_note(OwnGames *self, ServerId game);

/* Of a finished game. It is safe to repeat. */
bool own_games_save(OwnGames *self, const RemoteGame *game, Error *error);

#endif
