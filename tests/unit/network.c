#include "support/home.h"

#include "base/rng.h"
#include "engine/net/evaluation.h"
#include "engine/net/planes.h"
#include "rules/alive.h"

static const Prediction *predict(const Network *with, const Board *board, float komi, int symmetry)
{
    static Evaluation evaluation;
    evaluation_start(&evaluation, with, board, komi, symmetry);
    evaluation_finish(&evaluation);
    return &evaluation.prediction;
}

static Network *network_with(const Kernel *kernel)
{
    static Network copy;
    copy = models()->network;
    copy.kernel = kernel;
    return &copy;
}

static Point read_point(char **cursor, int size)
{
    int index = (int)strtol(*cursor, cursor, 10);
    return index < 0 ? NO_POINT : point_at(index % size, index / size);
}

/* The root mean square of the differences from a line of numbers, one for each point. */
static float distance(const float *values, int size, char *line)
{
    float squares = 0;
    FOR_EACH_POINT (point, size)
        squares += powf(values[point] - strtof(line, &line), 2);
    return sqrtf(squares / (float)(size * size));
}

TEST(the_portable_kernel_predicts_what_the_trainer_does)
{
    char *samples = memory_copy_string(read_sample("predictions.txt"));
    int count = 0;
    for (char *rest = samples; *rest; count++) {
        char *terms = strsep(&rest, "\n");
        Board board = board_of(strsep(&rest, "\n"), BLACK, NULL);
        float komi = strtof(terms, &terms);
        board.ko = read_point(&terms, board.size);
        board.last = read_point(&terms, board.size);
        board.before_last = read_point(&terms, board.size);
        const Prediction *prediction = predict(network_with(&kernel_portable), &board, komi, 0);
        float lead = strtof(strsep(&rest, "\n"), NULL);
        assert_float_equal(prediction->lead, lead, 1 + fabsf(lead) / 12);
        assert_float_equal(prediction->win, strtof(strsep(&rest, "\n"), NULL), 0.05);
        assert_float_equal(distance(prediction->logits, board.size, strsep(&rest, "\n")), 0, 0.1);
        assert_float_equal(distance(prediction->ownership, board.size, strsep(&rest, "\n")), 0,
                           0.02);
    }
    assert_int_equal(count, 3);
    free(samples);
}

static Board middle_game(int size, uint64_t seed)
{
    Board board;
    Rng rng = {seed};
    board_init(&board, size);
    for (int i = 0; i < size * size / 2; i++) {
        Point point = board.empties[rng_below(&rng, board.empty_count)];
        if (board_is_legal(&board, board.to_move, point))
            board_play(&board, board.to_move, point);
    }
    return board;
}

TEST(every_kernel_predicts_the_same_on_every_board)
{
    for (int size = BOARD_MAX; size >= BOARD_MIN; size -= size > 9 ? 5 : 1) {
        Board board = middle_game(size, 1);
        Prediction expected = *predict(network_with(&kernel_portable), &board, 7.5F, size % 8);
        for (size_t rank = 0; kernel_ranked(rank); rank++) {
            const Prediction *found =
                predict(network_with(kernel_ranked(rank)), &board, 7.5F, size % 8);
            assert_true(found->lead == expected.lead && found->win == expected.win);
            assert_true(found->logits[PASS] == expected.logits[PASS]);
            FOR_EACH_POINT (point, size)
                assert_true(found->logits[point] == expected.logits[point] &&
                            found->ownership[point] == expected.ownership[point]);
        }
    }
}

TEST(the_chance_of_winning_agrees_with_the_lead_at_a_large_komi)
{
    static Evaluation evaluation;
    Game game;
    game_init(&game, 19, rules_of(RULES_CHINESE), 7.5);
    play_moves(&game, "q16 d4 q4 d16 c14 f17 d10 r6 o3 r10 k16 c6");
    for (int stones = 0; stones < 6; stones++) {
        for (int komi = -100; komi <= 100; komi += komi == -5 ? 20 : 5) {
            evaluation_start(&evaluation, &models()->network, &game.board, (float)komi, 0);
            evaluation_finish(&evaluation);
            const Prediction *prediction = &evaluation.prediction;
            assert_true(fabsf(prediction->lead) <= 1 ||
                        (prediction->lead > 0) == (prediction->win > 0.5F));
        }
        game_play(&game, BLACK, point_at(4 + 2 * stones, 6 + stones));
    }
    game_free(&game);
}

