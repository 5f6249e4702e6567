/* A link that is slow, stalls, or delivers keys in pieces. */
#include "support/tty.h"

#include <termios.h>
#include <unistd.h>

static void let_pass(Tty *tty, Seconds time)
{
    for (Seconds end = clock_now() + time; clock_now() < end;)
        tty_pump(tty, 0.002);
}

/* A terminal never answers in the middle of a key. */
static void type_in_pieces(Tty *tty, const char *keys, Seconds gap)
{
    tty->stalled = true;
    for (; *keys; keys++) {
        tty_type(tty, (const char[]){*keys, '\0'});
        let_pass(tty, gap);
    }
    tty->stalled = false;
}

static void hover(Tty *tty, int x, int y)
{
    char report[32];
    snprintf(report, sizeof report, "\033[<35;%d;%dM", x + 1, y + 1);
    tty_type(tty, report);
}

/* Returns once the program has heard the terminal answer. */
static Tty *start_game(const char *arguments)
{
    Tty *tty = tty_start(arguments, 80, 24);
    tty_expect(tty, "Cursor");
    while (!strstr(tty->output.bytes, "\033[5n"))
        tty_pump(tty, 0.1);
    tty_type(tty, ":\r#");
    tty_expect(tty, "Liberty counts on");
    return tty;
}

TEST(keys_split_across_packets_are_still_right)
{
    Tty *tty = start_game("--two-players");
    type_in_pieces(tty, UP "\033[C", 0.3);
    tty_expect(tty, "Cursor F6");
    /* Even a gap past any wait for the rest. */
    type_in_pieces(tty, "\033[0n", 0.6);
    int x = 0;
    int y = 0;
    char click[32];
    tty_locate(tty, at("c3"), &x, &y);
    snprintf(click, sizeof click, "\033[<0;%d;%dM", x + 1, y + 1);
    type_in_pieces(tty, click, 0.1);
    tty_expect(tty, "Black played C3.");
    tty_quit(tty);
}

TEST(over_ssh_a_split_key_is_not_taken_for_escape)
{
    write_file("game.sgf", "(;SZ[9];B[ee];W[cc])");
    Tty *tty = tty_start_shell("SSH_TTY=/dev/tty exec \"$TENGEN\" game.sgf", 80, 24);
    tty_expect(tty, "q quit");
    type_in_pieces(tty, END, 0.1);
    tty_expect(tty, "White played C7");
    tty_quit(tty);
}

TEST(hover_and_progress_do_not_queue_behind_a_stalled_link)
{
    Tty *tty = start_game("--size 19 --color white --level medium --seconds 100");
    int x = 0;
    int y = 0;
    tty_locate(tty, at("a1"), &x, &y);
    tty->stalled = true;
    size_t before = tty->output.length;
    for (int i = 0; i < 190; i++) {
        hover(tty, x + 2 * (i % 19), y);
        let_pass(tty, 0.005);
    }
    assert_in_range(tty->output.length - before, 0, 1500);
    tty->stalled = false;
    tty_expect(tty, "Cursor T1");
    tty_quit(tty);
}

TEST(a_stalled_link_loses_no_move)
{
    for (int answers = 0; answers < 2; answers++) {
        const char *output = NULL;
        run_shell("rm -rf .local .config", &output);
        Tty *tty = answers ? start_game("--two-players") : tty_start("--two-players", 80, 24);
        tty->mute = !answers;
        tty_expect(tty, "Cursor");
        while (!strstr(tty->output.bytes, "\033[5n"))
            tty_pump(tty, 1);
        /* Either the terminal stops answering, or the line stops taking bytes. */
        tty->stalled = answers;
        tcflow(tty->slave, answers ? TCOON : TCOOFF);
        for (const char *move = ":a1\r:b1\r:c1\r:d1\r:e1\r:f1\r"; *move; move += 4) {
            char keys[5];
            snprintf(keys, sizeof keys, "%.4s", move);
            tty_type(tty, keys);
            let_pass(tty, 0.02);
        }
        tty_expect_file(tty, UNFINISHED "/*", "W[fi]");
        tty->stalled = false;
        tcflow(tty->slave, TCOON);
        tty_expect(tty, "White played F1.");
        tty_quit(tty);
    }
}

