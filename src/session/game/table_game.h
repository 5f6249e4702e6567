/* The back end of a game at a table, as a player or to watch. It never pauses. */
#ifndef TENGEN_SESSION_GAME_TABLE_GAME_H
#define TENGEN_SESSION_GAME_TABLE_GAME_H

#include "play/setup.h"
#include "rules/game.h"

typedef struct GameSession GameSession;
typedef struct Profile Profile;

typedef struct {
    const char *name;
    const Setup *setup;  /* for a new table */
    const char *invited; /* likewise, as it was typed; or NULL */
} TableChoice;

/* `name` is as typed. NULL on failure. */
GameSession *table_game_open(Profile *profile, TableChoice choice, Error *error);

/* Whether this is a game at the table of that name, and is not over. */
bool table_game_is_at(const GameSession *game, const char *name);

/* Copies a table's game that is over, at its start, and gives the table's name and the game's
 * token. */
bool table_game_copy_finished(const GameSession *game, const char **name, uint64_t *token,
                              Game *copy, Error *error);

#endif
