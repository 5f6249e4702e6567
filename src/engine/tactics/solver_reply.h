/* The job of choosing a move in a local fight, by trials: the surest if the side to move can win
 * it, and otherwise the one that is hardest to answer. */
#ifndef TENGEN_ENGINE_TACTICS_SOLVER_REPLY_H
#define TENGEN_ENGINE_TACTICS_SOLVER_REPLY_H

#include "engine/tactics/solver.h"

typedef struct {
    /* Once done. */
    bool winning;
    bool may_pass; /* it wins even by passing */
    bool by_ko;    /* it wins only by retaking a ko at once */
    bool certain;  /* every trial was read to its end */
    Point move;    /* NO_POINT if there is no way to win, and nothing that needs an answer */

    bool done;
    bool resisting; /* every move loses, and the answers to each are being read */
    Board board;
    Zone moves, answers;
    int move_index, answer_index; /* -1 stands for a pass */
    int right_answers, shortest;  /* to the move in hand */
    int best_merit;
    bool in_trial;
    int steps;
    Trial trial;
} Duel;

/* Positions read under one charge are remembered from duel to duel. */
void duel_set_charge(Duel *duel, const Charge *charge);

/* For the side to move. */
void duel_start(Duel *duel, const Board *board);

/* Reads a few hundred moves. Returns `done`. */
bool duel_step(Duel *duel);

#endif
