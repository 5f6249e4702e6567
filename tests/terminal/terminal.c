/* The terminal itself: input, resizing, signals, and leaving it as it was found. */
#include "support/tty.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static void assert_restored(const Tty *tty)
{
    static const char *const modes[] = {"\033[?1003", "\033[?1006", "\033[?2004", "\033[?1049"};
    struct termios now;
    assert_int_equal(tcgetattr(tty->slave, &now), 0);
    assert_true(now.c_lflag & ECHO && now.c_lflag & ICANON && now.c_lflag & ISIG);
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        char state = '?';
        for (const char *found = tty->output.bytes; (found = strstr(found, modes[i])); found++)
            state = found[strspn(found + 3, "0123456789;") + 3];
        assert_int_equal(state, 'l');
    }
    assert_lacks(tty->text.bytes, "to play");
}

TEST(the_terminal_is_restored_however_the_program_ends)
{
    static const char *const keys[] = {"q", "\003"};
    static const int signals[] = {SIGTERM, SIGINT, SIGHUP, SIGSEGV, SIGABRT};
    for (size_t i = 0; i < COUNT_OF(keys) + COUNT_OF(signals); i++) {
        Tty *tty = tty_start("--two-players", 80, 24);
        int signal = i < COUNT_OF(keys) ? 0 : signals[i - COUNT_OF(keys)];
        tty_expect(tty, "Black to play");
        if (signal)
            kill(tty->pid, signal);
        else
            tty_type(tty, keys[i]);
        assert_int_equal(tty_finish(tty) & 0xff7f, signal);
        assert_restored(tty);
        tty_free(tty);
    }
}

TEST(ctrl_z_gives_the_terminal_back_and_fg_takes_it_again)
{
    Tty *tty =
        tty_start_shell("set -m; \"$TENGEN\" --two-players; echo away; read line; fg", 80, 24);
    tty_expect(tty, "Black to play");
    tty_type(tty, "\032");
    tty_expect(tty, "away");
    assert_restored(tty);
    size_t before = tty->output.length;
    tty_type(tty, "\n");
    tty_click_point(tty, "c3");
    tty_expect(tty, "Black played C3");
    assert_contains(tty->output.bytes + before, "\033[?1003h");
    tty_quit(tty);
}

TEST(a_hangup_ends_the_program_even_while_it_thinks)
{
    Tty *tty = tty_start("--color white --level hard --seconds 1000", 80, 24);
    tty_expect(tty, "Black is thinking");
    close(tty->master);
    tty->master = -1;
    int status = tty_finish(tty);
    assert_true(status == 0 || WTERMSIG(status) == SIGHUP);
    tty_free(tty);
}

TEST(the_board_follows_a_resize_and_a_small_window_says_what_it_needs)
{
    Tty *tty =
        tty_start_shell("LINES=24 COLUMNS=80 exec \"$TENGEN\" --two-players --size 19", 80, 24);
    tty_expect(tty, "A B C D E F G H J K L M N O P Q R S T");
    tty_resize(tty, 50, 12);
    tty_expect(tty, "too small: need 73x22");
    tty_resize(tty, 132, 43);
    tty_expect(tty, "A    B    C");
    tty_click_point(tty, "t1");
    tty_expect(tty, "Black played T1");
    tty_quit(tty);
}

/* Many reports of hovering, and then a click. */
static void add_burst(Text *bytes, bool sgr, int x, int y)
{
    for (int i = 0; i <= 30; i++) {
        int button = i < 30 ? 35 : 0;
        int column = i < 30 ? 10 + i : x + 1;
        if (sgr)
            text_printf(bytes, "\033[<%d;%d;%dM", button, column, y + 1);
        else
            text_printf(bytes, "\033[M%c%c%c", ' ' + button, ' ' + column, ' ' + y + 1);
    }
}

TEST(no_click_is_lost_in_a_burst_under_any_term)
{
    static const char *const terms[] = {"xterm-256color", "screen", "tmux-256color", "linux",
                                        "unheard-of"};
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        setenv("TERM", terms[i], 1);
        /* ncurses leaks when it tries libgpm, and when a name is unknown. */
        Tty *tty =
            tty_start_shell("ASAN_OPTIONS=detect_leaks=0 exec \"$TENGEN\" --two-players", 80, 24);
        Text bytes = {0};
        for (int n = 0; n < 18; n++) {
            int x = 0;
            int y = 0;
            tty_locate(tty, point_at(n % 9, n / 9 * 4), &x, &y);
            add_burst(&bytes, n % 3, x, y);
            text_add(&bytes, "\033[<66;20;5M\033[<2;20;5M\033[<32;20;5M");
        }
        tty_type(tty, bytes.bytes);
        tty_expect(tty, "18  White  J5");
        text_free(&bytes);
        tty_quit(tty);
    }
}

