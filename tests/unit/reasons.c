/* What the coach says of moves whose fault is plain, and how a review sums mistakes up. */
#include "support/clock.h"
#include "support/home.h"

#include "teach/coach.h"
#include "teach/findings.h"
#include "teach/review_words.h"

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
    Reason reason = coach.warning;
    text_cut(&text, 0);
    reason_describe(&reason, &text);
    coach_free(&coach);
    coach.warning = reason;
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
    assert_string_equal(
        warning_for(in_atari, "b8"),
        "This leaves the six stones at D4 in atari, to be captured: White plays F6.");
    assert_true(coach.warning.marked.has[at("e5")]);
    assert_false(coach.warning.marked.has[at("g5")]);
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

static const char straight_three[] = ". . . O X . . . ."
                                     ". . . O X . . . ."
                                     ". O . O X . X . ."
                                     ". . . O X . . . ."
                                     ". . . O X X . . ."
                                     ". . . O O X . X ."
                                     "O O O O O X . . ."
                                     "X X X X O X . . ."
                                     ". . . X O X . . .";

TEST(a_group_with_one_eye_is_shown_its_second)
{
    assert_contains(warning_for(straight_three, "h5"), "had one eye; B1 makes the second");
    assert_true(coach.warning.marked.has[at("a2")]);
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
    assert_string_equal(warning_for(diagram, "d3"),
                        "The two stones at C3 are caught in a ladder: running only loses more.");
}

TEST(a_warning_that_was_overruled_is_not_given_again)
{
    Game game;
    game_of(&game, straight_three, BLACK, RULES_CHINESE);
    coach = (Coach){.models = models()};
    coach_check(&coach, &game, at("h5"), KYU(15));
    finish();
    assert_int_equal(coach.state, COACH_WARNING);
    coach_overrule(&coach);
    play_moves(&game, "h5 b5");
    coach_check(&coach, &game, at("h8"), KYU(15));
    finish();
    assert_true(coach.loss_job.move_loss.points > coach_threshold(9, KYU(15)));
    assert_int_equal(coach.state, COACH_CONTENT);
    coach_free(&coach);
    game_free(&game);
}

TEST(the_coach_is_stricter_on_a_small_board_and_with_a_strong_player)
{
    assert_true(coach_threshold(9, KYU(10)) < coach_threshold(19, KYU(10)));
    assert_true(coach_threshold(19, KYU(5)) < coach_threshold(19, KYU(25)));
}

TEST(a_chance_that_both_sides_keep_missing_is_one_mistake)
{
    Game game;
    Review review;
    Analyst analyst;
    Error error;
    Text report = {0};
    Computer *adviser = computer_new_adviser(models());
    analyst_init(&analyst, &adviser->analysis);
    game_of(&game, straight_three, BLACK, RULES_CHINESE);
    play_moves(&game, "h5 b5 h8 b8 g2 c4");
    assert_true(review_start(&review, models(), &analyst, &game, EMPTY, &error));
    assert_true(review_work(&review, NEVER));
    int numbers[6];
    assert_int_equal(findings_mistakes(&review, numbers, 6), 1);
    review_words_report(&review, &report);
    assert_contains(report.bytes, "The two sides missed this chance 6 times, also at moves ");
    assert_contains(report.bytes, "See the lesson");
    text_free(&report);
    review_free(&review);
    analyst_free(&analyst);
    computer_free(adviser);
    game_free(&game);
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
        home_test(a_warning_that_was_overruled_is_not_given_again),
        home_test(the_coach_is_stricter_on_a_small_board_and_with_a_strong_player),
        home_test(a_chance_that_both_sides_keep_missing_is_one_mistake),
    };
    clock_freeze();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
