/* When a game's review is worked on: while the person thinks, and to its end once the game is over.
 */
#ifndef TENGEN_SESSION_GAME_DEBRIEFING_H
#define TENGEN_SESSION_GAME_DEBRIEFING_H

#include "session/game/game.h"

/* Only a game against the computer is reviewed in advance. A guest's is not, since that would take
 * the time of the host's other guests. */
bool debriefing_is_behind(const GameSession *game, const GameStatus *status);
void debriefing_catch_up(GameSession *game, const GameStatus *status, Seconds until);

/* As the game ends. */
void debriefing_begin(GameSession *game, const GameStatus *status);

/* Works on what is left. True once, when the review has been stored and its words are ready. */
bool debriefing_finish(GameSession *game, Seconds until);

/* A review that is opened over the game goes on from where this one is, and the other way round. */
void debriefing_set_paused(GameSession *game, bool paused);

#endif
