/* The trainer's convolution and its gradients, against their definitions. Like the trainer, this
 * is built for the processor at hand. */
#include "support/testing.h"

#include "base/rng.h"
#include "train/network/winograd.h"

#define CEILING 0.8F

enum { BOARDS = 13, SIZE = 7, INPUTS = 32, OUTPUTS = 48, POINTS = BOARDS * SIZE * SIZE };

typedef struct {
    float result[POINTS][OUTPUTS], for_image[POINTS][INPUTS], for_filter[TAPS][INPUTS][OUTPUTS];
} Outcome;

static float image[POINTS][INPUTS];
static float filter[TAPS][INPUTS][OUTPUTS];
static float reversed[TAPS][OUTPUTS][INPUTS];
static float bias[BOARDS][OUTPUTS];
static float addend[POINTS][OUTPUTS];
static float for_result[POINTS][OUTPUTS];

static void draw(void *array, size_t bytes, Rng *rng)
{
    for (float *next = array; bytes > 0; bytes -= sizeof *next)
        *next++ = 2 * rng_unit(rng) - 1;
}

static void add_tap(Outcome *outcome, int point, int source, int tap)
{
    for (int i = 0; i < INPUTS; i++) {
        float activation = fminf(CEILING, fmaxf(0, image[source][i]));
        for (int o = 0; o < OUTPUTS; o++) {
            reversed[TAPS - 1 - tap][o][i] = filter[tap][i][o];
            outcome->result[point][o] += activation * filter[tap][i][o];
            outcome->for_filter[tap][i][o] += activation * for_result[point][o];
            if (activation > 0 && activation < CEILING)
                outcome->for_image[source][i] += filter[tap][i][o] * for_result[point][o];
        }
    }
}

static void work_out_by_definition(Outcome *outcome)
{
    for (int point = 0; point < POINTS; point++) {
        for (int o = 0; o < OUTPUTS; o++)
            outcome->result[point][o] = addend[point][o] + bias[point / (SIZE * SIZE)][o];
        for (int tap = 0; tap < TAPS; tap++) {
            int row = point / SIZE % SIZE + tap / 3 - 1;
            int column = point % SIZE + tap % 3 - 1;
            if (row >= 0 && row < SIZE && column >= 0 && column < SIZE)
                add_tap(outcome, point, (point / (SIZE * SIZE) * SIZE + row) * SIZE + column, tap);
        }
    }
}

/* Loose enough for bfloat16. */
static void assert_near(const void *found, const void *expected, size_t bytes)
{
    float errors = 0;
    float squares = 0;
    for (size_t i = 0; i < bytes / sizeof(float); i++) {
        errors += powf(((const float *)found)[i] - ((const float *)expected)[i], 2);
        squares += powf(((const float *)expected)[i], 2);
    }
    assert_true(sqrtf(errors / squares) < 0.04F);
}

TEST(it_agrees_with_the_definition_over_more_than_one_group_of_tiles)
{
    static Outcome expected;
    static Outcome found;
    Rng rng = {1};
    draw(image, sizeof image, &rng);
    draw(filter, sizeof filter, &rng);
    draw(bias, sizeof bias, &rng);
    draw(addend, sizeof addend, &rng);
    draw(for_result, sizeof for_result, &rng);
    work_out_by_definition(&expected);

    const WinogradShape shape = {BOARDS, SIZE, INPUTS, OUTPUTS, CEILING};
    winograd_forward(&shape, (float *)image, (float *)filter, (float *)bias, (float *)addend,
                     (float *)found.result);
    winograd_backward(&shape, (float *)image, (float *)reversed, (float *)for_result,
                      (float *)found.for_image, (float *)found.for_filter);
    assert_near(found.result, expected.result, sizeof found.result);
    assert_near(found.for_image, expected.for_image, sizeof found.for_image);
    assert_near(found.for_filter, expected.for_filter, sizeof found.for_filter);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_the_definition_over_more_than_one_group_of_tiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
