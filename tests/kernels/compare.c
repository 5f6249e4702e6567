/* Checks every kernel against the definition, to the last bit. It needs only the C library, so that
 * it can be built for another processor and run under an emulator. Arguments name kernels that
 * must be among those checked. */
#include "base/numbers.h"
#include "base/rng.h"
#include "engine/net/kernels/pool.h"

#include <stdio.h>
#include <stdlib.h>

enum { SIDE_MAX = 19, CELLS = (SIDE_MAX + 5) * (SIDE_MAX + 1), TILED = 372, ROUNDS = 22 };

/* Rows that are shorter than a kernel's tile, as long, and longer, and patches with each overhang.
 * Their number is odd, so that each meets both kinds of problem. */
static const int SIDES[] = {5, 6, 9, 12, 13, 8, 14, 16, 17, 15, SIDE_MAX};

typedef struct {
    float trunk[TILED * CHANNEL_LIMIT];
    Activation output[CELLS * CHANNEL_LIMIT];
} Outcome;

typedef struct {
    uint16_t cells[TILED];
    Activation input[CELLS * CHANNEL_LIMIT];
    int8_t weights[TAPS * CHANNEL_LIMIT * WIDTH_LIMIT];
    float steps[WIDTH_LIMIT], biases[WIDTH_LIMIT];
    Outcome before;
} Problem;

static int weight_index(int inputs, int tap, int input, int output)
{
    int quad = ((output / GROUP_OUTPUTS * TAPS + tap) * inputs + input) / QUAD;
    return quad * QUAD_BYTES + output % GROUP_OUTPUTS * QUAD + input % QUAD;
}

/* Each lane and column is loaded up to its limit. If `extreme`, with one sign alone. */
static void draw_weights(Problem *problem, int inputs, bool extreme, Rng *rng)
{
    for (int tap = 0; tap < TAPS; tap++) {
        for (int output = 0; output < WIDTH_LIMIT; output++) {
            int room[2][2] = {{LANE_LIMIT, LANE_LIMIT}, {LANE_LIMIT, LANE_LIMIT}};
            int first = rng_below(rng, inputs);
            for (int i = 0; i < inputs; i++) {
                int input = (first + i) % inputs;
                int negative = extreme ? output % 2 : rng_below(rng, 2);
                int *left = &room[input % QUAD / 2][negative];
                int size = extreme ? INT8_MAX : rng_below(rng, 40);
                size = size < *left ? size : *left;
                int column = COLUMN_LIMIT;
                for (int above = tap - 3; above >= 0; above -= 3)
                    column -= abs(problem->weights[weight_index(inputs, above, input, output)]);
                size = min_int(size, column);
                *left -= size;
                problem->weights[weight_index(inputs, tap, input, output)] =
                    (int8_t)(negative ? -size : size);
            }
        }
    }
}

static void draw_problem(Problem *problem, int side, int inputs, bool extreme, Rng *rng)
{
    for (int i = 0; i < TILED; i++)
        problem->cells[i] = (uint16_t)(i < side * side ? (i / side + 1) * (side + 1) + i % side + 1
                                                       : (side + 3) * (side + 1) + 1);
    memset(problem->input, 0, sizeof problem->input);
    /* The upper half of an extreme image is full, and the lower half has sharp edges. */
    for (int cell = 0; cell < side * side; cell++) {
        bool full = 2 * cell < side * side || rng_below(rng, 2);
        for (int i = 0; i < inputs; i++)
            problem->input[problem->cells[cell] * inputs + i] =
                (Activation)(extreme ? full * ACTIVATION_MAX : rng_below(rng, ACTIVATION_MAX + 1));
    }
    for (int i = 0; i < TILED * CHANNEL_LIMIT; i++)
        problem->before.trunk[i] = 100 * rng_unit(rng) - 50;
    for (int i = 0; i < WIDTH_LIMIT; i++) {
        problem->steps[i] = rng_unit(rng) / 200;
        problem->biases[i] = 60 * rng_unit(rng);
    }
    draw_weights(problem, inputs, extreme, rng);
}

static void convolve_by_definition(const Convolution *work)
{
    for (int index = 0; index < work->count; index++) {
        int32_t sums[GROUP_OUTPUTS] = {0};
        for (int tap = 0; tap < TAPS; tap++) {
            int cell = work->cells[index] + (tap / 3 - 1) * work->row_cells + tap % 3 - 1;
            for (int input = 0; input < work->inputs; input++)
                for (int output = 0; output < GROUP_OUTPUTS; output++)
                    sums[output] += work->input[cell * work->inputs + input] *
                                    work->weights[weight_index(work->inputs, tap, input, output)];
        }
        finish_cell(work, index, 0, sums);
    }
}

