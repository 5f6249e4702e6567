/* The line mode. */
#include "support/tty.h"

#include <signal.h>
#include <sys/wait.h>

/* `lines` is a format for the shell's printf. */
static const char *converse(const char *arguments, const char *lines)
{
    char command[4096];
    const char *output = NULL;
    snprintf(command, sizeof command, "printf '%s' | \"$TENGEN\" --plain %s", lines, arguments);
    assert_int_equal(run_shell(command, &output), 0);
    for (const char *byte = output; *byte; byte++)
        assert_true(*byte == '\n' || (unsigned char)*byte >= ' ');
    return output;
}

TEST(moves_captures_and_refusals_are_sentences)
{
    const char *said =
        converse("--two-players", "a1\\nA2\\r\\nb1\\r b 2 \\ne5\\ne5\\nc1\\nz9\\nfly\\n");
    assert_contains(said, "Black plays A1.\n");
    assert_contains(said, "The black chain at A1 is in atari; its last liberty is C1.\n");
    assert_contains(said, "White plays C1 and captures two stones.\n");
    assert_contains(said, "E5 is");
    assert_contains(said, "\"z9\" is not a point: use A1 to J9, with no column I.\n");
    assert_contains(said, "\"fly\" is neither a point nor a command.");
}

TEST(a_point_a_chain_and_a_row_are_described)
{
    const char *said =
        converse("--two-players",
                 "a1\\na2\\nb1\\nlook a1\\nchain b1\\nrow 1\\ncolumn a\\nrow 10\\nboard\\n");
    assert_contains(said, "A1 is a black stone, in a chain of two stones with two liberties. "
                          "Above: white. Right: black. Below: the edge. Left: the edge.\n");
    assert_contains(said,
                    "A black chain of two stones: A1 and B1. It has two liberties: C1 and B2.\n");
    assert_contains(said, "Row 1: Black at A1 and B1.\nColumn A: Black at A1. White at A2.\n");
    assert_contains(said, "The rows are 1 to 9.\n");
    assert_contains(said, " 1 X X . . . . . . . 1\n");
}

TEST(a_game_goes_through_dead_stones_to_the_count)
{
    const char *said =
        converse("--two-players --size 5 --komi 0.5",
                 "c1\\nd1\\nc2\\nd2\\nc3\\nd3\\nc4\\nd4\\nc5\\nd5\\npass\\na3\\npass\\n"
                 "pass\\nalive d3\\nalive c3\\nalive a3\\ndead a3\\ncount\\ne1\\n");
    assert_contains(said, "Dead stones: White at A3.\nAs marked, Black has 15 and White 10.5");
    assert_contains(said, "Black wins by 4.5.");
    assert_contains(said, "The game is over.");
    assert_contains(read_file(FINISHED "/*"), "RE[B+4.5]");
}

TEST(the_computer_answers_each_line_before_the_next_is_read)
{
    const char *output = NULL;
    assert_int_equal(run_shell("printf 'e5\\nundo\\nquit\\nleft over\\n' | "
                               "{ TERM=dumb \"$TENGEN\" --level 30k; cat; }",
                               &output),
                     0);
    assert_contains(output, "Black plays E5.\nWhite plays ");
    assert_contains(output, "Black to play.\nTook back two moves.\n");
    assert_contains(output, "Goodbye.\nleft over\n");
}

TEST(an_unfinished_game_is_offered_and_resigned)
{
    converse("--size 13", "k10");
    const char *said = converse("", "continue\\nresign\\n");
    assert_contains(said, "You have an unfinished game at move 2.");
    assert_contains(said, "Black at K10.");
    assert_contains(said, "Black resigns.");
    assert_int_equal(count_files(UNFINISHED "/*"), 0);
}

TEST(what_is_typed_stays_text_and_a_long_line_is_refused)
{
    const char *said = converse("", "\\033[2J\\n%02000d\\nlook \\007\\ne5\\n");
    assert_contains(said, "\"?[2J\" is neither");
    assert_contains(said, "longer than 1024 bytes");
    assert_contains(said, "Black plays E5.");
}

TEST(the_clock_runs_out_while_it_waits)
{
    Tty *tty = tty_start("--plain --time 1s", 80, 24);
    tty_expect(tty, "Black has run out of time. White wins.");
    tty_type(tty, "quit\n");
    assert_int_equal(tty_finish(tty), 0);
    assert_lacks(tty->output.bytes, "\033");
    tty_free(tty);
}

TEST(it_plays_at_a_table_against_a_screen)
{
    Tty *lines = tty_start("table club --plain", 80, 24);
    tty_expect(lines, "Waiting for a second player.");
    Tty *screen = tty_start("table club", 80, 24);
    tty_expect(lines, "Black to play: your turn.");
    tty_type(lines, "e5\nsay hello\n");
    tty_expect(screen, "Black: hello");
    tty_type(screen, ":c3\ru");
    tty_expect(lines, "White plays C3.");
    tty_expect(lines, "Type yes to grant the undo, or no.");
    tty_type(lines, "yes\nresign\n");
    tty_expect(screen, "you win!");
    tty_quit(screen);
    tty_free(lines);
}

TEST(a_saved_games_command_is_shown_and_needs_a_yes)
{
    write_file(UNFINISHED "/20261226-120000-000a1b2c.sgf", read_sample("saved-with-command.sgf"));
    assert_contains(converse("", "continue\\n\\npass\\nno\\n"), "\ntouch RAN\n");
    assert_int_equal(count_files("RAN"), 0);
    converse("", "continue\\nyes\\n");
    assert_int_equal(count_files("RAN"), 1);
}

TEST(a_game_that_cannot_be_saved_gives_status_1)
{
    const char *output = NULL;
    write_file(".local", "a file where the folder should be");
    assert_int_equal(run_shell("echo e5 | \"$TENGEN\" --plain --two-players", &output), 1);
    assert_contains(output, "tengen: the game was not saved");
}

TEST(a_hangup_gets_up_from_the_table)
{
    Tty *tty = tty_start("table club --plain", 80, 24);
    tty_expect(tty, "Waiting for a second player.");
    kill(tty->pid, SIGHUP);
    int status = tty_finish(tty);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGHUP);
    assert_contains(read_file("tables/*.a"), " leave ");
    tty_free(tty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(moves_captures_and_refusals_are_sentences),
        home_test(a_point_a_chain_and_a_row_are_described),
        home_test(a_game_goes_through_dead_stones_to_the_count),
        home_test(the_computer_answers_each_line_before_the_next_is_read),
        home_test(an_unfinished_game_is_offered_and_resigned),
        home_test(what_is_typed_stays_text_and_a_long_line_is_refused),
        home_test(the_clock_runs_out_while_it_waits),
        home_test(it_plays_at_a_table_against_a_screen),
        home_test(a_saved_games_command_is_shown_and_needs_a_yes),
        home_test(a_game_that_cannot_be_saved_gives_status_1),
        home_test(a_hangup_gets_up_from_the_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
