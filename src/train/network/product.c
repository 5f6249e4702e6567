#include "train/network/product.h"

/* A block of sums has to fit in the registers. */
enum { MOST_ROWS = 8, MOST_VECTORS = 4, MOST_SUMS = LANES == 16 ? 24 : 12 };

INLINE void multiply_block(const Product *product, int row, int column, int rows, int vectors)
{
    const int width = product->width;
    const int a_row = product->a_row;
    const Factor *a = product->a + row * a_row;
    const Lanes *b = (const void *)(product->b + column * WORD_FACTORS);
    float *c = product->c + row * width + column;
    Totals sums[MOST_ROWS][MOST_VECTORS];
    UNROLLED (i, rows)
        UNROLLED (v, vectors)
            sums[i][v] = (Totals){0};
    for (int k = product->depth; k > 0; k--, a += product->a_step, b += width / LANES)
        UNROLLED (i, rows)
            UNROLLED (v, vectors)
                sums[i][v] = words_multiply(sums[i][v], a + i * a_row, b[v]);
    const float unit = product->unit;
    const bool accumulate = product->accumulate;
    UNROLLED (i, rows) {
        UNROLLED (v, vectors) {
            Lanes *result = (Lanes *)(c + i * width) + v;
            Lanes value = __builtin_convertvector(sums[i][v], Lanes) * unit;
            if (accumulate)
                value += *result;
            *result = value;
        }
    }
}

/* In tall blocks, and then in blocks of four rows. */
INLINE void multiply_columns(const Product *product, int column, int vectors)
{
    const int tall = MOST_SUMS / vectors < MOST_ROWS ? 6 : MOST_ROWS;
    int row = 0;
    for (; row + 2 * tall <= product->rows; row += 2 * tall)
        for (int half = 0; half < 2; half++)
            multiply_block(product, row + half * tall, column, tall, vectors);
    for (; row < product->rows; row += 4)
        multiply_block(product, row, column, 4, vectors);
}

void product_run(const Product *product)
{
    for (int column = 0; column < product->width;) {
        int left = (product->width - column) / LANES;
        if (LANES == 16 && left % 4 == 0) {
            multiply_columns(product, column, 4);
            column += 4 * LANES;
        } else if (LANES == 16 && left >= 3) {
            multiply_columns(product, column, 3);
            column += 3 * LANES;
        } else if (left >= 2) {
            multiply_columns(product, column, 2);
            column += 2 * LANES;
        } else {
            multiply_columns(product, column, 1);
            column += LANES;
        }
    }
}

void product_pack(const Factor *factors, int rows, int width, Factor *words)
{
    for (int row = 0; row < rows; row += WORD_FACTORS)
        for (int column = 0; column < width; column += LANES)
            *(Lanes *)(void *)(words + row * width + column * WORD_FACTORS) =
                words_from_rows(factors + row * width + column, width);
}
