/* What KataGo's networks are told of a position. */
#include "support/testing.h"

#include "engine/katago/features.h"
#include "engine/search/position.h"

static KataGoFeatures features_of(const Game *game)
{
    Position position;
    EvaluatorInput input;
    KataGoFeatures features;
    position_from_game(&position, game, game->board.to_move);
    position_to_input(&position, &input);
    katago_features_find(&features, &input, false);
    return features;
}

/* The points of a plane, from the bottom left. */
static const char *plane(const Game *game, int feature)
{
    static Text names;
    KataGoFeatures features = features_of(game);
    text_cut(&names, 0);
    FOR_EACH_POINT (point, game->board.size)
        if (features.planes[point] >> feature & 1)
            text_printf(&names, names.length > 0 ? " %s" : "%s", point_name(point).text);
    return text_string(&names);
}

TEST(a_ladder_is_marked_now_and_on_the_last_two_boards)
{
    Game game;
    game_of(&game,
            ". . . . . . ."
            ". . . . . . ."
            ". . . . . . ."
            ". . . . . . ."
            ". X O . . . ."
            ". . X X . . ."
            ". . . . . . .",
            BLACK, RULES_CHINESE);
    for (int age = 0; age < 3; age++)
        assert_string_equal(plane(&game, FEATURE_LADDER_PREY + age), "C3");
    assert_string_equal(plane(&game, FEATURE_LADDER_ATARI), "C4");
    play_moves(&game, "a5 c4");
    assert_string_equal(plane(&game, FEATURE_LADDER_PREY), "");
    assert_string_equal(plane(&game, FEATURE_LADDER_PREY + 1), "C3");
    assert_string_equal(plane(&game, FEATURE_MOVES), "C4");
    assert_string_equal(plane(&game, FEATURE_MOVES + 1), "A5");
    game_free(&game);
}

TEST(a_stone_that_has_just_taken_a_ko_is_no_prey_and_the_ko_is_marked)
{
    Game game;
    game_of(&game,
            ". . . . . . ."
            ". . . . . . ."
            ". . X O . . ."
            ". X O . O . ."
            ". . X O . . ."
            ". . . . . . ."
            ". . . . . . .",
            BLACK, RULES_JAPANESE);
    play_moves(&game, "d4");
    assert_string_equal(plane(&game, FEATURE_KO), "C4");
    assert_string_equal(plane(&game, FEATURE_LIBERTIES), "D4");
    assert_lacks(plane(&game, FEATURE_LADDER_PREY), "D4");
    game_free(&game);
}

TEST(a_move_that_only_superko_forbids_is_marked_as_a_ko)
{
    Game game;
    game_of(&game,
            ". . . . ."
            ". . . . ."
            ". . . . ."
            "X X O . ."
            ". O . O .",
            WHITE, RULES_CHINESE);
    play_moves(&game, "a1 c1");
    assert_string_equal(plane(&game, FEATURE_KO), "B1");
    game.rules = rules_of(RULES_SIMPLE);
    assert_string_equal(plane(&game, FEATURE_KO), "");
    game_free(&game);
}

TEST(area_is_shown_only_under_area_scoring_and_what_cannot_die_comes_first)
{
    static const char diagram[] = ". X . O X . ."
                                  "X X X X X O ."
                                  "O O O O O O O"
                                  ". . . . . . ."
                                  ". . . . . . ."
                                  ". . . . . . ."
                                  ". . . . . . .";
    Game game;
    game_of(&game, diagram, BLACK, RULES_CHINESE);
    assert_string_equal(plane(&game, FEATURE_AREA), "A6 B6 C6 D6 E6 A7 B7 C7 D7 E7");
    assert_contains(plane(&game, FEATURE_AREA + 1), "A1 B1");
    assert_lacks(plane(&game, FEATURE_AREA + 1), "G7");
    game.rules = rules_of(RULES_JAPANESE);
    assert_string_equal(plane(&game, FEATURE_AREA), "");
    game_free(&game);
}