TEST(a_terminal_that_never_answers_is_asked_once_and_still_sees_the_hover)
{
    Tty *tty = tty_start("--two-players", 80, 24);
    tty->mute = true;
    int x = 0;
    int y = 0;
    tty_locate(tty, at("b2"), &x, &y);
    hover(tty, x, y);
    tty_expect(tty, "Cursor B2");
    tty_type(tty, "\r");
    tty_expect(tty, "Black played B2.");
    assert_null(strstr(strstr(tty->output.bytes, "\033[5n") + 1, "\033[5n"));
    tty_quit(tty);
}

TEST(no_answer_is_left_for_the_shell)
{
    Tty *tty =
        tty_start_shell("\"$TENGEN\" --two-players; echo over; read -r l; echo \"<$l>\"", 80, 24);
    tty_expect(tty, "Cursor");
    let_pass(tty, 0.1);
    tty->stalled = true;
    tty_type(tty, UP);
    let_pass(tty, 0.1);
    tty_type(tty, "q");
    let_pass(tty, 0.1);
    tty->stalled = false;
    tty_expect(tty, "over");
    tty_type(tty, "typed\n");
    tty_expect(tty, "<typed>");
    tty_free(tty);
}

TEST(no_stray_sequence_holds_up_a_key)
{
    Tty *tty = start_game("--two-players");
    tty_type(tty, "\033[");
    let_pass(tty, 1);
    tty_type(tty, "p");
    tty_expect(tty, "Black passed");
    tty_type(tty, "\033]1");
    while (!strstr(tty->text.bytes, "Cursor A5")) {
        tty_type(tty, "h");
        let_pass(tty, 0.2);
    }
    tty_type(tty, "\033[200~");
    while (strstr(tty->text.bytes, "Cursor A5")) {
        let_pass(tty, 2.2);
        tty_type(tty, "k");
        let_pass(tty, 0.5);
    }
    tty_type(tty, "\033[1\003");
    assert_int_equal(tty_finish(tty), 0);
    tty_free(tty);
}

TEST(lost_answers_freeze_nothing)
{
    Tty *tty = start_game("--two-players --time 10m");
    tty->mute = true;
    for (const char *move = ":a1\r:b1\r:c1\r:d1\r"; *move; move += 4) {
        char keys[5];
        snprintf(keys, sizeof keys, "%.4s", move);
        tty_type(tty, keys);
        let_pass(tty, 0.05);
    }
    tty_expect(tty, "White played D1.");
    tty->mute = false;
    tty_expect(tty, "time 9:5");
    tty_quit(tty);
}

TEST(a_quit_typed_ahead_still_reads_the_first_answer)
{
    Tty *tty = tty_start_shell("\"$TENGEN\"; echo ended; read line; echo \"got <$line>\"", 80, 24);
    tty->stalled = true;
    while (!strstr(text_string(&tty->output), "\033[5n"))
        tty_pump(tty, 1);
    tty_type(tty, "q");
    let_pass(tty, 0.04);
    tty->stalled = false;
    tty_expect(tty, "ended");
    tty_type(tty, "\n");
    tty_expect(tty, "got <>");
    tty_free(tty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(keys_split_across_packets_are_still_right),
        home_test(over_ssh_a_split_key_is_not_taken_for_escape),
        home_test(hover_and_progress_do_not_queue_behind_a_stalled_link),
        home_test(a_stalled_link_loses_no_move),
        home_test(a_terminal_that_never_answers_is_asked_once_and_still_sees_the_hover),
        home_test(no_answer_is_left_for_the_shell),
        home_test(no_stray_sequence_holds_up_a_key),
        home_test(lost_answers_freeze_nothing),
        home_test(a_quit_typed_ahead_still_reads_the_first_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
