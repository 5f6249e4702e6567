/* The lobby and a game on the screen, against the mock of tests/online. */
#include "support/mock.h"

#include <unistd.h>

TEST(a_challenge_is_accepted_and_played_to_the_count_by_mouse)
{
    Mock mock = mock_start();
    Tty *tty = mock_sign_in(&mock);
    tty_click_text(tty, "o open challenges");
    tty_expect(tty, "Not here   Go Seigen");
    tty_click_text(tty, "Open       bot");
    tty_expect(tty, "again to accept");
    tty_click_text(tty, "Open       bot");
    tty_expect(tty, "Black to place 2 handicap stones");
    tty_click_point(tty, "c3");
    tty_expect(tty, "1 more handicap stone");
    tty_click_point(tty, "g7");
    tty_expect_point(tty, "a9", 'O');
    tty_type(tty, ",");
    tty_expect(tty, "Move 0 of 1");
    tty_click_text(tty, "End the game");
    tty_expect(tty, "White plays A9"); /* so the buttons have moved before the next click */
    tty_type(tty, "b");
    tty_expect(tty, "you lose if you stay away");
    tty_click_text(tty, "p pass");
    tty_expect(tty, "Counting");
    tty_click_point(tty, "a9");
    tty_expect(tty, "Black wins by");
    tty_click_text(tty, "c accept");
    tty_expect(tty, "you win!");
    tty_quit(tty);
    assert_contains(read_file(FINISHED "/*"), "RE[B+78.5]");
    tty_free(mock.tty);
}

TEST(a_slow_server_holds_up_no_key_and_the_move_says_how_far_it_is)
{
    Mock mock = mock_start();
    tty_type(mock.tty, "[\"< game/.*/move\", 2.0]\n");
    Tty *tty = mock_sign_in(&mock);
    tty_type(tty, "\r");
    tty_expect(tty, "your turn");
    tty_type(tty, "\r");
    tty_expect(tty, "G7 is not sent yet");
    tty_type(tty, "y");
    tty_expect(tty, "G7 is sent, and not yet received");
    tty_type(tty, "l");
    tty_expect(tty, "Cursor H7");
    tty_expect_point(tty, "g7", 'O');
    tty_free(mock.tty);
    tty_expect(tty, "No link to the server");
    tty_type(tty, "\r");
    tty_expect(tty, "Not sent");
    tty_quit(tty);
}

TEST(a_live_game_is_neither_begun_without_room_nor_left_without_a_question)
{
    Mock mock = mock_start();
    Tty *tty = mock_sign_in(&mock);
    tty_resize(tty, 50, 18);
    tty_expect(tty, "...");
    tty_type(tty, "cbot 19\r");
    tty_expect(tty, "too small for 19x19");
    tty_type(tty, "cbot 9\r");
    tty_expect(tty, "You are Black");
    tty_type(tty, "i");
    tty_expect(tty, "allows no help");
    tty_resize(tty, 30, 10);
    tty_expect(tty, "or press b");
    tty_resize(tty, 50, 18);
    tty_expect(tty, "your turn");
    tty_type(tty, "bb");
    tty_expect(tty, "Your turn bot [15k]: 9x9");
    tty_type(tty, "q");
    tty_expect(tty, "You have a live game");
    tty_quit(tty);
    tty_free(mock.tty);
}

TEST(a_move_that_is_typed_before_the_last_has_arrived_is_refused)
{
    char arguments[160];
    Mock mock = mock_start();
    tty_type(mock.tty, "[\"< game/.*/move\", 3.0]\n");
    snprintf(arguments, sizeof arguments, "online --plain %s", mock.arguments);
    Tty *tty = tty_start(arguments, 100, 40);
    tty_type(tty, "login ann\r" PASSWORD "\rchallenge bot 9\r");
    tty_expect(tty, "your turn");
    tty_type(tty, "e5\rg3\r");
    tty_expect(tty, "Not sent: the server has yet to answer.");
    tty_expect(tty, "E5 is sent, and not yet received.");
    tty_expect(tty, "E5 was received.");
    tty_free(tty);
    tty_free(mock.tty);
}

TEST(the_line_mode_does_not_echo_the_password)
{
    char arguments[160];
    struct termios modes;
    Mock mock = mock_start();
    snprintf(arguments, sizeof arguments, "online --plain %s", mock.arguments);
    Tty *tty = tty_start(arguments, 100, 40);
    tty_type(tty, "login ann\r");
    tty_expect(tty, "your password");
    tty_type(tty, PASSWORD "\r");
    tty_expect(tty, "signed in as ann");
    assert_lacks(tty->output.bytes, "horse");
    tty_type(tty, "logout\rlogin bob\r");
    tty_expect(tty, "signed out");
    while (tcgetattr(tty->slave, &modes) == 0 && (modes.c_lflag & ECHO))
        tty_pump(tty, 0.01);
    tty_type(tty, "\003");
    tty_finish(tty);
    assert_true(tcgetattr(tty->slave, &modes) == 0 && (modes.c_lflag & ECHO));
    tty_free(tty);
    tty_free(mock.tty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(a_challenge_is_accepted_and_played_to_the_count_by_mouse),
        home_test(a_slow_server_holds_up_no_key_and_the_move_says_how_far_it_is),
        home_test(a_live_game_is_neither_begun_without_room_nor_left_without_a_question),
        home_test(a_move_that_is_typed_before_the_last_has_arrived_is_refused),
        home_test(the_line_mode_does_not_echo_the_password),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
