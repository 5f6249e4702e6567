/* Two terminals at one table. */
#include "support/tty.h"

#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

static Tty *come(const char *player, const char *arguments)
{
    char command[256];
    snprintf(command, sizeof command, "HOME=$HOME/%s exec \"$TENGEN\" %s", player, arguments);
    return tty_start_shell(command, 80, 24);
}

TEST(a_whole_game_with_talk_a_bell_and_a_watcher)
{
    Tty *ann = come("ann", "table Club --size 7 --color white");
    tty_expect(ann, "Waiting for a second player to run: tengen table club");
    const char *listed = NULL;
    assert_int_equal(run_shell("\"$TENGEN\" table", &listed), 0);
    assert_contains(listed, "is waiting; Black is free");
    Tty *bob = come("bob", "table club");
    tty_expect(bob, "Black to play: your turn");
    Tty *eve = come("eve", "table club");
    tty_expect(eve, "watching");
    tty_expect(ann, "Black to play");
    tty_click_point(ann, "c3");
    tty_expect(ann, "It is Black's turn.");
    assert_lacks(ann->output.bytes, "\a");
    tty_click_point(bob, "d4");
    tty_expect(ann, "Black plays D4.");
    tty_type(ann, "tq is just a letter\r");
    tty_expect(eve, "White: q is just a letter");
    tty_expect(ann, "White: q is just a letter");
    assert_contains(ann->output.bytes, "\a");
    tty_type(ann, "p");
    tty_expect(bob, "White passes.");
    tty_click_text(bob, "p pass");
    tty_click_text(bob, "Then press c");
    tty_click_text(bob, "c accept");
    tty_expect(ann, "Black accepts the count.");
    tty_type(ann, "c");
    tty_expect(bob, "you win!");
    tty_expect(eve, "Game over: Black wins");
    tty_type(ann, "a");
    tty_expect(bob, "White asks for a");
    tty_type(bob, "a");
    tty_expect(ann, "Black to play: your turn");
    tty_quit(ann);
    tty_quit(bob);
    tty_quit(eve);
    assert_contains(read_file("ann/" FINISHED "/*"), "RE[B+41.5]");
    assert_contains(read_file("bob/" FINISHED "/*"), "RE[B+41.5]");
}

TEST(a_killed_player_comes_back_through_the_menu)
{
    Tty *ann = come("ann", "table club");
    tty_expect(ann, "Waiting for White");
    Tty *bob = come("bob", "table club");
    tty_expect(ann, "your turn");
    tty_free(bob);
    tty_type(ann, "\r");
    tty_expect(ann, "Black plays E5.");
    bob = come("bob", "");
    tty_click_text(bob, "People");
    tty_click_text(bob, "move 1; your turn");
    tty_expect(bob, "White to play: your turn");
    tty_type(ann, "u");
    tty_click_text(bob, "y grant");
    tty_expect(ann, "White grants the undo.");
    kill(bob->pid, SIGHUP);
    tty_expect(ann, "(away)");
    tty_free(bob);
    tty_quit(ann);
}

TEST(time_runs_out_at_a_table_and_against_the_computer)
{
    Tty *ann = come("ann", "table club --time 1s");
    tty_expect(ann, "time 0:01");
    Tty *bob = come("bob", "table club");
    tty_click_text(bob, "y yes, play");
    tty_expect(ann, "Black has run out of time. White wins.");
    tty_expect(bob, "you win!");
    tty_quit(ann);
    tty_quit(bob);
    assert_contains(read_file("ann/" FINISHED "/*"), "RE[W+T]");
    Tty *eve = come("eve", "--time 1s+2x1s");
    tty_expect(eve, "Black has run out of time.");
    tty_quit(eve);
    assert_contains(read_file("eve/" DATA_FOLDER "/results"), "9 25k loss");
}

TEST(a_kill_costs_a_shared_study_nothing)
{
    write_file("game.sgf", "(;SZ[9];B[ee];W[cc])");
    Tty *ann = tty_start_shell("HOME=$PWD/ann exec \"$TENGEN\" game.sgf", 80, 24);
    tty_expect(ann, "Move 0");
    tty_type(ann, RIGHT "ytclub\r");
    tty_expect(ann, "Table club. Stones");
    Tty *bob = come("bob", "table club");
    tty_expect(bob, "Move 1 of 2");
    tty_type(ann, ":g7\r'look here\r");
    tty_expect(bob, "look here");
    tty_free(ann);
    tty_expect(bob, "away");
    tty_type(bob, "'where are you?\r");
    tty_expect(bob, ": where are");
    tty_free(bob);

    ann = come("ann", "table club");
    tty_expect(ann, "Move 2 of 2, var. 2/2");
    tty_expect(ann, "You have the stones");
    tty_quit(ann);
    bob = come("bob", "table club");
    tty_expect(bob, "ended");
    tty_quit(bob);
    assert_contains(read_file("ann/" DATA_FOLDER "/studies/*"), "where are you?");
    assert_contains(read_file("bob/" DATA_FOLDER "/studies/*"), "W[gc]C[");
    assert_int_equal(count_files("tables/*"), 0);
}

