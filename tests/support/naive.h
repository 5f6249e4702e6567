/* A board that recounts everything by flood fill: slow, and plainly right. */
#ifndef TENGEN_SUPPORT_NAIVE_H
#define TENGEN_SUPPORT_NAIVE_H

#include "rules/point.h"

typedef struct {
    int size;
    uint8_t stones[BOARD_MAX][BOARD_MAX]; /* by column, then row */
} Naive;

/* The liberties and the size of the chain at a stone. */
int naive_liberties(const Naive *board, int column, int row, int *stones);

/* Returns the number of stones captured, or -1, with nothing changed, for an occupied point or
 * suicide. */
int naive_play(Naive *board, Color color, int column, int row);

#endif
