/* Plain C. It works on long rows of 16-bit numbers, whose products compilers vectorize. */
#include "engine/net/kernels/pool.h"

enum { ROW_LIMIT = TAPS * CHANNEL_LIMIT, OUTPUTS_AT_ONCE = 4, SPIN_LENGTH = 512 };

typedef int16_t Row[ROW_LIMIT];

static void multiply(const int16_t *square, Row *weights, int length, int32_t *sums)
{
    int32_t totals[OUTPUTS_AT_ONCE] = {0};
    /* At -O2 gcc vectorizes only an innermost loop that is known to leave nothing over. */
    for (int i = 0; i < (length & -GROUP_OUTPUTS); i++)
        UNROLLED (k, OUTPUTS_AT_ONCE)
            totals[k] += square[i] * weights[k][i];
    memcpy(sums, totals, sizeof totals);
}

static void convolve(const Convolution *work)
{
    int length = TAPS * work->inputs;
    Row weights[GROUP_OUTPUTS];
    const int8_t *next = work->weights;
    for (int i = 0; i < length; i += QUAD)
        for (int output = 0; output < GROUP_OUTPUTS; output++)
            for (int k = 0; k < QUAD; k++)
                weights[output][i + k] = (int16_t)*next++;

    for (int index = 0; index < work->count; index++) {
        Row square;
        int32_t sums[GROUP_OUTPUTS];
        int16_t *end = square;
        for (int tap = 0; tap < TAPS; tap += 3) {
            const Activation *line = square_of(work, index) + tap_offset(work, tap);
            for (int i = 0; i < 3 * work->inputs; i++)
                *end++ = line[i];
        }
        for (int output = 0; output < GROUP_OUTPUTS; output += OUTPUTS_AT_ONCE)
            multiply(square, weights + output, (int)(end - square), sums + output);
        finish_cell(work, index, 0, sums);
    }
}

/* C has no say over registers, so this is the innermost loop on data in the nearest cache. */
static int64_t peak_benchmark(int rounds)
{
    Row rows[OUTPUTS_AT_ONCE + 1] = {{0}};
    int32_t sums[OUTPUTS_AT_ONCE];
    for (int i = 0; i < rounds; i++) {
        __asm__ volatile("" : : "r"(rows), "r"(sums) : "memory");
        multiply(rows[OUTPUTS_AT_ONCE], rows, SPIN_LENGTH, sums);
    }
    return (int64_t)rounds * SPIN_LENGTH * OUTPUTS_AT_ONCE;
}

static void pool(const Pooling *work)
{
    pool_trunk(work);
}

static bool runs_here(void)
{
    return true;
}

const Kernel kernel_portable = {"portable", GROUP_OUTPUTS, runs_here,
                                convolve,   pool,          peak_benchmark};