static bool agrees(const Kernel *kernel, int round)
{
    static Problem problem;
    static Outcome outcomes[2];
    int inputs = GROUP_OUTPUTS * (1 + round / 2 % (CHANNEL_LIMIT / GROUP_OUTPUTS));
    int outputs = GROUP_OUTPUTS * (1 + round % 5);
    int side = SIDES[(round + 2) % (sizeof SIDES / sizeof *SIDES)];
    draw_problem(&problem, side, inputs, round % 2, &(Rng){(uint64_t)round});
    int width = min_int(kernel->width, outputs);
    for (int i = 0; i < 2; i++) {
        outcomes[i] = problem.before;
        int step = i ? width : GROUP_OUTPUTS;
        for (int first = 0; first < width; first += step)
            (i ? kernel->convolve : convolve_by_definition)(&(Convolution){
                inputs, outputs, step, side + 1, side * side, problem.cells, problem.input,
                problem.weights + first * TAPS * inputs, problem.steps + first,
                problem.biases + first, round % 3 ? outcomes[i].trunk + first : NULL,
                outcomes[i].output + first});
    }
    /* What lands on the spare cells does not matter. */
    for (int i = 0; i < side * side * outputs; i++)
        if (outcomes[0].trunk[i] != outcomes[1].trunk[i])
            return false;
    return memcmp(outcomes[0].output, outcomes[1].output,
                  (size_t)(side + 2) * (side + 1) * outputs) == 0;
}

/* The matrix is the trunk's own floats, in the file's order of bytes. */
static bool pools_alike(const Kernel *kernel, int round)
{
    static Problem problem;
    static uint8_t matrix[2 * CHANNEL_LIMIT * CHANNEL_LIMIT * sizeof(float)];
    int channels = GROUP_OUTPUTS * (1 + round % (CHANNEL_LIMIT / GROUP_OUTPUTS));
    int area = SIDES[round] * SIDES[round];
    draw_problem(&problem, SIDES[round], channels, false, &(Rng){(uint64_t)round});
    const float *trunk = problem.before.trunk;
    for (size_t i = 0; i < sizeof matrix; i++) {
        uint32_t word = 0;
        memcpy(&word, &trunk[i / sizeof word], sizeof word);
        matrix[i] = (uint8_t)(word >> 8 * (i % sizeof word));
    }
    float biases[2][CHANNEL_LIMIT] = {{1, 2}, {1, 2}};
    kernel->pool(
        &(Pooling){channels, area, problem.cells, trunk, problem.input, matrix, biases[0]});
    for (int input = 0; input < 2 * channels; input++) {
        float sum = 0;
        int peak = 0;
        for (int i = 0; i < area; i++) {
            sum += trunk[i * channels + input % channels];
            peak = max_int(peak, problem.input[problem.cells[i] * channels + input % channels]);
        }
        float pooled = input < channels ? sum / (float)area : (float)peak * PEAK_GAIN;
        for (int k = 0; k < channels; k++)
            biases[1][k] += pooled * trunk[input * channels + k];
    }
    bool alike = true;
    for (int k = 0; k < CHANNEL_LIMIT; k++)
        alike &= biases[0][k] == biases[1][k];
    return alike;
}

int main(int argc, char **argv)
{
    int missing = argc - 1;
    bool ok = true;
    for (size_t rank = 0; kernel_ranked(rank); rank++) {
        const Kernel *kernel = kernel_ranked(rank);
        bool right = kernel->peak_benchmark(1) > 0;
        for (int round = 0; round < ROUNDS; round++)
            right &= agrees(kernel, round);
        for (int round = 0; round < CHANNEL_LIMIT / GROUP_OUTPUTS; round++)
            right &= pools_alike(kernel, round);
        printf("[%s] the %s kernel\n", right ? "       OK " : "  FAILED  ", kernel->name);
        ok &= right;
        for (int i = 1; i < argc; i++)
            missing -= strcmp(argv[i], kernel->name) == 0;
    }
    if (missing > 0)
        puts("[  FAILED  ] a kernel that was asked for does not run here");
    return ok && missing == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
