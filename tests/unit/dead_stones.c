/* In each diagram the dead stones are x and o. */
#include "support/testing.h"

#include "play/computer.h"
#include "rules/diagram.h"

static void assert_judged(const char *diagram)
{
    PointSet dead;
    Board board = board_of(diagram, BLACK, &dead);
    Judge *judge = memory_new(1, sizeof *judge);
    judge_start(judge, knowledge(), &board);
    judge_work(judge, NEVER);
    Text expected = {0};
    Text found = {0};
    diagram_write(&board, &dead, &expected);
    diagram_write(&board, &judge->verdict.dead, &found);
    assert_string_equal(found.bytes, expected.bytes);
    text_free(&expected);
    text_free(&found);
    free(judge);
}

TEST(stray_stones_in_territory_are_dead)
{
    assert_judged(". . . X O . . . ."
                  ". o . X O . . x ."
                  ". . . X O . . x ."
                  ". X . X O O . . ."
                  ". . . X X O . O ."
                  ". . X . X O . . ."
                  "o . . . X O . x ."
                  "o . X . X O . . ."
                  ". . . . X O . . .");
}

TEST(one_eye_and_a_false_eye_are_dead)
{
    assert_judged(". o . o X . ."
                  "o o o X X . ."
                  "X X X X . . ."
                  ". . . . . X ."
                  "X X X X X X X"
                  "O O O O O O O"
                  ". O . O . O .");
}

TEST(a_big_eye_with_its_vital_point_taken_is_dead)
{
    assert_judged(". X . o X . ."
                  "X X o o X . ."
                  "o o o X X . ."
                  "X X X X . X ."
                  "X X X X X X X"
                  "O O O O O O O"
                  ". O . O . O .");
}

TEST(a_straight_four_lives)
{
    assert_judged(". . . . O X ."
                  "O O O O O X ."
                  "X X X X X X ."
                  ". . . . . X ."
                  "X X X X X X X"
                  "O O O O O O O"
                  ". O . O . O .");
}

TEST(both_sides_live_in_seki)
{
    assert_judged("O . X X X . O X ."
                  "O O O O O O O X ."
                  "X X X X X X X X ."
                  ". . . . . . . . ."
                  ". X . . X . . X ."
                  "X X X X X X X X X"
                  "O O O O O O O O O"
                  ". . . O . O . . ."
                  ". . . O . O . . .");
    assert_judged(". X . O . O X"
                  "X X X O O O X"
                  "O O O X X X X"
                  ". . O X . . ."
                  "O O O X X X X"
                  ". . O X . . ."
                  ". . O X . . .");
}

TEST(bent_four_in_the_corner_is_dead)
{
    assert_judged("X X . o X . ."
                  "X o o o X . ."
                  ". o X X X . ."
                  "o o X . . X ."
                  "X X X X X X X"
                  "O O O O O O O"
                  ". O . O . O .");
}

static TrialResult try_chain(const char *diagram, const char *target)
{
    Board board = board_of(diagram, BLACK, NULL);
    Zone zone = {0};
    FOR_EACH_POINT (point, board.size)
        if (point_row(point) >= board.size - 2)
            zone.points[zone.count++] = (PackedPoint)point;
    Trial *trial = memory_new(1, sizeof *trial);
    Color defender = board_at(&board, at(target));
    board.to_move = opponent(defender);
    trial_set_charge(trial, &(Charge){.target = at(target), .defender = defender, .zone = zone});
    trial_start(trial, &board);
    TrialResult result = TRIAL_OPEN;
    while (result == TRIAL_OPEN)
        result = trial_step(trial);
    free(trial);
    return result;
}

TEST(a_trial_kills_three_in_a_row_and_not_four)
{
    assert_int_equal(try_chain("O...O OOOOO XXXXX ..... .....", "a4"), TRIAL_CAPTURED);
    assert_int_equal(try_chain("....O OOOOO XXXXX ..... .....", "a4"), TRIAL_SURVIVES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stray_stones_in_territory_are_dead),
        cmocka_unit_test(one_eye_and_a_false_eye_are_dead),
        cmocka_unit_test(a_big_eye_with_its_vital_point_taken_is_dead),
        cmocka_unit_test(a_straight_four_lives),
        cmocka_unit_test(both_sides_live_in_seki),
        cmocka_unit_test(bent_four_in_the_corner_is_dead),
        cmocka_unit_test(a_trial_kills_three_in_a_row_and_not_four),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
