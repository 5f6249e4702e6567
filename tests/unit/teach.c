/* What a move does, and the coach. */
#include "support/clock.h"
#include "support/home.h"

#include "teach/coach.h"

static const char *reason_for(const char *diagram, const char *move)
{
    static Text text;
    static Solver solver;
    Board board = board_of(diagram, BLACK, NULL);
    text_cut(&text, 0);
    tactic_describe(tactic_find(&solver, &board, at(move)), &text);
    return text_string(&text);
}

TEST(a_reason_is_given_only_where_the_board_proves_it)
{
    const char *ladder = ". . . . . . . . ."
                         ". . . . . . . . ."
                         ". . . . . . . . ."
                         ". . . . . . . . ."
                         ". . . . . . . . ."
                         ". . . . . . . . ."
                         ". X O . . . . . ."
                         ". . X X . . . . ."
                         ". . . . . . . . .";
    const char *broken = ". . . . . . . . ."
                         ". . . . . . . . ."
                         ". . . . . . O . ."
                         ". . . . . . O . ."
                         ". . . . . . . . ."
                         ". . . . . . . . ."
                         ". X O . . . . . ."
                         ". . X X . . . . ."
                         ". . . . . . . . .";
    assert_string_equal(reason_for(ladder, "c4"), "starts a ladder that catches C3");
    assert_string_equal(reason_for(broken, "c4"), "puts C3 in atari");
    assert_string_equal(reason_for(ladder, "e8"), "");
    const char *corner = ". . . . . . ."
                         ". . . O . . ."
                         ". . . X O . ."
                         "O O O O . . ."
                         "O O O O O X ."
                         "X X X X O X O"
                         ". . . X O . X";
    assert_string_equal(reason_for(corner, "b1"), "makes a second eye");
    assert_string_equal(reason_for(corner, "a1"), "extends from A2");
    assert_string_equal(reason_for(corner, "g3"), "captures the stone at G2");
}

static CoachState coached(const Game *game, const char *move)
{
    static Coach coach;
    coach = (Coach){.models = models()};
    coach_check(&coach, game, at(move), KYU(15));
    while (coach_is_busy(&coach))
        coach_work(&coach, NEVER);
    CoachState state = coach.state;
    coach_free(&coach);
    return state;
}

TEST(the_coach_warns_of_a_blunder_and_lets_a_sound_move_by)
{
    Game game;
    game_init(&game, 9, rules_of(RULES_CHINESE), 7.5);
    assert_int_equal(coached(&game, "e5"), COACH_CONTENT);
    play_moves(&game, "e5 c5");
    assert_int_equal(coached(&game, "a1"), COACH_WARNING);
    game_free(&game);
}

TEST(a_slow_machine_cuts_the_coach_short)
{
    static Coach coach;
    Game game;
    game_init(&game, 9, rules_of(RULES_CHINESE), 7.5);
    coach.models = models();
    coach_check(&coach, &game, at("a1"), KYU(15));
    clock_advance(3);
    coach_work(&coach, NEVER);
    assert_false(coach_is_busy(&coach));
    assert_int_equal(coach.adviser->analysis.search.puct.visits, 1);
    coach_free(&coach);
    game_free(&game);
}

TEST(a_move_is_called_by_its_shape)
{
    const char *diagram = ". . . . . . . . . . . . ."
                          ". . . . . . . . . . . . ."
                          ". . . . . . . . . . . . ."
                          ". . . O . . . . . . X . ."
                          ". . . . . . . . . . . . ."
                          ". . . . . . . . . . . . ."
                          ". . . . . . . . . . . . ."
                          ". . . . . . . . . . . . ."
                          ". . . . . . . . . . . . ."
                          ". . . . . . . . . X O . ."
                          ". . . . . . . . X O . . ."
                          ". . . . . . . . X O . . ."
                          ". . . . . . . . . . . . .";
    static const char *const shapes[][2] = {{"d4", "takes an empty corner"},
                                            {"c11", "invades the corner under D10"},
                                            {"f11", "approaches the corner stone at D10"},
                                            {"j11", "encloses the corner with L10"},
                                            {"j4", "connects K4 and J3"},
                                            {"l5", "bends around L4"},
                                            {"f3", "extends along the side from J3"},
                                            {"e10", "attaches to D10"},
                                            {"k6", "jumps from K4"}};
    for (size_t i = 0; i < COUNT_OF(shapes); i++)
        assert_string_equal(reason_for(diagram, shapes[i][0]), shapes[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(a_reason_is_given_only_where_the_board_proves_it),
        home_test(the_coach_warns_of_a_blunder_and_lets_a_sound_move_by),
        home_test(a_slow_machine_cuts_the_coach_short),
        home_test(a_move_is_called_by_its_shape),
    };
    clock_freeze();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
