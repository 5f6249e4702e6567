/* tengen find, from the shell. */
#include "support/home.h"
#include "support/packing.h"
#include "support/tty.h"

static const char *output;

TEST(it_counts_the_games_of_files_folders_and_archives)
{
    write_file("pattern.sgf", "(;SZ[9]VW[aa:dd]AB[cc])");
    write_file("club/a.sgf", "(;SZ[9]PB[Ann\x1b[2J]RE[B+R];B[gg];W[gf])");
    write_compressed("more.sgf.xz", "(;SZ[9]DT[2020-01-02];B[cg])(;SZ[9];B[ee])");
    assert_int_equal(run_shell("$TENGEN find pattern.sgf club more.sgf.xz", &output), 0);
    assert_contains(output,
                    "2 games of 3; Black won 1 of 1.\nPlayed next:\n  White D7: 1 game, 50%");
    assert_contains(output, "\nGames:\n  club/a.sgf, move 1, Black Ann");
    assert_contains(output, "\n  more.sgf.xz #1, move 1, 2020-01-02\n");
    assert_lacks(output, "\x1b");
    assert_int_equal(run_shell("$TENGEN find pattern.sgf club more.sgf.xz --dates 2021..", &output),
                     0);
    assert_string_equal(output, "0 games of 3.\n");
}

TEST(what_is_wrong_is_named)
{
    write_file("pattern.sgf", "(;SZ[9];B[cc])");
    write_file("notes.sgf", "words");
    assert_int_equal(run_shell("$TENGEN find pattern.sgf", &output), 2);
    assert_contains(output, "the files or folders to search");
    write_file(FINISHED "/own.sgf", "(;SZ[9];B[cc])");
    assert_int_equal(run_shell("$TENGEN find pattern.sgf", &output), 0);
    assert_contains(output, "1 game of 1");
    assert_int_equal(run_shell("$TENGEN find pattern.sgf --mine --others", &output), 2);
    assert_int_equal(run_shell("$TENGEN find pattern.sgf . --ranks strong", &output), 2);
    assert_contains(output, "--ranks takes a rank or a range");
    assert_int_equal(run_shell("$TENGEN find pattern.sgf notes.sgf", &output), 1);
    assert_contains(output, "notes.sgf: line 1: not an SGF record");
    assert_int_equal(run_shell("$TENGEN find pattern.sgf nowhere pattern.sgf", &output), 1);
    assert_contains(output, "nowhere: No such file");
    assert_contains(output, "1 game of 1.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(it_counts_the_games_of_files_folders_and_archives),
        home_test(what_is_wrong_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
