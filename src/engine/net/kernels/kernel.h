/* The network's arithmetic: a 3x3 convolution of 7-bit activations with 8-bit weights. There is one
 * kernel for each kind of processor, and all give the same result to the last bit.
 *
 * Weights come in groups of 16 outputs, each laid out as [tap][input / 4][output][input % 4]. A
 * lane is the weights of one tap and output whose input % 4 is 0 or 1, or else 2 or 3. The trainer
 * keeps the weights of one sign in a lane from adding up to more than LANE_LIMIT, so a lane can be
 * summed in 16 bits, which nearly doubles the speed of the kernels without VNNI. It also keeps
 * the sizes of three weights that lie one above another from adding up to more than COLUMN_LIMIT,
 * for dot.h. */
#ifndef TENGEN_ENGINE_NET_KERNELS_KERNEL_H
#define TENGEN_ENGINE_NET_KERNELS_KERNEL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum {
    ACTIVATION_ONE = 32, /* stands for 1.0 */
    ACTIVATION_MAX = 127,
    LANE_LIMIT = INT16_MAX / ACTIVATION_MAX,
    COLUMN_LIMIT = INT8_MAX,
    TAPS = 9,
    GROUP_OUTPUTS = 16,
    WIDTH_LIMIT = 4 * GROUP_OUTPUTS,
    QUAD = 4, /* inputs side by side */
    QUAD_BYTES = GROUP_OUTPUTS * QUAD,
    CHANNEL_LIMIT = 96,
    TILE_CELLS = 12,
};

/* An input or an activation. */
typedef uint8_t Activation;

/* The work for some groups of outputs. Images are [cell][channel], in rows of `row_cells`, one more
 * than the board's size, with zeros all round the board. `cells` lists the board row by row. */
typedef struct {
    int inputs, outputs; /* of the whole layer; multiples of 16 */
    int width;           /* the outputs to work out now */
    int row_cells;
    int count;
    const uint16_t *cells; /* with spare ones, as `trunk` has, up to a multiple of TILE_CELLS */
    const Activation *input;
    /* The rest start at the first of those outputs. */
    const int8_t *weights;
    const float *steps, *biases; /* a result is its sum * step + bias */
    float *trunk; /* NULL, or [count][outputs]: results are added to it, and take its values */
    Activation *output;
} Convolution;

/* Global pooling: each channel's mean in the trunk, and its highest activation, adjust biases. */
typedef struct {
    int channels, count;
    const uint16_t *cells;
    const float *trunk;
    const Activation *image;
    const uint8_t *matrix; /* [means, then peaks][channels] floats, as in the network's file */
    float *biases;
} Pooling;

typedef struct {
    const char *name;
    int width; /* the most that it takes in one Convolution */
    bool (*runs_here)(void);
    void (*convolve)(const Convolution *work);
    void (*pool)(const Pooling *work);
    /* Runs the kernel's multiplying instructions on registers alone, for measuring the most that
     * the processor can do. Returns the number of products. */
    int64_t (*peak_benchmark)(int rounds);
} Kernel;

extern const Kernel kernel_portable, kernel_avx2, kernel_avx_vnni, kernel_avx512, kernel_vnni,
    kernel_neon, kernel_neon_dot;

/* The kernels that run on this processor, the fastest first; NULL past the last. */
const Kernel *kernel_ranked(size_t rank);

#endif
