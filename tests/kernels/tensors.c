/* Checks every kernel for KataGo's networks against the definitions, in double precision. It needs
 * only the C library, so that it can be built for another processor and run under an emulator.
 * Arguments name kernels that must be among those checked. */
#include "base/memory.h"
#include "base/rng.h"
#include "engine/katago/builder.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { INPUTS = 64, OUTPUTS = 2 * WIDEST_PANEL, BOARDS = 2, POINTS = BOARDS * 19 * 19 };

static float image[POINTS][INPUTS];
static float results[POINTS][OUTPUTS];
static float weights[FILTER * FILTER][INPUTS][OUTPUTS];
static Word words[2 * POINTS * TERMS * INPUTS / TILE / TILE];
static float units[2 * POINTS * TERMS / TILE / TILE];

static void draw(float *values, size_t bytes, float low, float high, Rng *rng)
{
    for (size_t i = 0; i < bytes / sizeof(float); i++)
        values[i] = low + (high - low) * rng_unit(rng);
}

static Matrix matrix_of(Builder *builder, int taps)
{
    Tensor target = tensor_of(1, OUTPUTS);
    builder_place(builder, &target, 1);
    PlannedMatrix planned = builder_add_matrix(
        builder, tensor_of(1, INPUTS), &(Filter){taps, INPUTS, OUTPUTS, **weights}, &target, 1);
    return (Matrix){taps, INPUTS, OUTPUTS, (Word *)builder->floats + planned.words,
                    builder->floats + planned.units};
}

static double convolved(int size, int width, int row, int output)
{
    double sum = 0;
    for (int tap = 0; tap < width * width; tap++) {
        int down = tap / width - width / 2;
        int across = tap % width - width / 2;
        int y = row / size % size + down;
        int x = row % size + across;
        for (int i = 0; i < INPUTS && x >= 0 && y >= 0 && x < size && y < size; i++)
            sum += (double)image[row + down * size + across][i] * weights[tap][i][output];
    }
    return sum;
}

static void convolve(const TensorKernel *kernel, const Matrix *matrix, int size, bool adds)
{
    int tiles = BOARDS * tiles_across(size) * tiles_across(size);
    float *scratch = memory_new(convolution_scratch(INPUTS, tiles), sizeof(float));
    Winograd work = {matrix, size, BOARDS, {words, units, tiles}, scratch, {*results, OUTPUTS},
                     adds};
    for (int board = 0; board < BOARDS; board++)
        kernel->spread(&work, board, image[board * size * size]);
    for (int panel = 0; panel < OUTPUTS / kernel->panel; panel++)
        kernel->convolve(&work, panel);
    free(scratch);
}

/* With `aligned`, every row is parallel to every column, which makes the largest sums. */
static bool multiplies(const TensorKernel *kernel, int size, int width, bool adds, bool aligned)
{
    Rng rng = {(uint64_t)size};
    draw(*image, sizeof image, aligned ? 1 : -1, 1, &rng);
    draw(**weights, sizeof weights, aligned ? 1 : -1, 1, &rng);
    draw(*results, sizeof results, 3, 3, &rng);
    Builder builder = {.panel = kernel->panel};
    Matrix matrix = matrix_of(&builder, width * width);
    int rows = BOARDS * size * size - (width == 1 && adds);
    for (int i = 0; width == 1 && i < rows; i++)
        units[i] = kernel->quantise(image[i], INPUTS, kernel->sum_squares(image[i], INPUTS),
                                    words + i * INPUTS / 2);
    if (width == 1)
        kernel->multiply((WordRows){words, units, rows}, &matrix, (Rows){*results, OUTPUTS}, adds);
    else
        convolve(kernel, &matrix, size, adds);
    builder_free(&builder);
    double tolerance = (aligned ? 20 : 1) * (width == 1 ? 0.002 : 0.25);
    bool right = results[rows < POINTS ? rows : 0][0] == 3 || rows == POINTS;
    for (int row = 0; row < rows; row++)
        for (int i = row % 5; i < OUTPUTS; i += 5)
            right &= fabs(results[row][i] - 3 * adds - convolved(size, width, row, i)) < tolerance;
    return right;
}

