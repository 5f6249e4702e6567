/* The engine with a clock: it runs the engine's jobs in slices, and holds them to their deadlines.
 */
#ifndef TENGEN_PLAY_COMPUTER_H
#define TENGEN_PLAY_COMPUTER_H

#include "engine/mcts_player.h"
#include "engine/puct_player.h"

typedef struct {
    Knowledge knowledge;
    MctsPlayer mcts_player;
    PuctPlayer puct_player;
    bool uses_network; /* the move in hand is the expert's, not the player's */
    Decision decision;
    int ponder_visits;
    uint64_t seed;
    Seconds started, budget; /* of the move in hand */
} Computer;

Computer *computer_new(Tuning tuning, uint64_t seed);
void computer_free(Computer *computer);

/* Drops what earlier searches learned. */
void computer_forget(Computer *computer);

void computer_start(Computer *computer, const Game *game, Color color, Strength strength,
                    MoveMode mode);

/* Thinks until it has decided or the clock passes `until`. True when `decision` is ready. */
bool computer_think(Computer *computer, Seconds until);

/* From 0 to 1. */
double computer_progress(const Computer *computer);

/* Starts reading on the opponent's time. False if this strength does not. */
bool computer_start_pondering(Computer *computer, const Game *game, Strength strength);

/* True when it has pondered as much as it may. */
bool computer_ponder(Computer *computer, Seconds until);

/* Starts finding the dead stones. If the computer has just passed on this board, the verdict that
 * it passed on is the result. */
void computer_start_judging(const Computer *computer, DeadStones *dead_stones, const Board *board);

/* Works until the judge is done, which it returns, or the clock passes `until`. */
bool dead_stones_work(DeadStones *dead_stones, Seconds until);

#endif