/* Runs a command under another user id, for which no account need exist. */
static const char *as_user(int user, const char *command)
{
    static char line[1024];
    snprintf(line, sizeof line,
             "mkdir -p %d && chown %d %d && chmod 700 %d && TENGEN=$PWD/tengen HOME=$PWD/%d "
             "exec setpriv --reuid %d --regid %d --clear-groups sh -c '%s'",
             user, user, user, user, user, user, user, command);
    return line;
}

TEST(another_account_can_neither_take_a_seat_nor_forge_a_move)
{
    enum { ANN = 61001, BOB, EVE };
    const char *output = NULL;
    if (!getenv("TENGEN_TEST_USERS"))
        skip();
    assert_int_equal(
        run_shell("cp \"$TENGEN\" tengen && chmod 755 . tengen && mkdir -m 1777 tables", &output),
        0);
    /* Eve comes first, and leaves links to Ann's files where Ann's table would go. */
    assert_int_equal(run_shell(as_user(ANN, "echo private >$HOME/secret"), &output), 0);
    run_shell(as_user(EVE, "ln -s ../61001/secret tables/tengen-table.club.1.a; "
                           "ln -s ../61001/made tables/tengen-table.club.2.b"),
              &output);
    Tty *ann = tty_start_shell(as_user(ANN, "umask 077; exec $TENGEN table club"), 80, 24);
    tty_expect(ann, "Waiting for White");
    Tty *bob = tty_start_shell(as_user(BOB, "umask 000; exec $TENGEN table club"), 80, 24);
    tty_expect(ann, "White  user 61002");
    tty_type(ann, "\r");
    tty_expect(bob, "Black plays E5.");
    tty_quit(bob);

    assert_int_not_equal(run_shell(as_user(EVE, "cd tables; f=tengen-table.club.3.b; "
                                                "echo 9 1 1 resign >>$f || rm -f $f || mv $f x"),
                                   &output),
                         0);
    /* Not even with a copy of Bob's ticket. */
    assert_int_equal(run_shell("cp -r 61002/.local 61003 && chown -R 61003 61003", &output), 0);
    run_shell(as_user(EVE, "printf \"c3\\nresign\\n\" | $TENGEN table club --plain --color white"),
              &output);
    assert_contains(output, "You are watching this game.\nYou are watching this game.\n");

    run_shell(as_user(BOB, "echo resign | $TENGEN table club --plain"), &output);
    tty_expect(ann, "White resigns.");
    tty_quit(ann);
    assert_contains(read_file("61001/" FINISHED "/*"), "PW[user 61002]");
    assert_contains(read_file("61002/" FINISHED "/*"), "RE[B+R]");
    assert_string_equal(read_file("61001/secret"), "private\n");
    assert_int_equal(count_files("61001/made"), 0);
}

TEST(another_account_cannot_teach_in_the_teachers_place)
{
    enum { ANN = 61001, EVE };
    const char *output = NULL;
    if (!getenv("TENGEN_TEST_USERS"))
        skip();
    write_file("game.sgf", "(;SZ[9];B[ee])");
    assert_int_equal(run_shell("cp \"$TENGEN\" tengen && chmod 755 . tengen game.sgf && "
                               "mkdir -m 1777 tables",
                               &output),
                     0);
    Tty *ann = tty_start_shell(as_user(ANN, "umask 000; exec $TENGEN game.sgf"), 80, 24);
    tty_expect(ann, "Move 0");
    tty_type(ann, "ytclub\r");
    tty_expect(ann, "Table club. Stones");
    assert_int_not_equal(run_shell(as_user(EVE, "cd tables; f=tengen-table.club.1.s; "
                                                "echo {} >>$f || rm -f $f || mv $f x"),
                                   &output),
                         0);
    run_shell(
        as_user(EVE, "printf \"hand me\\ndelete\\nsay hello\\n\" | $TENGEN table club --plain"),
        &output);
    assert_contains(output, "Only the teacher hands the stones over.");
    assert_contains(output, "Only whoever has the stones");
    tty_expect(ann, "user 61002: hello");
    tty_expect(ann, "Move 0 of 1");
    tty_quit(ann);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(a_whole_game_with_talk_a_bell_and_a_watcher),
        home_test(a_kill_costs_a_shared_study_nothing),
        home_test(another_account_cannot_teach_in_the_teachers_place),
        home_test(a_killed_player_comes_back_through_the_menu),
        home_test(time_runs_out_at_a_table_and_against_the_computer),
        home_test(another_account_can_neither_take_a_seat_nor_forge_a_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