TEST(a_first_stone_is_no_handicap)
{
    static Evaluation evaluation;
    Board board;
    board_init(&board, 19);
    for (int moves = 0; moves < 3; moves++) {
        evaluation_start(&evaluation, &models()->network, &board, 7.5F, 0);
        evaluation_finish(&evaluation);
        assert_float_equal(evaluation.prediction.lead, 0, 4);
        board_play(&board, board.to_move, at((const char *[]){"q16", "d4", "q4"}[moves]));
    }
}

TEST(every_view_sees_the_capture_where_it_is)
{
    Board board = board_of(". . . . . . . . ."
                           ". . X X X . . . ."
                           ". X O O O . . . ."
                           ". O X X X O . . ."
                           ". O O O O . . . ."
                           ". . . . . . . . ."
                           ". . . . . . X . ."
                           ". . . . . . . . ."
                           ". . . . . . . . .",
                           BLACK, NULL);
    board_play(&board, WHITE, at("g7"));
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        const Prediction *prediction = predict(&models()->network, &board, 7.5F, symmetry);
        FOR_EACH_POINT (point, board.size)
            assert_true(board_at(&board, point) != EMPTY ||
                        prediction->logits[point] <= prediction->logits[at("f7")]);
    }
}

static void assert_within_limits(const Layer *layer)
{
    int tap_bytes = layer->inputs * GROUP_OUTPUTS;
    for (int start = 0; start < TAPS * layer->inputs * layer->outputs; start += tap_bytes) {
        int loads[QUAD_BYTES / 2][2] = {{0}};
        for (int i = 0; i < tap_bytes; i++) {
            const int8_t *weight = layer->weights + start + i;
            assert_in_range(loads[i % QUAD_BYTES / 2][*weight < 0] += abs(*weight), 0, LANE_LIMIT);
            if (start / tap_bytes % TAPS < 3)
                assert_in_range(abs(*weight) + abs(weight[3 * tap_bytes]) +
                                    abs(weight[6 * tap_bytes]),
                                0, COLUMN_LIMIT);
        }
    }
}

TEST(no_lane_or_column_of_the_weights_can_overflow)
{
    const Network *networks[] = {&models()->network, &models()->human};
    for (int i = 0; i < 2; i++)
        for (int layer = 0; layer < networks[i]->layer_count; layer++)
            assert_within_limits(&networks[i]->layers[layer]);
}

TEST(bytes_of_another_length_or_version_are_no_network)
{
    enum { LENGTH = 64 + TAPS * 16 * (PLANES + HEAD_OUTPUTS) + 2 * 32 * sizeof(float) };
    static uint8_t bytes[LENGTH + 1] = "tengen network\2\20";
    Network network;
    assert_true(network_open(&network, NULL, bytes, LENGTH));
    assert_false(network_open(&network, NULL, bytes, LENGTH + 1));
    assert_false(network_open(&network, NULL, bytes, 1));
    bytes[strlen("tengen network")] = 1;
    assert_false(network_open(&network, NULL, bytes, LENGTH));
}

TEST(unconditional_life_takes_two_real_eyes)
{
    Board board = board_of(". X . O X . ."
                           "X X X X X . ."
                           ". . . . . . ."
                           ". . . . . . ."
                           "X X X X X . ."
                           "O O O X O O ."
                           ". O . O . O .",
                           BLACK, NULL);
    PointSet safe = {0};
    alive_find(&board, BLACK, &safe);
    alive_find(&board, WHITE, &safe);
    assert_true(safe.has[at("a6")] && safe.has[at("a7")] && safe.has[at("d7")]);
    assert_false(safe.has[at("f7")] || safe.has[at("a3")] || safe.has[at("a2")]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_portable_kernel_predicts_what_the_trainer_does),
        cmocka_unit_test(every_kernel_predicts_the_same_on_every_board),
        cmocka_unit_test(every_view_sees_the_capture_where_it_is),
        cmocka_unit_test(a_first_stone_is_no_handicap),
        cmocka_unit_test(the_chance_of_winning_agrees_with_the_lead_at_a_large_komi),
        cmocka_unit_test(no_lane_or_column_of_the_weights_can_overflow),
        cmocka_unit_test(bytes_of_another_length_or_version_are_no_network),
        cmocka_unit_test(unconditional_life_takes_two_real_eyes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
