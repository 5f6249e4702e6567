/* The back end of a game at this keyboard: against the computer, an engine or a friend. It saves
 * every change before it can be shown. It starts paused, and while paused its clocks stand. */
#ifndef TENGEN_SESSION_GAME_LOCAL_GAME_H
#define TENGEN_SESSION_GAME_LOCAL_GAME_H

#include "session/game/game.h"

/* Takes the match over. `file` is the one that it was loaded from, or NULL. */
GameSession *local_game_open(Profile *profile, const Match *match, const GameFile *file);

/* Whether it has begun and is not over. */
bool local_game_is_unfinished(const GameSession *game);

/* The terms, the stones and the last move. */
void local_game_narrate_start(const GameSession *game);

/* Whether it is against the computer, and the person has not moved in it. */
bool local_game_is_untouched(const GameSession *game);

#endif
