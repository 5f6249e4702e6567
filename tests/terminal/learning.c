/* Lessons, puzzles, help and the review, through the real program. */
#include "support/tty.h"

#define BLUNDER "(;SZ[9]KM[7.5];B[ee];W[eg];B[aa];W[ec])"

TEST(a_new_player_is_offered_a_lesson_retries_it_and_keeps_the_progress)
{
    Tty *tty = tty_start("", 80, 24);
    tty_click_text(tty, "Learn to play");
    tty_expect(tty, "You are Black.");
    tty_click_point(tty, "b2");
    tty_expect(tty, "Try again");
    tty_click_point(tty, "d4");
    tty_click_text(tty, "Enter go on");
    tty_expect(tty, "The edges");
    tty_type(tty, ":g1\r");
    tty_click_text(tty, "Enter go on");
    tty_expect(tty, "The aim");
    tty_type(tty, "\r");
    tty_expect_file(tty, DATA_FOLDER "/progress", "learned stones ");
    tty_quit(tty);
    tty = tty_start("", 80, 24);
    tty_expect(tty, "q quit");
    tty_expect(tty, "1 of 22 lessons");
    tty_type(tty, "\r");
    tty_expect(tty, "Lesson 2 of 22");
    tty_quit(tty);
}

TEST(the_coach_holds_a_move_and_a_game_with_help_is_marked)
{
    Tty *tty = tty_start("--two-players", 80, 24);
    tty_expect(tty, "Black to play");
    tty_type(tty, ":e5\r:c5\r!:a1\r");
    tty_expect(tty, "Coach:");
    tty_type(tty, "u");
    tty_expect_gone(tty, "Coach:");
    tty_type(tty, "i");
    tty_expect(tty, "to play the best move");
    tty_type(tty, ":a1\r");
    tty_click_text(tty, "y play it anyway");
    tty_expect(tty, "Black played A1.");
    tty_quit(tty);
    assert_contains(read_file(UNFINISHED "/*"), "TGH[1]");
}

TEST(a_review_lists_the_mistake_and_play_goes_on_from_before_it)
{
    write_file("game.sgf", BLUNDER);
    Tty *tty = tty_start("game.sgf", 80, 24);
    tty_click_text(tty, "e review");
    tty_expect(tty, "A9 loses");
    tty_expect_gone(tty, "x stop");
    tty_click_text(tty, "f try again from here");
    tty_expect(tty, "You are Black, and it is your turn.");
    tty_expect(tty, "2  White  E3");
    tty_quit(tty);
}

TEST(the_review_command_prints_mistakes_and_writes_a_record)
{
    const char *output = NULL;
    write_file("game.sgf", BLUNDER);
    assert_int_equal(run_shell("\"$TENGEN\" review game.sgf -o out.sgf", &output), 0);
    assert_contains(output, "Move 3: Black A9 loses ");
    assert_lacks(output, "Reviewing");
    assert_int_equal(run_shell("\"$TENGEN\" show out.sgf --move 3", &output), 0);
    assert_contains(output, "better is");
    assert_int_equal(run_shell("echo '(;SZ[9])' | \"$TENGEN\" review -", &output), 1);
    assert_contains(output, "no moves");
    assert_int_equal(run_shell("\"$TENGEN\" review absent.sgf", &output), 1);
    assert_contains(output, "absent.sgf: No such file");
}

TEST(the_rank_command_answers_for_each_game_of_each_file)
{
    const char *output = NULL;
    write_file("two.sgf", "(;SZ[9];B[ee])(;SZ[19];B[dd];W[pp])");
    assert_int_equal(run_shell("\"$TENGEN\" rank absent.sgf two.sgf", &output), 1);
    assert_contains(output, "absent.sgf");
    assert_contains(output, "two.sgf, game 1:\nBlack's rank cannot be judged on this size");
    assert_contains(output, "two.sgf, game 2:\nThe game is too short");
    assert_int_equal(run_shell("\"$TENGEN\" rank", &output), 2);
    assert_int_equal(run_shell("\"$TENGEN\" gtp --level auto </dev/null", &output), 2);
}

TEST(a_letter_key_chooses_a_lettered_point_and_does_not_leave)
{
    Tty *tty = tty_start("learn", 80, 50);
    tty_click_text(tty, "The opening on 19x19");
    tty_expect(tty, "Choose a, b or c.");
    tty_type(tty, "b");
    tty_expect(tty, "Right!");
    tty_click_text(tty, "leave");
    tty_expect(tty, "Joseki at the 4-4 point");
    tty_quit(tty);
}

TEST(the_menu_leads_to_the_rank_and_the_record)
{
    write_file(DATA_FOLDER "/results", read_sample("format-1/results"));
    Tty *tty = tty_start("", 80, 24);
    tty_click_text(tty, "Your rank");
    tty_expect(tty, "after games 1 to 10");
    tty_expect(tty, "Against 25k on 9x9: 2 won, 1 lost.");
    tty_quit(tty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(a_new_player_is_offered_a_lesson_retries_it_and_keeps_the_progress),
        home_test(the_coach_holds_a_move_and_a_game_with_help_is_marked),
        home_test(a_review_lists_the_mistake_and_play_goes_on_from_before_it),
        home_test(the_review_command_prints_mistakes_and_writes_a_record),
        home_test(the_rank_command_answers_for_each_game_of_each_file),
        home_test(a_letter_key_chooses_a_lettered_point_and_does_not_leave),
        home_test(the_menu_leads_to_the_rank_and_the_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