TEST(stones_are_letters_without_utf8_or_without_colour)
{
    static const char *const environments[] = {"LC_ALL=C", "NO_COLOR=1", "TERM=vt100"};
    for (size_t i = 0; i < COUNT_OF(environments); i++) {
        char command[128];
        snprintf(command, sizeof command, "%s exec \"$TENGEN\" --two-players", environments[i]);
        Tty *tty = tty_start_shell(command, 80, 24);
        tty_expect(tty, "Black to play");
        tty_type(tty, ":c3\r:d4\r");
        tty_expect_point(tty, "c3", 'X');
        tty_expect_point(tty, "d4", 'O');
        for (const char *byte = tty->output.bytes; i == 0 && *byte; byte++)
            assert_true((unsigned char)*byte < 0x80);
        if (i > 0)
            assert_lacks(tty->output.bytes, "38;5;");
        tty_quit(tty);
    }
}

TEST(a_paste_is_text_and_escape_closes_a_prompt)
{
    Tty *tty = tty_start("--two-players", 80, 24);
    tty_expect(tty, "Black to play");
    tty_type(tty, "\033[200~rrq\r\033[201~:\033[200~d4\r\033[201~");
    tty_expect(tty, "Point: d4_");
    tty_type(tty, "\033");
    tty_expect_gone(tty, "Point:");
    tty_expect(tty, "Black to play");
    tty_quit(tty);
}

TEST(escape_counts_when_the_terminals_answer_follows_it)
{
    Tty *tty = tty_start("--two-players", 80, 24);
    tty_expect(tty, "Black to play");
    tty_type(tty, ":");
    tty_expect(tty, "Point:");
    tty_type(tty, "\033\033[0n");
    tty_expect_gone(tty, "Point:");
    tty_quit(tty);
}

