#include "support/testing.h"

#include "engine/mcts/playout.h"
#include "engine/mcts/playout_policy.h"
#include "engine/patterns/prior.h"
#include "engine/tactics/eyes.h"
#include "engine/tactics/ladder.h"
#include "engine/tactics/tactics.h"

/* Black at F6 starts a ladder toward the bottom left. */
static const char ladder[] = ". . . . . . . . ."
                             ". . . . . . . . ."
                             ". . . . . . X . ."
                             ". . . . . . O X ."
                             ". . . . . . . X ."
                             ". . . . . . . . ."
                             ". . . . . . . . ."
                             ". . . . . . . . ."
                             ". . . . . . . . .";

static Board with_stone(Board board, Color color, const char *point)
{
    Color to_move = board.to_move;
    board_play(&board, color, at(point));
    board.to_move = to_move;
    return board;
}

TEST(a_ladder_works_from_one_side_only)
{
    Board board = board_of(ladder, BLACK, NULL);
    assert_true(ladder_atari_works(&board, at("g6"), at("f6")));
    assert_false(ladder_atari_works(&board, at("g6"), at("g5")));
}

TEST(a_stone_in_the_path_breaks_a_ladder)
{
    Board board = with_stone(board_of(ladder, BLACK, NULL), WHITE, "d2");
    assert_false(ladder_atari_works(&board, at("g6"), at("f6")));
    board = with_stone(board_of(ladder, BLACK, NULL), WHITE, "b8");
    assert_true(ladder_atari_works(&board, at("g6"), at("f6")));
}

TEST(a_ladder_is_read_across_the_largest_board)
{
    Board board;
    board_init(&board, BOARD_MAX);
    board = with_stone(with_stone(with_stone(board, BLACK, "r18"), BLACK, "s17"), BLACK, "s16");
    board = with_stone(with_stone(board, WHITE, "r17"), BLACK, "q17");
    assert_true(ladder_is_caught(&board, at("r17")));
    board = with_stone(board, WHITE, "d3");
    assert_false(ladder_is_caught(&board, at("r17")));
}

TEST(a_counter_capture_escapes_a_ladder)
{
    Board board = with_stone(board_of(ladder, WHITE, NULL), BLACK, "f6");
    assert_true(ladder_is_caught(&board, at("g6")));
    board = with_stone(with_stone(board, WHITE, "f7"), WHITE, "g8");
    assert_false(ladder_is_caught(&board, at("g6")));
}

static float prior_with(const Board *board, const char *move, bool read_ladders)
{
    WeightedMoves candidates;
    prior_list(&models()->patterns, board, read_ladders, &candidates);
    for (int i = 0; i < candidates.count; i++)
        if (candidates.list[i].move == at(move))
            return candidates.list[i].chance;
    return 0;
}

static float prior_of(const Board *board, const char *move)
{
    return prior_with(board, move, true);
}

TEST(priors_use_ladders_both_ways)
{
    Board board = board_of(ladder, BLACK, NULL);
    board.last = at("g6");
    assert_true(prior_of(&board, "f6") / prior_of(&board, "g5") >
                1.2 * prior_with(&board, "f6", false) / prior_with(&board, "g5", false));
    Board broken = with_stone(board, WHITE, "d2");
    board_play(&board, BLACK, at("f6"));
    board_play(&broken, BLACK, at("f6"));
    assert_true(prior_of(&broken, "g5") > 5 * prior_of(&board, "g5"));
}

TEST(priors_like_open_corners_and_the_third_and_fourth_lines)
{
    Board board;
    board_init(&board, BOARD_MAX);
    board_play(&board, BLACK, at("q16"));
    assert_true(prior_of(&board, "d4") > 10 * prior_of(&board, "k4"));
    assert_true(prior_of(&board, "k4") > prior_of(&board, "k1"));
    assert_true(prior_of(&board, "c4") > 100 * prior_of(&board, "b2"));
}

/* In how many of a hundred tries the playout policy answers `last` with `answer`. */
static int percent_answering(const char *diagram, const char *last, const char *answer)
{
    Board board = board_of(diagram, WHITE, NULL);
    board_play(&board, WHITE, at(last));
    Rng rng = {1};
    int count = 0;
    for (int i = 0; i < 100; i++)
        count += playout_policy_choose(&models()->playout_policy, &board, &rng) == at(answer);
    return count;
}