TEST(stones_that_suicide_could_take_away_make_no_eye)
{
    static const char diagram[] = "O . X . X O ."
                                  ". X X X X O ."
                                  "X X O O O O ."
                                  "O O O . . . ."
                                  ". . . . . . ."
                                  ". . . . . . ."
                                  ". . . . . . .";
    Game game;
    game_of(&game, diagram, BLACK, RULES_CHINESE);
    assert_contains(plane(&game, FEATURE_AREA), "A7 B7");
    game.rules = rules_of(RULES_NEW_ZEALAND);
    assert_lacks(plane(&game, FEATURE_AREA), "A7");
    game_free(&game);
}

TEST(each_rule_set_has_its_own_globals_and_its_own_view_of_a_pass)
{
    static const struct {
        RuleSet rules;
        float superko_kind, suicide, territory, pass_ends, komi, wave;
    } cases[] = {
        {RULES_CHINESE, 0.5F, 0, 0, 0, -6.5F, 0.5F},
        {RULES_SIMPLE, 0, 0, 0, 0, -6.5F, 0.5F},
        {RULES_JAPANESE, 0, 0, 1, 1, -7.5F, 0},
        {RULES_AGA, -0.5F, 0, 0, 0, -6.5F, 0.5F},
        {RULES_NEW_ZEALAND, -0.5F, 1, 0, 0, -6.5F, 0.5F},
        {RULES_TROMP_TAYLOR, 0.5F, 1, 0, 1, -6.5F, 0.5F},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Game game;
        game_init(&game, 9, rules_of(cases[i].rules), 6.5);
        play_moves(&game, "e5 pass");
        KataGoFeatures features = features_of(&game);
        const float *globals = features.globals;
        assert_float_equal(globals[GLOBAL_SUPERKO], cases[i].superko_kind != 0, 0);
        assert_float_equal(globals[GLOBAL_SUPERKO_KIND], cases[i].superko_kind, 0);
        assert_float_equal(globals[GLOBAL_SUICIDE], cases[i].suicide, 0);
        assert_float_equal(globals[GLOBAL_TERRITORY], cases[i].territory, 0);
        assert_float_equal(globals[GLOBAL_PASS_ENDS], cases[i].pass_ends, 0);
        assert_float_equal(globals[GLOBAL_KOMI], cases[i].komi / 20, 1e-6);
        assert_float_equal(globals[GLOBAL_KOMI_WAVE], cases[i].wave, 1e-6);
        assert_string_equal(plane(&game, FEATURE_MOVES + 1), cases[i].pass_ends > 0 ? "E5" : "");
        game_free(&game);
    }
}

TEST(the_komi_has_the_handicap_points_and_is_bounded)
{
    Game game;
    game_init(&game, 9, rules_of(RULES_CHINESE), 0.5);
    game.handicap = 2;
    game_place_handicap(&game, (Point[]){at("c3"), at("g7")}, 2);
    assert_float_equal(features_of(&game).globals[GLOBAL_KOMI], 2.5 / 20, 1e-6);
    game.komi = -300;
    assert_float_equal(features_of(&game).globals[GLOBAL_KOMI], -101.0 / 20, 1e-6);
    game_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ladder_is_marked_now_and_on_the_last_two_boards),
        cmocka_unit_test(a_stone_that_has_just_taken_a_ko_is_no_prey_and_the_ko_is_marked),
        cmocka_unit_test(a_move_that_only_superko_forbids_is_marked_as_a_ko),
        cmocka_unit_test(area_is_shown_only_under_area_scoring_and_what_cannot_die_comes_first),
        cmocka_unit_test(stones_that_suicide_could_take_away_make_no_eye),
        cmocka_unit_test(each_rule_set_has_its_own_globals_and_its_own_view_of_a_pass),
        cmocka_unit_test(the_komi_has_the_handicap_points_and_is_bounded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
