/* The player that searches with playouts. Start and step its `turn`. */
#ifndef TENGEN_ENGINE_MCTS_PLAYER_H
#define TENGEN_ENGINE_MCTS_PLAYER_H

#include "engine/mcts/mcts.h"
#include "engine/turn.h"

typedef struct {
    Turn turn;
    PlayoutOwnership playouts_ownership;
    Mcts mcts;
    ScoreUtility score_utility;
    bool game_lost; /* the game is over, and the count is not our win */
    bool last_look; /* then a rank searches once with every move allowed, before it passes */
} MctsPlayer;

/* It borrows the job. Free its `mcts`. */
void mcts_player_init(MctsPlayer *player, const Models *models, DeadStones *dead_stones);

#endif
