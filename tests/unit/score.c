#include "support/testing.h"

#include "play/setup.h"
#include "rules/score.h"

static void assert_count(const char *diagram, Scoring scoring, double komi, const char *expected)
{
    PointSet dead;
    Board board = board_of(diagram, BLACK, &dead);
    Score score;
    Text line = {0};
    score_count(&score, &board, scoring, komi, &dead);
    score_describe(&score, &line);
    assert_string_equal(line.bytes, expected);
    text_free(&line);
}

static const char finished[] = ". . X O . . ."
                               ". . X O . x ."
                               "o . X O . x ."
                               ". . X O . . ."
                               ". . X . O O O"
                               ". . X X X X X"
                               ". . . . . . .";

TEST(area_counts_stones_and_territory_but_no_neutral_point)
{
    assert_count(finished, SCORING_AREA, 7.5,
                 "Black 29 vs White 26.5 (incl. 7.5 komi). Black wins by 2.5.");
}

TEST(territory_counts_dead_stones_as_prisoners)
{
    assert_count(finished, SCORING_TERRITORY, 6.5,
                 "Black 20 vs White 20.5 (incl. 6.5 komi). White wins by 0.5.");
}

/* Black has to connect at A5 once A7 is filled. A3 is a true eye, and G1 has two liberties. */
TEST(false_eyes_are_left_out_where_the_rules_ask_for_that)
{
    PointSet dead;
    Board board = board_of(". O . . . . ."
                           "X O O O O O O"
                           ". X O . . . ."
                           "X X O O O O O"
                           ". X X X X X X"
                           "X X . . X X ."
                           ". . . . X . X",
                           BLACK, &dead);
    Rules rules = rules_of(RULES_JAPANESE);
    Score score;
    Game game;
    game_init(&game, 7, rules, 0);
    game_arrange(&game, &board);
    score_game(&score, &game, &dead);
    assert_int_equal(score.territory[BLACK], 10);
    game.rules.omits_false_eyes = true;
    score_game(&score, &game, &dead);
    assert_int_equal(score.territory[BLACK], 9);
    assert_int_equal(score.owner[at("a5")], EMPTY);
    game_free(&game);
}

TEST(a_whole_komi_can_give_a_draw)
{
    assert_count(finished, SCORING_AREA, 10,
                 "Black 29 vs White 29 (incl. 10 komi). The game is a draw.");
}

/* Each inner group has one eye, and they share C7. */
static const char seki[] = ". X . O . O X"
                           "X X X O O O X"
                           "O O O X X X X"
                           ". . O X . . ."
                           ". . O X . . ."
                           ". . O X . . ."
                           ". . O X . . .";

TEST(eyes_in_seki_count_under_area_scoring_only)
{
    assert_count(seki, SCORING_AREA, 0, "Black 27 vs White 21 (incl. 0 komi). Black wins by 6.");
    assert_count(seki, SCORING_TERRITORY, 0,
                 "Black 12 vs White 8 (incl. 0 komi). Black wins by 4.");
}

TEST(an_unfilled_neutral_point_does_not_make_a_seki)
{
    assert_count(". X . O ."
                 "X X . O O"
                 ". X . O ."
                 "X X . O O"
                 ". X . O .",
                 SCORING_TERRITORY, 0, "Black 3 vs White 3 (incl. 0 komi). The game is a draw.");
}

static bool is_open(const char *diagram)
{
    PointSet dead;
    Board board = board_of(diagram, BLACK, &dead);
    Score score;
    score_count(&score, &board, SCORING_AREA, 0, &dead);
    return score.open;
}

TEST(a_gap_in_a_wall_is_an_open_border)
{
    assert_false(is_open(finished));
    assert_false(is_open(seki));
    assert_true(is_open(". . X O ."
                        ". . X O ."
                        ". . . O ."
                        ". . X O ."
                        ". . X O ."));
}

TEST(a_click_flips_one_group_and_no_other)
{
    PointSet dead;
    Board board = board_of("O . X . ."
                           ". O X . O"
                           "X X X . ."
                           ". . . . ."
                           ". . . . .",
                           BLACK, &dead);
    score_flip_group(&board, at("a5"), &dead);
    assert_true(dead.has[at("a5")] && dead.has[at("b4")]);
    assert_false(dead.has[at("e4")] || dead.has[at("c5")]);
    score_flip_group(&board, at("b4"), &dead);
    assert_false(dead.has[at("a5")] || dead.has[at("b4")]);
}

TEST(a_handicap_game_gives_white_the_designed_total)
{
    static const double totals[] = {3.5, 3.5, 0.5, 0.5};
    for (RuleSet set = RULES_CHINESE; set <= RULES_KOREAN; set++) {
        Setup setup = setup_default();
        setup.rules = set;
        setup.handicap = 4;
        Game game;
        setup_start(&setup, &game);
        assert_float_equal(game_white_points(&game), totals[set], 0);
        assert_int_equal(game.board.to_move, WHITE);
        game_free(&game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(area_counts_stones_and_territory_but_no_neutral_point),
        cmocka_unit_test(territory_counts_dead_stones_as_prisoners),
        cmocka_unit_test(false_eyes_are_left_out_where_the_rules_ask_for_that),
        cmocka_unit_test(a_whole_komi_can_give_a_draw),
        cmocka_unit_test(eyes_in_seki_count_under_area_scoring_only),
        cmocka_unit_test(an_unfilled_neutral_point_does_not_make_a_seki),
        cmocka_unit_test(a_gap_in_a_wall_is_an_open_border),
        cmocka_unit_test(a_click_flips_one_group_and_no_other),
        cmocka_unit_test(a_handicap_game_gives_white_the_designed_total),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
