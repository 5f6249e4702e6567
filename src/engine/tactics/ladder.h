/* Reads ladders to the end, with both ataris and every counter-capture at each step. */
#ifndef TENGEN_ENGINE_TACTICS_LADDER_H
#define TENGEN_ENGINE_TACTICS_LADDER_H

#include "rules/board.h"

/* Whether the chain at `prey`, in atari, is lost even if its owner moves first. */
bool ladder_is_caught(const Board *board, Point prey);

/* Whether the stone of a legal move by the side to move, with all it joins, can be laddered. */
bool ladder_takes_move(const Board *board, Point move);

/* Whether the legal move `atari`, on one of the two liberties of `prey`, wins the chain. */
bool ladder_atari_works(const Board *board, Point prey, Point atari);

/* Whether either atari wins the chain at `prey`, which has two liberties. */
bool ladder_can_start(const Board *board, Point prey);

/* For a chain in atari with its owner to move: how many stones it adds if it runs while it is kept
 * in atari, until it is free or has nowhere to go. */
int ladder_length(const Board *board, Point prey);

typedef struct {
    PointSet prey;   /* the stones, of either colour, that a ladder takes if it starts now */
    PointSet ataris; /* the moves with which the side to move starts one that works */
} Ladders;

void ladders_find(Ladders *ladders, const Board *board);

/* The same by the conventions that KataGo's networks were trained on: a ladder that depends on a
 * ko fails, unless the prey is dead in a double ko. */
void ladders_find_without_ko(Ladders *ladders, const Board *board);

#endif
