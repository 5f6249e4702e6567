#include "train/network/winograd.h"

#include "base/numbers.h"

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

/* A product's block of sums has to fit in the registers. */
#ifdef __AVX512F__
enum { LANES = 16, PRODUCT_ROWS = 8, GRADIENT_ROWS = 8, MOST_VECTORS = 3 };
#else
enum { LANES = 8, PRODUCT_ROWS = 6, GRADIENT_ROWS = 4, MOST_VECTORS = 2 };
#endif

enum {
    TILE = 5,        /* outputs a side */
    SPAN = TILE + 2, /* inputs a side */
    TERMS = SPAN * SPAN,
    CHANNEL_LIMIT = 128,
    GROUP = 24, /* tiles transformed together */
    /* The slack keeps the terms of a tile out of one cache set. */
    TERM_SLACK = 16,
    GROUP_FLOATS = TERMS * (GROUP * CHANNEL_LIMIT + TERM_SLACK),
};

typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), aligned(sizeof(float))));
typedef int32_t Mask __attribute__((vector_size(sizeof(Lanes))));
typedef float Matrix[SPAN][SPAN];

/* Toom-Cook on the points 0, 1, -1, 2, -2, 1/2 and infinity, as in convolution.py. */
static const Matrix INTO_TERMS = {
    {-2, 4, 2.5F, -5, -0.5F, 1, 0}, {0, 2, -2, -4.5F, 0.5F, 1, 0}, {0, -2, 6, -3.5F, -1.5F, 1, 0},
    {0, 1, -1.5F, -2, 1.5F, 1, 0},  {0, -1, 2.5F, 0, -2.5F, 1, 0}, {0, 4, 0, -5, 0, 1, 0},
    {0, -2, 4, 2.5F, -5, -0.5F, 1},
};
static const Matrix OUT_OF_TERMS = {
    {1, 1, 1, 1, 1, 1, 0},        {0, 1, -1, 2, -2, 0.5F, 0},    {0, 1, 1, 4, 4, 0.25F, 0},
    {0, 1, -1, 8, -8, 0.125F, 0}, {0, 1, 1, 16, 16, 0.0625F, 1},
};
static const Matrix BACK_INTO_TERMS = {
    {1, 0, 0, 0, 0},  {1, 1, 1, 1, 1},    {1, -1, 1, -1, 1},
    {1, 2, 4, 8, 16}, {1, -2, 4, -8, 16}, {1, 0.5F, 0.25F, 0.125F, 0.0625F},
    {0, 0, 0, 0, 1},
};

#define INLINE static inline __attribute__((always_inline))

/* Where a tile's outputs start. */
typedef struct {
    int board, row, column;
} Corner;

static Corner corner_of(int size, int tile)
{
    int across = (size + TILE - 1) / TILE;
    return (Corner){tile / (across * across), tile / across % across * TILE, tile % across * TILE};
}

static int tile_count(const WinogradShape *shape)
{
    int across = (shape->size + TILE - 1) / TILE;
    return shape->boards * across * across;
}

/* The offset of a point's channels, or -1 off the board. */
static ptrdiff_t locate(int size, int channels, Corner corner, int down, int right)
{
    int row = corner.row + down;
    int column = corner.column + right;
    if (row < 0 || row >= size || column < 0 || column >= size)
        return -1;
    return (((ptrdiff_t)corner.board * size + row) * size + column) * channels;
}

static ptrdiff_t term_stride(int channels)
{
    return GROUP * channels + TERM_SLACK;
}

/* out = matrix * in. Once unrolled, the matrix's zeros and ones cost nothing. */
INLINE void apply(const Matrix matrix, int rows, int columns, const Lanes *in, Lanes *out)
{
#pragma GCC unroll 7
    for (int i = 0; i < rows; i++) {
        Lanes sum = -(Lanes){0};
#pragma GCC unroll 7
        for (int k = 0; k < columns; k++)
            if (matrix[i][k] != 0)
                sum += matrix[i][k] * in[k];
        out[i] = sum;
    }
}

