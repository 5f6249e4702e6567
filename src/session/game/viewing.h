/* Makes a game's contexts and views from its status. */
#ifndef TENGEN_SESSION_GAME_VIEWING_H
#define TENGEN_SESSION_GAME_VIEWING_H

#include "session/common/activity.h"
#include "session/game/game_status.h"
#include "session/game/game_view.h"

void game_add_contexts(const GameStatus *status, Contexts *contexts);
bool game_shows_estimate(const GameStatus *status, const Activity *activity);
void game_view_board(const GameStatus *status, const Activity *activity, BoardView *board);
void game_view_make(const GameStatus *status, const Activity *activity, GameView *view);

#endif
