/* The arithmetic of KataGo's networks, with one kernel for each kind of processor. All are made
 * from the same source, operations.h, and agree but for the rounding of floats.
 *
 * Values are floats between layers. A product is of 16-bit whole numbers, two to a Word. Each row
 * is scaled as it is quantised, so that its length as a vector is ROW_LENGTH, and each column of
 * weights is no longer than COLUMN_LENGTH. By Cauchy and Schwarz no sum can then overflow.
 *
 * Channels come in panels, whose width is the kernel's own, and are padded with zeros to a whole
 * number of them. Within a panel, word `i` holds channel `i` and channel `i + panel / 2`. */
#ifndef TENGEN_ENGINE_KATAGO_KERNELS_TENSOR_KERNEL_H
#define TENGEN_ENGINE_KATAGO_KERNELS_TENSOR_KERNEL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define ROW_LENGTH 32700.0F
#define COLUMN_LENGTH 65000.0F
#define LARGEST_WEIGHT 32700.0F
/* Added to a float, it leaves the nearest whole number in the low bits. */
#define ROUNDER 12582912.0F

enum {
    WIDEST_PANEL = 32,
    /* Winograd's F(5x5, 3x3): a tile of outputs comes of a square of inputs, by as many terms. */
    TILE = 5,
    FILTER = 3,
    SPAN = TILE + FILTER - 1,
    TERMS = SPAN * SPAN,
    QUERY_BLOCK = 24,
};

typedef uint32_t Word;

typedef enum { NONLINEAR_NONE, NONLINEAR_RELU, NONLINEAR_MISH, NONLINEAR_SILU } Nonlinearity;

/* What is done to a row before a layer reads it. */
typedef struct {
    int channels;
    float *scales, *biases;
    Nonlinearity nonlinearity;
    bool gated; /* the row is twice as long, and its second half multiplies the result */
} Norm;

/* Weights as [panel][tap][word][output], and what 1 is worth for each output. */
typedef struct {
    int taps, inputs, outputs;
    Word *words;
    float *units;
} Matrix;

/* Rows of floats. */
typedef struct {
    float *values;
    ptrdiff_t stride;
} Rows;

/* Quantised rows, each with what 1 is worth in it. */
typedef struct {
    Word *words;
    float *units;
    int count;
} WordRows;

/* A 3x3 convolution of some boards. Their tiles are numbered through, in reading order. */
typedef struct {
    const Matrix *filter;
    int size, boards;
    WordRows terms; /* [term][tile]; `count` is of the tiles */
    float *scratch; /* see convolution_scratch */
    Rows target;
    bool adds;
} Winograd;

/* One key-value head of one board, with the query heads that share it. */
typedef struct {
    int size;
    int key_channels, value_channels; /* of one head */
    int queries;                      /* heads */
    const float *query, *key, *value;
    ptrdiff_t stride;
    /* By point of the largest board, in rows of `turns_row`: for each panel, the cosines and then
     * the sines of the angles by which its pairs of channels are rotated. */
    const float *turns;
    int turns_row;
    float sharpness; /* multiplies the products of queries and keys */
    float *scratch;  /* see attention_scratch */
    Rows target;
} Attention;

typedef struct {
    const char *name;
    int panel;
    bool (*runs_here)(void);
    float (*sum_squares)(const float *row, int channels);
    /* Puts nonlinearity((row * factor + shift) * scale + bias) into `result`, and returns the sum
     * of its squares. */
    float (*normalise)(const Norm *norm, const float *row, float factor, const float *shift,
                       float *result);
    /* Takes the sum of the row's squares, or more. Returns what 1 is worth. */
    float (*quantise)(const float *row, int channels, float squares, Word *words);
    /* By a matrix of one tap. */
    void (*multiply)(WordRows rows, const Matrix *matrix, Rows target, bool adds);
    /* The sum of `start` and of the rows at some offsets in `table`. */
    void (*sum_rows)(const float *table, const int32_t *offsets, int count, const float *start,
                     int channels, float *result);
    /* Makes the terms of one board, whose image is [point][input]. */
    void (*spread)(const Winograd *work, int board, const float *image);
    /* Works out one panel of outputs, once all boards are spread. */
    void (*convolve)(const Winograd *work, int panel);
    void (*attend)(const Attention *work);
} TensorKernel;

/* Memory is laid out in floats, and some stretches of it hold words instead. */
static inline Word *as_words(void *floats)
{
    return floats;
}

static inline int round_up(int count, int multiple)
{
    return (count + multiple - 1) / multiple * multiple;
}

static inline int tiles_across(int size)
{
    return (size + TILE - 1) / TILE;
}

/* These two are in floats. */
static inline size_t convolution_scratch(int inputs, int tiles)
{
    size_t to_spread = (size_t)(TERMS + SPAN + 1) * inputs;
    size_t to_convolve = (size_t)WIDEST_PANEL * (TERMS * tiles + (FILTER + 1) * inputs);
    return to_spread > to_convolve ? to_spread : to_convolve;
}

static inline size_t attention_scratch(int points, int key_channels, int value_channels)
{
    size_t keys = round_up(points, WIDEST_PANEL);
    return (keys + 2 * (size_t)QUERY_BLOCK) * (key_channels + value_channels + 2 * QUERY_BLOCK);
}

extern const TensorKernel tensors_portable, tensors_avx2, tensors_avx_vnni, tensors_avx512,
    tensors_vnni, tensors_neon;

/* The kernels that run on this processor, the fastest first; NULL past the last. */
const TensorKernel *tensor_kernel_ranked(size_t rank);

#endif
