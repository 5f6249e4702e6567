/* The engine with a clock: it runs the engine's jobs in slices, and enforces their deadlines. */
#ifndef TENGEN_PLAY_COMPUTER_H
#define TENGEN_PLAY_COMPUTER_H

#include "engine/mcts_player.h"
#include "engine/models.h"
#include "engine/puct_player.h"

typedef struct {
    const Models *models;
    Analysis analysis;
    DeadStones dead_stones;
    Imitation imitation;
    MctsPlayer mcts_player;
    PuctPlayer puct_player;
    bool uses_network; /* which of the two players had the last turn */
    Turn *turn;        /* that player's */
    Decision decision;
    uint64_t seed;
    Seconds started, budget; /* of the current move, or of pondering */
} Computer;

Computer *computer_new(const Models *models, uint64_t seed);

/* One for hints and the coach. It cares for points more than for winning, and remembers so few
 * positions that a game at a low rank stays within 32 MB. */
Computer *computer_new_adviser(const Models *models);

void computer_free(Computer *computer);

/* Drops what earlier searches learned. */
void computer_forget(Computer *computer);

void computer_start(Computer *computer, const Game *game, Color color, Strength strength,
                    MoveMode mode);

/* Thinks until it has decided or the clock passes `until`. True when `decision` is ready. */
bool computer_think(Computer *computer, Seconds until);

/* Whether `analysis` holds a search for the current move. */
bool computer_has_analysis(const Computer *computer);

/* From 0 to 1. */
double computer_progress(const Computer *computer);

/* Starts searching on the opponent's time. False if this strength does not. */
bool computer_start_pondering(Computer *computer, const Game *game, Strength strength);

/* True when it has pondered as much as it may. */
bool computer_ponder(Computer *computer, Seconds until);

/* Works on a board's dead stones, going on from the last call if the board is the same. NULL if the
 * clock passes `until` first. If the computer has just passed here, they are the ones that it
 * passed on. */
const PointSet *computer_find_dead_stones(Computer *computer, const Board *board, Seconds until);

/* The dead stones of a finished game, by its rules, however long that takes. */
const PointSet *computer_settle_game(Computer *computer, const Game *game);

#endif
