/* The list of saved games. A file is opened only when its row is asked for, so the length of the
 * list does not matter. */
#ifndef TENGEN_SESSION_GAME_SAVED_GAMES_H
#define TENGEN_SESSION_GAME_SAVED_GAMES_H

#include "session/common/activity.h"

/* False if the list is empty. */
bool saved_games_selected(const Activity *list, GameFile *file);

/* Both are about the selected game. False, with a message, if they could not. */
bool saved_games_load(const Activity *list, GameFile *file, Match *match);
bool saved_games_delete(Activity *list, Command command, GameFile *file);

#endif