static bool normalises(const TensorKernel *kernel, Nonlinearity kind, bool gated)
{
    Rng rng = {kind};
    draw(*image, sizeof image, -8, 8, &rng);
    image[0][0] = 1e6F;
    image[0][1] = -1e6F;
    Norm norm = {INPUTS, image[2], image[3], kind, gated};
    double squares = kernel->normalise(&norm, *image, 0.5F, image[4], *results);
    double total = 0;
    bool right = true;
    for (int i = 0; i < INPUTS; i++) {
        double x =
            gated ? image[0][i] : (image[0][i] * 0.5 + image[4][i]) * image[2][i] + image[3][i];
        const double outputs[] = {x, fmax(x, 0), x * tanh(log1p(exp(x))), x / (1 + exp(-x))};
        double exact = outputs[kind] * (gated ? image[1][i] : 1);
        right &= fabs(results[0][i] - exact) < 1e-4 * (1 + fabs(exact)) + 1e-8 * fabs(x);
        total += exact * exact;
    }
    return right && fabs(squares / total - 1) < 1e-3;
}

static bool sums_rows(const TensorKernel *kernel)
{
    enum { CHANNELS = 5 * WIDEST_PANEL };
    const int32_t offsets[] = {CHANNELS, 0, 3 * CHANNELS};
    const float *table = (const float *)image;
    float sums[CHANNELS];
    kernel->sum_rows(table, offsets, 3, table + 4 * CHANNELS, CHANNELS, sums);
    bool right = true;
    for (int i = 0; i < CHANNELS; i++)
        right &= sums[i] ==
                 table[4 * CHANNELS + i] + table[CHANNELS + i] + table[i] + table[3 * CHANNELS + i];
    return right;
}

/* Queries and keys are both the first half of the image's channels, and values the second. Each
 * pair turns by a tenth of a radian from one point to the next. */
static bool attends(const TensorKernel *kernel, int size)
{
    enum { HEAD = INPUTS / 2 };
    static float turns[POINTS][HEAD];
    const int points = size * size;
    const int half = kernel->panel / 2;
    draw(*image, sizeof image, -1, 1, &(Rng){1});
    for (int point = 0; point < points; point++)
        for (int i = 0; i < HEAD; i++)
            turns[point][i] = (i / half % 2 ? sinf : cosf)((float)point / 10);
    float *scratch = memory_new(attention_scratch(points, HEAD, HEAD), sizeof(float));
    kernel->attend(&(Attention){size,
                                HEAD,
                                HEAD,
                                1,
                                *image,
                                *image,
                                *image + HEAD,
                                INPUTS,
                                *turns,
                                size,
                                0.4F,
                                scratch,
                                {*results, OUTPUTS}});
    free(scratch);
    bool right = true;
    for (int query = 0; query < points; query += 4) {
        double sums[HEAD] = {0};
        double total = 0;
        for (int key = 0; key < points; key++) {
            const float *q = image[query];
            const float *k = image[key];
            double along = 0;
            double across = 0;
            for (int i = 0; i < HEAD; i++) {
                along += q[i] * k[i];
                across += i / half % 2 ? q[i] * k[i - half] : -q[i] * k[i + half];
            }
            double angle = (key - query) / 10.0;
            double share = exp(0.4 * (along * cos(angle) + across * sin(angle)));
            for (int i = 0; i < HEAD; i++)
                sums[i] += share * k[HEAD + i];
            total += share;
        }
        for (int i = 0; i < HEAD; i++)
            right &= fabs(results[query][i] - sums[i] / total) < 0.003;
    }
    return right;
}

static bool is_right(const TensorKernel *kernel)
{
    static const int sizes[] = {5, 6, 9, 12, 13, 19};
    bool right = attends(kernel, 5) && attends(kernel, 8) && attends(kernel, 19);
    for (int i = 0; i < (int)COUNT_OF(sizes); i++)
        for (int width = 1; width <= FILTER; width += 2)
            right &= multiplies(kernel, sizes[i], width, i % 2, i == 2);
    for (Nonlinearity kind = NONLINEAR_NONE; kind <= NONLINEAR_SILU; kind++)
        right &= normalises(kernel, kind, false);
    return right && normalises(kernel, NONLINEAR_SILU, true) && sums_rows(kernel);
}

int main(int argc, char **argv)
{
    int missing = argc - 1;
    bool ok = true;
    for (size_t rank = 0; tensor_kernel_ranked(rank); rank++) {
        const TensorKernel *kernel = tensor_kernel_ranked(rank);
        bool right = is_right(kernel);
        printf("[%s] the %s kernel\n", right ? "       OK " : "  FAILED  ", kernel->name);
        ok &= right;
        for (int i = 1; i < argc; i++)
            missing -= strcmp(argv[i], kernel->name) == 0;
    }
    if (missing > 0)
        puts("[  FAILED  ] a kernel that was asked for does not run here");
    return ok && missing == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