TEST(playouts_capture_before_they_rescue)
{
    const char *diagram = ". . . . . . ."
                          ". . . X . . ."
                          ". . O X . . ."
                          ". O X . X . ."
                          ". . . . . . ."
                          ". . . . . . ."
                          ". . . . . . .";
    assert_in_range(percent_answering(diagram, "d4", "d3"), 85, 100);
    assert_in_range(percent_answering(diagram, "c3", "d4"), 85, 100);
}

TEST(playouts_do_not_run_in_a_ladder)
{
    const char *diagram = ". . . . . . ."
                          ". . . . O . ."
                          ". . . . X O ."
                          ". . . . . O ."
                          ". . . . . . ."
                          ". . . . . . ."
                          ". . . . . . .";
    assert_in_range(percent_answering(diagram, "d5", "e4"), 0, 40);
}

TEST(playouts_keep_their_eyes_and_leave_a_seki_alone)
{
    Board start = board_of(". X . O . O X"
                           "X X X O O O X"
                           "O O O X X X X"
                           "O . O X X . X"
                           "O O O X X X X"
                           "O . O X X . X"
                           "O O O X X X X",
                           BLACK, NULL);
    Rng rng = {1};
    for (int i = 0; i < 20; i++) {
        Board board = start;
        Playout playout;
        playout_run(&models()->playout_policy, &board, &rng, &playout);
        assert_int_equal(board.hash, start.hash);
    }
}

static Space space_of(const char *diagram)
{
    Board board = board_of(diagram, BLACK, NULL);
    Space space;
    assert_true(space_find(&space, &board, BLACK, at("b2")));
    return space;
}

TEST(dead_eye_shapes_are_told_from_living_ones)
{
    Space bulky_five = space_of("XXXXX XXXXX X..XX X...X XXXXX");
    Space flower = space_of("XXXXX XXXXX ..XXX ...XX X.XXX");
    Space straight_four = space_of("XXXXX XXXXX XXXXX X.... XXXXX");
    Space rectangle = space_of("XXXXX XXXXX X...X X...X XXXXX");
    assert_true(space_is_dead_shape(&bulky_five) && space_is_dead_shape(&flower));
    assert_false(space_is_dead_shape(&straight_four) || space_is_dead_shape(&rectangle));
    Board empty;
    board_init(&empty, 5);
    assert_int_equal(space_vital_point(&bulky_five, &empty), at("c2"));
    assert_int_equal(space_vital_point(&flower, &empty), at("b2"));
}

TEST(playouts_are_legal_and_liberties_are_foretold_exactly)
{
    Rng rng = {2};
    for (int size = BOARD_MIN; size <= 11; size++) {
        Board board;
        board_init(&board, size);
        for (int number = 0; number < 3 * size * size; number++) {
            FOR_EACH_POINT (point, size) {
                if (!board_is_legal(&board, board.to_move, point))
                    continue;
                Board after = board;
                board_play(&after, board.to_move, point);
                int liberties = board_liberties(&after, point);
                assert_int_equal(
                    tactics_liberties_after(&board, board.to_move, point, FEW_LIBERTIES),
                    liberties < FEW_LIBERTIES ? liberties : FEW_LIBERTIES);
            }
            Point move = playout_policy_choose(&models()->playout_policy, &board, &rng);
            assert_true(move == PASS || board_is_legal(&board, board.to_move, move));
            board_play(&board, board.to_move, move);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ladder_works_from_one_side_only),
        cmocka_unit_test(a_stone_in_the_path_breaks_a_ladder),
        cmocka_unit_test(a_ladder_is_read_across_the_largest_board),
        cmocka_unit_test(a_counter_capture_escapes_a_ladder),
        cmocka_unit_test(priors_use_ladders_both_ways),
        cmocka_unit_test(priors_like_open_corners_and_the_third_and_fourth_lines),
        cmocka_unit_test(playouts_capture_before_they_rescue),
        cmocka_unit_test(playouts_do_not_run_in_a_ladder),
        cmocka_unit_test(playouts_keep_their_eyes_and_leave_a_seki_alone),
        cmocka_unit_test(dead_eye_shapes_are_told_from_living_ones),
        cmocka_unit_test(playouts_are_legal_and_liberties_are_foretold_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