TEST(wrong_usage_exits_2_and_other_failures_1)
{
    static const struct {
        const char *arguments;
        int status;
        const char *says;
    } cases[] = {
        {"--help", 0, "tengen show FILE"},
        {"gtp --help", 0, "--playouts N"},
        {"--version", 0, "tengen "},
        {"bench --size 5 --playouts 20 --classic", 0, "(20 in "},
        {"--size 9x9 --level 20KYU", 1, "not a terminal"},
        {"--size 20", 2, "--size takes a board size from 5 to 19"},
        {"--level 9p", 2, "30k to 3d"},
        {"--komi 6.3", 2, "half points"},
        {"--playouts 1,000", 2, "whole number"},
        {"--handicap 6", 2, "at most 5 on 9x9"},
        {"--size 6 --handicap 2", 2, "7x7 or more"},
        {"--size", 2, "--size needs a value"},
        {"--wide", 2, "unknown option --wide"},
        {"shwo", 2, "neither a command nor a file"},
        {"show", 2, "needs a file"},
        {"gtp --size 9", 2, "does not apply"},
        {"show missing.sgf", 1, "missing.sgf: No such file"},
        {"missing.sgf", 1, "missing.sgf: No such file"},
        {"show /dev/zero", 1, "larger than the limit of 128 MB"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char command[128];
        const char *output = NULL;
        snprintf(command, sizeof command, "\"$TENGEN\" %s", cases[i].arguments);
        int status = run_shell(command, &output);
        assert_contains(output, cases[i].says);
        assert_int_equal(status, cases[i].status);
    }
}

TEST(bench_warns_of_a_kernel_that_it_cannot_run)
{
    const char *output = NULL;
    const char *command = "TENGEN_KERNEL=abacus \"$TENGEN\" bench --size 5 --playouts 20 --classic";
    assert_int_equal(run_shell(command, &output), 0);
    assert_contains(output, "runs no kernel named abacus");
}

TEST(a_suspended_game_ends_when_it_is_killed)
{
    Tty *tty =
        tty_start_shell("exec bash -c 'set -m; \"$TENGEN\" --two-players; p=$(jobs -p); kill %1;"
                        "while kill -0 $p; do sleep 0.05; done 2>&-; echo gone'",
                        80, 24);
    tty_expect(tty, "Black to play");
    tty_type(tty, "\032");
    tty_expect(tty, "gone");
    assert_restored(tty);
    tty_free(tty);
}

TEST(after_a_stop_from_outside_the_terminal_is_raw_again)
{
    Tty *tty = tty_start_shell(
        "set -m; \"$TENGEN\" --two-players; stty sane; echo away; read line; fg", 80, 24);
    tty_expect(tty, "Black to play");
    assert_int_equal(kill(-tcgetpgrp(tty->master), SIGSTOP), 0);
    tty_expect(tty, "away");
    tty_type(tty, "\n");
    tty_expect_gone(tty, "away");
    tty_type(tty, "p");
    tty_expect(tty, "Black passed");
    tty_quit(tty);
}

TEST(shells_complete_from_the_table_of_options)
{
    const char *output = NULL;
    assert_int_equal(run_shell("\"$TENGEN\" --complete --rules t", &output), 1);
    assert_string_equal(output, "tromp-taylor\t\n");
    assert_int_equal(run_shell("\"$TENGEN\" --complete gtp --level=h", &output), 1);
    assert_string_equal(output, "--level=hard\t\n");
    assert_int_equal(run_shell("\"$TENGEN\" --complete table --f", &output), 1);
    assert_contains(output, "--for\tkeep");
    assert_int_equal(run_shell("\"$TENGEN\" --complete re", &output), 0);
    assert_contains(output, "review\t");
}

TEST(every_shell_completes_a_program_that_is_not_on_the_path)
{
    static const char *const shells[][2] = {
        {"bash --norc", ". ./_c/tengen"},
        {"zsh -f", "fpath=(~/_c $fpath); autoload compinit; compinit -u"},
        {"fish -N", "source _c/tengen.fish"}};
    const char *output = NULL;
    if (run_shell("command -v bash && command -v zsh && command -v fish", &output) != 0)
        skip();
    write_file("record.sgf", "(;)");
    run_shell(
        "mkdir bin; ln -s \"$TENGEN\" bin/tengen; cp -R \"$TEST_DATA/../../src/cli/completion\" _c",
        &output);
    for (size_t i = 0; i < COUNT_OF(shells); i++) {
        Text keys = {0};
        text_printf(&keys, "PATH=/usr/bin:/bin exec %s", shells[i][0]);
        Tty *tty = tty_start_shell(keys.bytes, 100, 24);
        text_cut(&keys, 0);
        text_printf(&keys, "%s; echo rea''dy\n", shells[i][1]);
        tty_type(tty, keys.bytes);
        tty_expect(tty, "ready");
        tty_type(tty, "~/bin/tengen --rules tr\t");
        tty_expect(tty, "--rules tromp-taylor");
        tty_type(tty, "\025tengen show rec\t");
        tty_expect(tty, "show record.sgf");
        assert_lacks(text_string(&tty->output), "nknown command");
        tty_free(tty);
        text_free(&keys);
    }
}

TEST(running_out_of_memory_exits_1)
{
    const char *output = NULL;
    /* A build with sanitizers cannot even start under such a limit. */
    if (run_shell("ulimit -v 100000 && \"$TENGEN\" --version", &output) != 0)
        return;
    run_shell("{ printf '(;'; yes '(;;;;;;;;)' | head -n 500000; echo ')'; } >large.sgf", &output);
    assert_int_equal(run_shell("ulimit -v 100000; \"$TENGEN\" show large.sgf", &output), 1);
    assert_contains(output, "out of memory");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(the_terminal_is_restored_however_the_program_ends),
        home_test(ctrl_z_gives_the_terminal_back_and_fg_takes_it_again),
        home_test(a_hangup_ends_the_program_even_while_it_thinks),
        home_test(the_board_follows_a_resize_and_a_small_window_says_what_it_needs),
        home_test(no_click_is_lost_in_a_burst_under_any_term),
        home_test(stones_are_letters_without_utf8_or_without_colour),
        home_test(a_paste_is_text_and_escape_closes_a_prompt),
        home_test(escape_counts_when_the_terminals_answer_follows_it),
        home_test(wrong_usage_exits_2_and_other_failures_1),
        home_test(bench_warns_of_a_kernel_that_it_cannot_run),
        home_test(a_suspended_game_ends_when_it_is_killed),
        home_test(after_a_stop_from_outside_the_terminal_is_raw_again),
        home_test(shells_complete_from_the_table_of_options),
        home_test(every_shell_completes_a_program_that_is_not_on_the_path),
        home_test(running_out_of_memory_exits_1),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