/* Transforms the `reach` x `reach` points around one tile. A ceiling of 0 means no clamping. */
INLINE void spread_tile(const Matrix matrix, int reach, int size, int channels, float ceiling,
                        const float *image, Corner corner, float *terms)
{
    static const float nothing[CHANNEL_LIMIT];
    const float *sources[SPAN][SPAN];
    int margin = (reach - TILE) / 2;
    for (int y = 0; y < reach; y++) {
        for (int x = 0; x < reach; x++) {
            ptrdiff_t at = locate(size, channels, corner, y - margin, x - margin);
            sources[y][x] = at < 0 ? nothing : image + at;
        }
    }
    for (int channel = 0; channel < channels; channel += LANES) {
        Lanes half[SPAN][SPAN];
        Lanes in[SPAN];
        Lanes out[SPAN];
        for (int y = 0; y < reach; y++) {
#pragma GCC unroll 7
            for (int x = 0; x < reach; x++) {
                in[x] = *(const Lanes *)(sources[y][x] + channel);
                if (ceiling > 0) {
                    Mask high = in[x] > ceiling;
                    in[x] = (Lanes)(((Mask)in[x] & (in[x] > 0) & ~high) |
                                    ((Mask)((Lanes){0} + ceiling) & high));
                }
            }
            apply(matrix, SPAN, reach, in, out);
#pragma GCC unroll 7
            for (int x = 0; x < SPAN; x++)
                half[x][y] = out[x];
        }
        for (int x = 0; x < SPAN; x++) {
            apply(matrix, SPAN, reach, half[x], out);
#pragma GCC unroll 7
            for (int y = 0; y < SPAN; y++)
                *(Lanes *)(terms + (y * SPAN + x) * term_stride(channels) + channel) = out[y];
        }
    }
}

/* What becomes of a convolution's sums. Either pointer may be NULL. */
typedef struct {
    const float *bias;
    const float *gate; /* the result is 0 where this image is outside (0, ceiling) */
    float ceiling;
    float *result;
} Finish;

static void gather_tile(int size, int channels, const float *terms, Corner corner, Finish finish)
{
    int rows = min_int(TILE, size - corner.row);
    int columns = min_int(TILE, size - corner.column);
    for (int channel = 0; channel < channels; channel += LANES) {
        Lanes half[TILE][SPAN];
        Lanes in[SPAN];
        Lanes out[TILE];
        for (int x = 0; x < SPAN; x++) {
#pragma GCC unroll 7
            for (int y = 0; y < SPAN; y++)
                in[y] = *(const Lanes *)(terms + (y * SPAN + x) * term_stride(channels) + channel);
            apply(OUT_OF_TERMS, TILE, SPAN, in, out);
#pragma GCC unroll 5
            for (int y = 0; y < TILE; y++)
                half[y][x] = out[y];
        }
        Lanes bias = {0};
        if (finish.bias)
            bias = *(const Lanes *)(finish.bias + corner.board * channels + channel);
        for (int y = 0; y < rows; y++) {
            apply(OUT_OF_TERMS, TILE, SPAN, half[y], out);
            ptrdiff_t at = locate(size, channels, corner, y, 0) + channel;
            for (int x = 0; x < columns; x++, at += channels) {
                Lanes value = out[x] + bias;
                if (finish.gate) {
                    Lanes gate = *(const Lanes *)(finish.gate + at);
                    value = (Lanes)((Mask)value & (gate > 0) & (gate < finish.ceiling));
                }
                *(Lanes *)(finish.result + at) = value;
            }
        }
    }
}

/* c = a * b, or c += a * b.
 * a(i, k) is a[i * a_row + k * a_step]; `b` and `c` have `width` columns. */
typedef struct {
    const float *a, *b;
    float *c;
    int a_row, a_step, depth, width;
    bool accumulate;
} Product;

INLINE void multiply_block(Product product, int rows, int column, int vectors)
{
    const float *a = product.a;
    const float *b = product.b + column;
    float *c = product.c + column;
    Lanes sums[PRODUCT_ROWS][MOST_VECTORS];
#pragma GCC unroll 8
    for (int i = 0; i < rows; i++)
        for (int v = 0; v < vectors; v++)
            sums[i][v] = product.accumulate ? ((Lanes *)(c + i * product.width))[v] : (Lanes){0};
#pragma GCC unroll 2
    for (int k = 0; k < product.depth; k++, a += product.a_step, b += product.width) {
#pragma GCC unroll 8
        for (int i = 0; i < rows; i++)
            for (int v = 0; v < vectors; v++)
                sums[i][v] += a[i * product.a_row] * ((const Lanes *)b)[v];
    }
#pragma GCC unroll 8
    for (int i = 0; i < rows; i++)
        for (int v = 0; v < vectors; v++)
            ((Lanes *)(c + i * product.width))[v] = sums[i][v];
}

