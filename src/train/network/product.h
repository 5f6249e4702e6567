/* The products of small matrices, on which the trainer spends most of its time. */
#ifndef TENGEN_TRAIN_NETWORK_PRODUCT_H
#define TENGEN_TRAIN_NETWORK_PRODUCT_H

#include "train/network/lanes.h"

#include <stdbool.h>

/* c = a * b * unit, or c += that. `b` is [depth][width] words, and `c` is [rows][width]. The rows
 * are worked in blocks, so there must be room for a multiple of four. */
typedef struct {
    const Factor *a, *b;
    float *c;
    int a_row, a_step; /* in factors, from a word of `a` to that of the next row, and of the same */
    int rows, depth, width;
    float unit;
    bool accumulate;
} Product;

void product_run(const Product *product);

/* Turns [rows][width] factors into [rows / WORD_FACTORS][width] words. */
void product_pack(const Factor *factors, int rows, int width, Factor *words);

#endif
