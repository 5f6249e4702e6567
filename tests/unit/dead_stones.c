/* In each diagram the dead stones are x and o. */
#include "support/testing.h"

#include "play/computer.h"
#include "rules/diagram.h"

static void assert_dead_stones(const char *diagram)
{
    PointSet dead;
    Board board = board_of(diagram, BLACK, &dead);
    DeadStones *dead_stones = memory_new(1, sizeof *dead_stones);
    dead_stones_init(dead_stones, models());
    dead_stones_start(dead_stones, &board);
    while (!dead_stones_step(dead_stones)) {
    }
    Text expected = {0};
    Text found = {0};
    diagram_write(&board, &dead, &expected);
    diagram_write(&board, &dead_stones->status.dead, &found);
    assert_string_equal(found.bytes, expected.bytes);
    text_free(&expected);
    text_free(&found);
    dead_stones_free(dead_stones);
    free(dead_stones);
}

TEST(stray_stones_in_territory_are_dead)
{
    assert_dead_stones(". . . X O . . . ."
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
    assert_dead_stones(". o . o X . ."
                       "o o o X X . ."
                       "X X X X . . ."
                       ". . . . . X ."
                       "X X X X X X X"
                       "O O O O O O O"
                       ". O . O . O .");
}

TEST(a_big_eye_with_its_vital_point_taken_is_dead)
{
    assert_dead_stones(". X . o X . ."
                       "X X o o X . ."
                       "o o o X X . ."
                       "X X X X . X ."
                       "X X X X X X X"
                       "O O O O O O O"
                       ". O . O . O .");
}

TEST(a_straight_four_lives)
{
    assert_dead_stones(". . . . O X ."
                       "O O O O O X ."
                       "X X X X X X ."
                       ". . . . . X ."
                       "X X X X X X X"
                       "O O O O O O O"
                       ". O . O . O .");
}

TEST(both_sides_live_in_seki)
{
    assert_dead_stones("O . X X X . O X ."
                       "O O O O O O O X ."
                       "X X X X X X X X ."
                       ". . . . . . . . ."
                       ". X . . X . . X ."
                       "X X X X X X X X X"
                       "O O O O O O O O O"
                       ". . . O . O . . ."
                       ". . . O . O . . .");
    assert_dead_stones(". X . O . O X"
                       "X X X O O O X"
                       "O O O X X X X"
                       ". . O X . . ."
                       "O O O X X X X"
                       ". . O X . . ."
                       ". . O X . . .");
}

TEST(bent_four_in_the_corner_is_dead)
{
    assert_dead_stones("X X . o X . ."
                       "X o o o X . ."
                       ". o X X X . ."
                       "o o X . . X ."
                       "X X X X X X X"
                       "O O O O O O O"
                       ". O . O . O .");
}

static SolverResult try_chain(const char *diagram, const char *target)
{
    Board board = board_of(diagram, BLACK, NULL);
    Zone zone = {0};
    FOR_EACH_POINT (point, board.size)
        if (point_row(point) >= board.size - 2)
            zone.points[zone.count++] = (PackedPoint)point;
    Solver *solver = memory_new(1, sizeof *solver);
    Color defender = board_at(&board, at(target));
    board.to_move = opponent(defender);
    solver_set_problem(solver,
                       &(CaptureProblem){.target = at(target), .defender = defender, .zone = zone});
    solver_start(solver, &board);
    SolverResult result = SOLVER_OPEN;
    while (result == SOLVER_OPEN)
        result = solver_step(solver);
    free(solver);
    return result;
}

TEST(the_solver_kills_three_in_a_row_and_not_four)
{
    assert_int_equal(try_chain("O...O OOOOO XXXXX ..... .....", "a4"), SOLVER_CAPTURED);
    assert_int_equal(try_chain("....O OOOOO XXXXX ..... .....", "a4"), SOLVER_SURVIVES);
}

TEST(a_shape_that_can_only_grow_into_bent_four_is_dead)
{
    assert_dead_stones(". X . o X . ."
                       "X o o o X . ."
                       ". o X X X . ."
                       "o o X . . X ."
                       "X X X X X X X"
                       "O O O O O O O"
                       ". O . O . O .");
}

TEST(bent_four_takes_every_chain_of_its_group)
{
    assert_dead_stones("X X . o . o X"
                       "X o o o o X X"
                       ". o X X X X ."
                       "o o X . . X ."
                       "X X X X X X X"
                       "O O O O O O O"
                       ". O . O . O .");
}

TEST(bent_four_is_dead_with_neutral_points_outside_it)
{
    assert_dead_stones(". O . O . . . . ."
                       "O O O O O O O O O"
                       "X X X X X X X X X"
                       ". . . . . . . . ."
                       "X X X X X X . . ."
                       "o o o . . X . . ."
                       ". o o X X X . . ."
                       "X o o o o X . . ."
                       "X X . o o X . . .");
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
        cmocka_unit_test(the_solver_kills_three_in_a_row_and_not_four),
        cmocka_unit_test(a_shape_that_can_only_grow_into_bent_four_is_dead),
        cmocka_unit_test(bent_four_takes_every_chain_of_its_group),
        cmocka_unit_test(bent_four_is_dead_with_neutral_points_outside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
