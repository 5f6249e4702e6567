/* Whole games through the real program. */
#include "support/whole_game.h"

TEST(a_whole_game_by_mouse_alone)
{
    Tty *tty = tty_start("--seed 2", 80, 24);
    tty_click_text(tty, "Quick game");
    play_to_the_count(tty, enter_by_mouse);
    tty_expect(tty, "c accept  . add");
    tty_click_text(tty, "c accept");
    assert_counted_right(tty);
    tty_expect(tty, "v replay  @ home");
    tty_click_text(tty, "q quit");
    assert_int_equal(tty_finish(tty), 0);
    tty_free(tty);
}

TEST(a_whole_game_by_keys_alone)
{
    Tty *tty = tty_start("--seed 2 --no-mouse", 80, 24);
    tty_expect(tty, "Quick game");
    tty_type(tty, "a");
    play_to_the_count(tty, enter_by_keys);
    tty_type(tty, "c");
    assert_counted_right(tty);
    assert_lacks(tty->output.bytes, "\033[?1003h");
    tty_quit(tty);
}

TEST(a_refused_move_says_why)
{
    Tty *tty = tty_start("--two-players --ascii", 80, 24);
    tty_expect(tty, "Black to play");
    tty_type(tty, ":a2\r:b2\r:B1\r:c1\r:e5\r:e5\r");
    tty_expect(tty, "E5 is occupied.");
    tty_type(tty, ":a1\r");
    tty_expect(tty, "White played A1 and captured 1 stone.");
    tty_expect(tty, "Atari: White A1");
    tty_type(tty, ":b1\r");
    tty_expect(tty, "B1 is ko");
    tty_expect_point(tty, "b1", '!');
    tty_type(tty, ":a8\r:j1\r:b9\r:a9\r");
    tty_expect(tty, "A9 is suicide");
    tty_type(tty, ":i5\r");
    tty_expect(tty, "no column I");
    tty_quit(tty);
}

TEST(marks_flip_totals_follow_and_undo_resumes)
{
    Tty *tty = tty_start("--two-players --ascii --size 5 --komi 0,5", 80, 24);
    tty_expect(tty, "Black to play");
    tty_type(tty, ":c1\r:d1\r:c2\r:d2\r:c3\r:d3\r:c4\r:d4\r:c5\r:d5\r:b3\r:e3\r:a3\r:a1\rpp");
    tty_expect(tty, "total          15   10.5");
    tty_expect_point(tty, "a1", 'o');
    tty_expect_point(tty, "e5", 'w');
    tty_click_point(tty, "a1");
    tty_expect(tty, "total          11   11.5");
    tty_type(tty, "u");
    tty_expect(tty, "Black to play");
    tty_type(tty, "ppc");
    tty_expect(tty, "Black 15 vs White 10.5 (incl. 0.5 komi). Black wins by 4.5.");
    tty_quit(tty);
}

TEST(an_early_count_says_that_borders_are_open)
{
    Tty *tty = tty_start("--two-players", 80, 24);
    tty_expect(tty, "Black to play");
    tty_type(tty, ":c3\r:g7\rpp");
    tty_expect(tty, "are still open where marked. Press u to play on");
    tty_quit(tty);
}

TEST(the_game_answers_while_the_computer_thinks)
{
    Tty *tty = tty_start("--size 19 --level hard --seconds 1000 --ascii", 80, 24);
    tty_expect(tty, "your turn");
    tty_type(tty, " ");
    tty_expect(tty, "White is thinking");
    tty_expect_point(tty, "k10", 'X');
    tty_type(tty, "l ");
    tty_expect(tty, "It is White's turn.");
    tty_type(tty, "u");
    tty_expect_point(tty, "k10", '+');
    tty_expect_point(tty, "l10", '*');
    tty_quit(tty);
}