/* The first `rows` rows, in blocks as wide as the registers allow. */
INLINE void multiply(Product product, int rows)
{
    int column = 0;
    if (product.width % (MOST_VECTORS * LANES) == 0)
        for (; column < product.width; column += MOST_VECTORS * LANES)
            multiply_block(product, rows, column, MOST_VECTORS);
    for (; column + 2 * LANES <= product.width; column += 2 * LANES)
        multiply_block(product, rows, column, 2);
    if (column < product.width)
        multiply_block(product, rows, column, 1);
}

static _Thread_local _Alignas(64) float input_terms[GROUP_FLOATS];
static _Thread_local _Alignas(64) float output_terms[GROUP_FLOATS];

static void spread_inputs(const WinogradShape *shape, const float *image, int first, int count)
{
    for (int i = 0; i < count; i++)
        spread_tile(INTO_TERMS, SPAN, shape->size, shape->inputs, shape->ceiling, image,
                    corner_of(shape->size, first + i), input_terms + i * shape->inputs);
}

static void convolve(const WinogradShape *shape, const float *image, const float *filter,
                     Finish finish)
{
    int inputs = shape->inputs;
    int outputs = shape->outputs;
    for (int first = 0; first < tile_count(shape); first += GROUP) {
        int count = min_int(GROUP, tile_count(shape) - first);
        spread_inputs(shape, image, first, count);
        for (int term = 0; term < TERMS; term++) {
            Product product = {
                .b = filter + term * inputs * outputs,
                .a_row = inputs,
                .a_step = 1,
                .depth = inputs,
                .width = outputs,
            };
            for (int i = 0; i < count; i += PRODUCT_ROWS) {
                product.a = input_terms + term * term_stride(inputs) + i * inputs;
                product.c = output_terms + term * term_stride(outputs) + i * outputs;
                multiply(product, PRODUCT_ROWS);
            }
        }
        for (int i = 0; i < count; i++)
            gather_tile(shape->size, outputs, output_terms + i * outputs,
                        corner_of(shape->size, first + i), finish);
    }
}

void winograd_forward(const WinogradShape *shape, const float *image, const float *filter,
                      const float *bias, float *result)
{
    convolve(shape, image, filter, (Finish){.bias = bias, .result = result});
}

void winograd_image_gradient(const WinogradShape *shape, const float *image, const float *reversed,
                             const float *result_gradient, float *gradient)
{
    WinogradShape backward = {shape->boards, shape->size, shape->outputs, shape->inputs, 0};
    convolve(&backward, result_gradient, reversed,
             (Finish){.gate = image, .ceiling = shape->ceiling, .result = gradient});
}

void winograd_filter_gradient(const WinogradShape *shape, const float *image,
                              const float *result_gradient, float *gradient)
{
    int inputs = shape->inputs;
    int outputs = shape->outputs;
    for (int first = 0; first < tile_count(shape); first += GROUP) {
        int count = min_int(GROUP, tile_count(shape) - first);
        spread_inputs(shape, image, first, count);
        for (int i = 0; i < count; i++)
            spread_tile(BACK_INTO_TERMS, TILE, shape->size, outputs, 0, result_gradient,
                        corner_of(shape->size, first + i), output_terms + i * outputs);
        for (int term = 0; term < TERMS; term++) {
            Product product = {
                .b = output_terms + term * term_stride(outputs),
                .a_row = 1,
                .a_step = inputs,
                .depth = count,
                .width = outputs,
                .accumulate = true,
            };
            for (int i = 0; i < inputs; i += GRADIENT_ROWS) {
                product.a = input_terms + term * term_stride(inputs) + i;
                product.c = gradient + (term * inputs + i) * outputs;
                multiply(product, GRADIENT_ROWS);
            }
        }
    }
}
