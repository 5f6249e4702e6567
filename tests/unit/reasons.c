/* What the coach says of moves whose fault is plain, and of good ones. */
#include "support/clock.h"
#include "support/home.h"

#include "teach/coach.h"

static Coach coach;

static void finish(void)
{
    while (coach_is_busy(&coach))
        coach_work(&coach, NEVER);
}

static const char *warning_for(const char *diagram, const char *move)
{
    static Text text;
    Game game;
    game_of(&game, diagram, BLACK, RULES_CHINESE);
    coach = (Coach){.models = models()};
    coach_check(&coach, &game, at(move), DAN(1));
    finish();
    assert_int_equal(coach.state, COACH_WARNING);
    Reason reason = coach.verdict.reason;
    text_cut(&text, 0);
    reason_describe(&reason, &text);
    coach_free(&coach);
    coach.verdict.reason = reason;
    game_free(&game);
    return text.bytes;
}

static const char in_atari[] = ". . . . . . . . ."
                               ". . . . . . . . ."
                               ". . O O O X X . ."
                               ". . O X X . X . ."
                               ". . O X X O X . ."
                               ". . O X X O X . ."
                               ". . O O O O X . ."
                               ". . . . . X . . ."
                               ". . . . . . . . .";

TEST(stones_left_in_atari_are_named_and_marked)
{
    assert_string_equal(warning_for(in_atari, "b8"),
                        "This leaves the six black stones at D4 in atari: White captures at F6. F6 "
                        "saves them.");
    assert_true(coach.verdict.reason.marked.has[at("e5")]);
    assert_false(coach.verdict.reason.marked.has[at("g5")]);
}

TEST(a_capture_between_two_chains_is_not_called_a_cut)
{
    static const char diagram[] = "X . . . . . . . ."
                                  ". . . . . . . . ."
                                  ". . O . O . . . ."
                                  ". O X . O X . . ."
                                  ". . . X X O O . ."
                                  ". . . . . X X O ."
                                  ". . . . X O O . ."
                                  ". . . . . X . . ."
                                  ". . . . . . . . .";
    const char *warning = warning_for(diagram, "j9");
    assert_contains(warning, "capture");
    assert_lacks(warning, "cut");
}

TEST(stones_of_several_chains_are_around_a_point)
{
    Game game;
    PointSet all = {0};
    Text text = {0};
    game_of(&game, in_atari, BLACK, RULES_CHINESE);
    all.has[at("f2")] = true;
    FOR_EACH_STONE (stone, &game.board, at("g7"))
        all.has[stone] = true;
    stones_describe(stones_among(&game.board, BLACK, &all), EMPTY, &text);
    assert_contains(text.bytes, "the seven stones around ");
    text_free(&text);
    game_free(&game);
}

TEST(a_group_with_one_eye_is_shown_its_second)
{
    assert_contains(warning_for(corner_at_stake, "h5"),
                    "have only one eye, and White can now kill them at B1. B1 makes the second.");
    assert_true(coach.verdict.reason.marked.has[at("a2")]);
}

TEST(a_missed_kill_names_the_vital_point)
{
    const char *diagram = ". . . X O . . . ."
                          ". . . X O . . . ."
                          ". X . X O . O . ."
                          ". . . X O . . . ."
                          ". . . X O O . . ."
                          ". . . X X O . O ."
                          "X X X X X O . . ."
                          "O O O O X O . . ."
                          ". . . O X O . . .";
    assert_contains(warning_for(diagram, "b5"), "B1 kills the five white stones");
}

TEST(running_in_a_ladder_is_called_that)
{
    const char *diagram = ". . . . . . . . ."
                          ". . . . . . . . ."
                          ". . X . . . . . ."
                          ". . . . . . . . ."
                          ". . . . . . . . ."
                          ". . O . . . . . ."
                          ". O X . . . . . ."
                          ". . O O . . X . ."
                          ". . . . . . . . .";
    assert_contains(warning_for(diagram, "d3"),
                    "The two black stones at C3 are caught in a ladder: running only loses more.");
}

static CoachState check_after_overruling(const char *diagram, const char *move)
{
    Game game;
    game_of(&game, diagram, BLACK, RULES_CHINESE);
    coach = (Coach){.models = models()};
    coach_check(&coach, &game, at("h5"), DAN(1));
    finish();
    assert_int_equal(coach.state, COACH_WARNING);
    coach_overrule(&coach);
    coach_check(&coach, &game, at(move), DAN(1));
    finish();
    assert_true(coach.verdict.loss.points > coach_threshold(9, DAN(1)));
    CoachState state = coach.state;
    coach_free(&coach);
    game_free(&game);
    return state;
}

TEST(a_warning_that_was_overruled_comes_again_only_for_a_grave_loss_or_a_pass)
{
    static const char three_stones[] = ". . . O X . . . ."
                                       ". . . O X . . . ."
                                       ". O . O X . X . ."
                                       ". . . O X . . . ."
                                       ". . . O X X . . ."
                                       ". O . O O X . X ."
                                       ". O O O O X . . ."
                                       ". O X X . X . . ."
                                       ". O O O O X . . .";
    assert_int_equal(check_after_overruling(three_stones, "h8"), COACH_CONTENT);
    assert_int_equal(check_after_overruling(three_stones, "pass"), COACH_WARNING);
    assert_int_equal(check_after_overruling(corner_at_stake, "h8"), COACH_WARNING);
}

TEST(the_coach_is_stricter_on_a_small_board_and_with_a_strong_player)
{
    assert_true(coach_threshold(9, KYU(10)) < coach_threshold(19, KYU(10)));
    assert_true(coach_threshold(19, KYU(5)) < coach_threshold(19, KYU(25)));
}

TEST(no_two_hints_say_the_same)
{
    static const char *const openings[] = {"", "q16 d4", "q16 d4 q3 d17 r9",
                                           "d4 q16 c16 q4 f17 c6"};
    for (size_t i = 0; i < COUNT_OF(openings); i++) {
        Game game;
        Text words[MOST_HINTS] = {0};
        game_init(&game, 19, rules_of(RULES_CHINESE), 7.5);
        play_moves(&game, openings[i]);
        coach = (Coach){.models = models()};
        coach_seek_hints(&coach, &game, KYU(10));
        finish();
        assert_true(coach.hints.count > 1);
        for (int hint = 0; hint < coach.hints.count; hint++) {
            hints_describe(&coach.hints, hint, &words[hint]);
            assert_true(words[hint].length > 0);
            for (int earlier = 0; earlier < hint; earlier++)
                assert_string_not_equal(words[hint].bytes, words[earlier].bytes);
        }
        for (int hint = 0; hint < MOST_HINTS; hint++)
            text_free(&words[hint]);
        coach_free(&coach);
        game_free(&game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(stones_left_in_atari_are_named_and_marked),
        home_test(a_capture_between_two_chains_is_not_called_a_cut),
        home_test(stones_of_several_chains_are_around_a_point),
        home_test(a_group_with_one_eye_is_shown_its_second),
        home_test(a_missed_kill_names_the_vital_point),
        home_test(running_in_a_ladder_is_called_that),
        home_test(a_warning_that_was_overruled_comes_again_only_for_a_grave_loss_or_a_pass),
        home_test(the_coach_is_stricter_on_a_small_board_and_with_a_strong_player),
        home_test(no_two_hints_say_the_same),
    };
    clock_freeze();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
