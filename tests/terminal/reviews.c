/* tengen review over many games, and tengen progress, from the shell and on the screen. */
#include "support/tty.h"

#define REVIEW "$TENGEN review --seconds 0.3 "

static const char *output;

static void write_games(void)
{
    static const char moves[] =
        ";B[ee];W[ec];B[aa];W[eg];B[ii];W[ce];B[ai];W[ge];B[ia];W[cc];B[ab];W[gg];B[ba]";
    Text sgf = {0};
    for (int i = 0; i < 2; i++)
        text_printf(&sgf, "(;SZ[9]DT[2026-0%d-01]PB[Ann]PW[Bob]%s;W[%cd])\n", i + 1, moves,
                    'c' + i);
    write_file("games/two.sgf", sgf.bytes);
    text_cut(&sgf, 0);
    text_printf(&sgf, "(;SZ[9]PB[ ann ]PW[Carl]%s)", moves);
    write_file("games/inner/third.sgf", sgf.bytes);
    write_file("games/others.sgf", "(;SZ[9]PB[Bob]PW[Carl];B[ee])");
    write_file("games/notes.txt", "no record");
    text_free(&sgf);
}

TEST(a_folder_is_reviewed_for_one_player_who_is_then_remembered)
{
    write_games();
    assert_int_equal(run_shell(REVIEW "games --player Ann", &output), 0);
    assert_contains(output, "games/two.sgf, game 2:\nBlack's main lessons:\nMove ");
    assert_contains(output, "games/inner/third.sgf:\n");
    assert_contains(output, "Ann played in 3 of the 4 games");
    assert_lacks(output, "White's main");
    assert_contains(read_file(SETTINGS_FILE), "players = \"Ann\"");
    assert_int_equal(run_shell("$TENGEN progress", &output), 0);
    assert_contains(output, "From 3 reviewed games.");
    assert_contains(output, "Opening, 9x9: ");
    assert_int_equal(run_shell("$TENGEN progress --player Bob", &output), 0);
    assert_contains(output, "No game of Bob's has been reviewed.");

    Tty *tty = tty_start("", 80, 24);
    tty_expect(tty, "Progress");
    tty_type(tty, "i");
    tty_click_text(tty, "Opening, 9x9");
    tty_expect(tty, "Black against Bob, move");
    tty_type(tty, "\r");
    tty_expect(tty, "what if");
    tty_quit(tty);
}

TEST(a_player_who_is_in_no_game_is_an_error)
{
    write_games();
    assert_int_equal(run_shell(REVIEW "games --player Dora", &output), 1);
    assert_string_equal(output, "tengen: Dora is not a player of any of those games\n");
    assert_int_equal(count_files(SETTINGS_FILE), 0);
    assert_int_equal(run_shell("mkdir empty; " REVIEW "empty", &output), 1);
    assert_contains(output, "holds no records");
    assert_int_equal(run_shell(REVIEW "games/two.sgf --player Ann --color white", &output), 1);
    assert_contains(output, "Ann never has White there");
    assert_int_equal(run_shell(REVIEW "games -o nowhere/all.sgf", &output), 1);
    assert_string_equal(output, "tengen: nowhere/all.sgf: No such file or directory\n");
}

TEST(a_name_may_hold_a_comma_and_another_name_is_not_taken_for_the_same_person)
{
    write_file("game.sgf",
               "(;SZ[9]PB[Lee, Ann]PW[Bob];B[ee];W[ec];B[aa];W[eg];B[ii];W[ce];B[ai];W[ge])");
    assert_int_equal(run_shell(REVIEW "game.sgf --player 'Lee, Ann'; $TENGEN progress", &output),
                     0);
    assert_contains(output, "From 1 reviewed game.");
    assert_int_equal(run_shell(REVIEW "game.sgf --player Bob", &output), 0);
    assert_contains(output, "the settings say that you are Lee Ann");
}

TEST(many_games_are_written_as_one_collection_and_read_back)
{
    write_games();
    assert_int_equal(run_shell(REVIEW "games/two.sgf games/inner -o all.sgf >first", &output), 0);
    /* A review that is read back needs no time, and so says the same with less. */
    assert_int_equal(
        run_shell("rm -r .local; $TENGEN review --seconds 0.05 all.sgf >second; "
                  "grep -c 'game .:$' second; grep -v ':$' first >a; grep -v ':$' second | cmp - a",
                  &output),
        0);
    assert_string_equal(output, "3\n");
}

TEST(the_output_never_takes_the_place_of_one_of_several_inputs)
{
    write_games();
    assert_int_equal(run_shell(REVIEW "games -o games/two.sgf --force --player ann", &output), 1);
    assert_contains(output, "is among the files to review");
    assert_lacks(read_file("games/two.sgf"), "loses");
}

TEST(a_bad_file_does_not_stop_the_others)
{
    write_games();
    assert_int_equal(run_shell(REVIEW "games/notes.txt games/inner", &output), 1);
    assert_contains(output, "tengen: games/notes.txt");
    assert_contains(output, "Black's main lessons");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(a_folder_is_reviewed_for_one_player_who_is_then_remembered),
        home_test(a_player_who_is_in_no_game_is_an_error),
        home_test(a_name_may_hold_a_comma_and_another_name_is_not_taken_for_the_same_person),
        home_test(many_games_are_written_as_one_collection_and_read_back),
        home_test(the_output_never_takes_the_place_of_one_of_several_inputs),
        home_test(a_bad_file_does_not_stop_the_others),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
