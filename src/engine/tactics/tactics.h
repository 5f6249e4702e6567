/* What one move does to the chains beside it, found without playing it. */
#ifndef TENGEN_ENGINE_TACTICS_TACTICS_H
#define TENGEN_ENGINE_TACTICS_TACTICS_H

#include "rules/board.h"

enum { FEW_LIBERTIES = 4, MOVE_LIST_LIMIT = 16 };

/* A short list with no repeats. It drops what does not fit. */
typedef struct {
    int count;
    Point points[MOVE_LIST_LIMIT];
} MoveList;

static inline void move_list_add(MoveList *list, Point point)
{
    for (int i = 0; i < list->count; i++)
        if (list->points[i] == point)
            return;
    if (list->count < MOVE_LIST_LIMIT)
        list->points[list->count++] = point;
}

/* An empty point walled by `color`, whose diagonals the enemy has not spoiled. */
static inline bool tactics_is_eye(const Board *board, Color color, Point point)
{
    /* The bits of BORDER include those of either colour. */
    unsigned walled = color * 0x55U;
    if ((board->shape[point] & walled) != walled)
        return false;
    return board_count_diagonal(board, point, opponent(color)) +
               (board_count_beside(board, point, BORDER) > 0) <
           2;
}

/* The liberties that a stone on an empty point would have, counted up to `enough`, which is at most
 * FEW_LIBERTIES. */
int tactics_liberties_after(const Board *board, Color color, Point point, int enough);

/* The liberties of the best-off chain of `color` beside a point, or 0. */
static inline int tactics_best_friend(const Board *board, Color color, Point point)
{
    int most = 0;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        Point beside = point + AROUND[i];
        int liberties = board_liberties(board, beside) * (board_at(board, beside) == color);
        most = liberties > most ? liberties : most;
    }
    return most;
}

static inline bool tactics_is_self_atari(const Board *board, Color color, Point point)
{
    if ((board_count_beside(board, point, EMPTY) >= 2) |
        (tactics_best_friend(board, color, point) >= 3))
        return false;
    return tactics_liberties_after(board, color, point, 2) < 2;
}

/* Whether a self-atari is the kind that kills: a throw-in, or a sacrifice that leaves the enemy a
 * dead eye shape. Any other loses stones for nothing, or breaks a seki. */
bool tactics_is_sacrifice(const Board *board, Color color, Point point);

/* Adds the legal moves that capture a neighbour of the chain at `stone`. */
void tactics_counter_captures(const Board *board, Point stone, MoveList *moves);

/* Adds the heads of the enemy chains beside the chain at `stone` that have just so many liberties.
 */
void tactics_weak_neighbours(const Board *board, Point stone, int liberties, MoveList *heads);

#endif