TEST(resigning_takes_two_presses_in_a_row_and_a_rematch_follows)
{
    Tty *tty = tty_start("--handicap 4 --color white", 80, 24);
    tty_expect(tty, "komi 3.5, handicap 4");
    tty_type(tty, "\rrjr");
    tty_expect(tty, "Press r again");
    tty_type(tty, "r");
    tty_expect(tty, "Black wins by resignation.");
    tty_type(tty, "a\rrra\rrr");
    tty_expect(tty, "3 losses in a row.");
    tty_type(tty, "y");
    tty_expect(tty, "Computer 30k");
    tty_quit(tty);
}

TEST(with_tap_twice_the_first_tap_only_marks)
{
    Tty *tty = tty_start("--two-players --tap-twice --ascii", 80, 24);
    tty_click_point(tty, "c3");
    tty_click_point(tty, "d4");
    tty_expect(tty, "Tap D4 again");
    tty_click_point(tty, "d4");
    tty_expect_point(tty, "d4", 'X');
    tty_expect_point(tty, "c3", '+');
    tty_quit(tty);
}

TEST(the_level_and_the_display_are_remembered_but_no_terms_or_aids)
{
    Tty *tty = tty_start("", 80, 24);
    tty_click_text(tty, "New game");
    tty_click_text(tty, "13x13");
    tty_click_text(tty, "22k");
    tty_click_text(tty, "Korean");
    tty_type(tty, "\r");
    tty_expect(tty, "13x13  Korean rules");
    tty_type(tty, "to");
    tty_expect(tty, "leads by about|about even");
    tty_quit(tty);

    tty = tty_start("--size 9", 80, 24);
    tty_expect(tty, "9x9  Chinese rules");
    tty_expect(tty, "Computer 22k");
    assert_lacks(tty->text.bytes, "Unrated");
    assert_lacks(tty->text.bytes, "A    B");
    tty_type(tty, "?");
    tty_expect(tty, "resign; press it twice");
    tty_click_text(tty, "The game's names");
    tty_expect(tty, "Baduk");
    tty_type(tty, "q");
    tty_quit(tty);
}

TEST(another_engine_can_be_the_opponent)
{
    Tty *tty = tty_start("--handicap 2 --engine '\"$TENGEN\" gtp --playouts 50'", 80, 24);
    tty_expect(tty, "1  White");
    tty_type(tty, ":a1\r");
    tty_expect(tty, "3  White");
    tty_type(tty, "u");
    tty_expect_gone(tty, "3  White");
    tty_type(tty, ":j9\r");
    tty_expect(tty, "3  White");
    tty_quit(tty);
}

TEST(an_engine_that_fails_is_reported_and_the_game_is_kept)
{
    static const char *const cases[][2] = {
        {"--engine 'exit 3'", "exit status 3"},
        {"--engine ./nothing", "command not found"},
        {"--engine 'while read c; do printf \"= E5\\n\\n\"; done'", "illegal move: E5 is occupied"},
        {"--engine 'while read c; do printf \"? \\033[2Jno\\n\\n\"; done'",
         "refused \"boardsize 9\": ?[2Jno"},
        {"--engine yes", "does not speak GTP"},
        {"--engine 'sleep 600'", "has not answered"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Tty *tty = tty_start(cases[i][0], 80, 24);
        tty_expect(tty, "your turn");
        tty_type(tty, "\r");
        tty_expect(tty, cases[i][1]);
        tty_expect(tty, "e restart engine");
        tty_quit(tty);
        assert_int_equal(count_files(UNFINISHED "/*"), i + 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(a_whole_game_by_mouse_alone),
        home_test(a_whole_game_by_keys_alone),
        home_test(a_refused_move_says_why),
        home_test(marks_flip_totals_follow_and_undo_resumes),
        home_test(an_early_count_says_that_borders_are_open),
        home_test(the_game_answers_while_the_computer_thinks),
        home_test(resigning_takes_two_presses_in_a_row_and_a_rematch_follows),
        home_test(with_tap_twice_the_first_tap_only_marks),
        home_test(the_level_and_the_display_are_remembered_but_no_terms_or_aids),
        home_test(another_engine_can_be_the_opponent),
        home_test(an_engine_that_fails_is_reported_and_the_game_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
