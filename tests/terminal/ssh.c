/* The game through real SSH connections. */
#include "support/ssh.h"
#include "support/whole_game.h"

#include <signal.h>

static Tty *connect_to(const char *command)
{
    char words[512];
    snprintf(words, sizeof words, "-t host '%s'", command);
    return tty_start_shell(ssh_command("key", words), 80, 24);
}

TEST(a_whole_game_by_keys)
{
    ssh_set_up();
    Tty *tty = connect_to("$TENGEN --seed 2 --size 9");
    play_to_the_count(tty, enter_by_keys);
    tty_type(tty, "c");
    assert_counted_right(tty);
    tty_quit(tty);
}

TEST(a_whole_game_by_mouse)
{
    ssh_set_up();
    Tty *tty = connect_to("$TENGEN --seed 2");
    tty_click_text(tty, "Quick game");
    play_to_the_count(tty, enter_by_mouse);
    tty_expect(tty, "c accept  . add");
    tty_click_text(tty, "c accept");
    assert_counted_right(tty);
    tty_quit(tty);
}

TEST(a_resize_reaches_the_far_side)
{
    ssh_set_up();
    Tty *tty = connect_to("$TENGEN --two-players");
    tty_expect(tty, "Black to play");
    tty_resize(tty, 30, 10);
    tty_expect(tty, "have 30x10");
    tty_resize(tty, 40, 20);
    tty_expect(tty, "Tab more");
    tty_click_point(tty, "c3");
    tty_expect(tty, "Black played C3.");
    tty_quit(tty);
}

TEST(a_term_or_a_locale_that_the_server_lacks_still_plays)
{
    static const char *const locales[] = {"C", "xx_XX.ISO-8859-1", "xx_XX.UTF-8"};
    ssh_set_up();
    setenv("TERM", "xterm-unheard-of", 1);
    for (size_t i = 0; i < COUNT_OF(locales); i++) {
        setenv("LC_ALL", locales[i], 1);
        Tty *tty = connect_to("$TENGEN --two-players");
        tty_expect(tty, "q quit");
        tty_click_point(tty, "c3");
        tty_expect(tty, "Black played C3.");
        bool ascii = true;
        for (const char *byte = tty->output.bytes; *byte; byte++)
            ascii &= (unsigned char)*byte < 0x80;
        assert_int_equal(ascii, strstr(locales[i], "UTF-8") == NULL);
        tty_quit(tty);
    }
}

static void play_inside(const char *program, const char *command)
{
    char check[64];
    const char *output = NULL;
    ssh_set_up();
    snprintf(check, sizeof check, "command -v %s", program);
    if (run_shell(check, &output) != 0) {
        print_message("Skipped: this test needs %s.\n", program);
        skip();
    }
    Tty *tty = connect_to(command);
    tty_expect(tty, "q quit");
    tty_type(tty, UP RIGHT "\r");
    tty_expect(tty, "Black played F6.");
    tty_click_point(tty, "c3");
    tty_expect(tty, "White played C3.");
    tty_quit(tty);
}

TEST(it_plays_inside_tmux_on_the_far_side)
{
    play_inside("tmux", "tmux -f /dev/null new-session $TENGEN --two-players");
}

TEST(it_plays_inside_screen_on_the_far_side)
{
    play_inside("screen", "screen -q -c /dev/null $TENGEN --two-players");
}

TEST(a_dropped_link_ends_the_process_and_continue_has_every_move)
{
    const char *output = NULL;
    ssh_set_up();
    Tty *tty = connect_to("exec flock -F alive $TENGEN --size 19 --level hard --seconds 1000");
    tty_expect(tty, "your turn");
    tty_type(tty, ":q16\r");
    tty_expect(tty, "White is thinking");
    kill(tty->pid, SIGKILL);
    assert_int_equal(run_shell("flock -w 60 alive true", &output), 0);
    tty_free(tty);
    tty = connect_to("$TENGEN");
    tty_expect(tty, "19x19, move 1, hard");
    tty_quit(tty);
}

TEST(without_a_terminal_it_says_what_to_type)
{
    const char *output = NULL;
    ssh_set_up();
    assert_int_equal(run_shell(ssh_command("key", "host 'TERM=dumb $TENGEN'"), &output), 1);
    assert_contains(output, "ssh -t HOST tengen");
    assert_int_equal(run_shell(ssh_command("key", "host '$TENGEN --plain'"), &output), 0);
    assert_contains(output, "Black to play.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(a_whole_game_by_keys),
        home_test(a_whole_game_by_mouse),
        home_test(a_resize_reaches_the_far_side),
        home_test(a_term_or_a_locale_that_the_server_lacks_still_plays),
        home_test(it_plays_inside_tmux_on_the_far_side),
        home_test(it_plays_inside_screen_on_the_far_side),
        home_test(a_dropped_link_ends_the_process_and_continue_has_every_move),
        home_test(without_a_terminal_it_says_what_to_type),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
