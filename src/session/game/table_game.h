/* The back end of a game at a table, as a player or to watch. It never pauses. */
#ifndef TENGEN_SESSION_GAME_TABLE_GAME_H
#define TENGEN_SESSION_GAME_TABLE_GAME_H

#include "session/game/game.h"

typedef struct {
    const char *name;
    const Setup *setup;  /* for a new table */
    const char *invited; /* likewise, as it was typed; or NULL */
} TableChoice;

/* `name` is as typed. NULL on failure. */
GameSession *table_game_open(Profile *profile, TableChoice choice, Error *error);

#endif
