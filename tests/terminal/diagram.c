/* tengen diagram, from the shell. */
#include "support/tty.h"

#define DIAGRAM "$TENGEN diagram game.sgf "
#define KO "(;SZ[5]AB[ba][ab][bc]AW[ca][db][cc][bb];B[cb];W[ee];B[];W[bb];B[de];W[ed];B[cb])"

static const char *output;

TEST(a_sequence_is_numbered_and_what_the_board_cannot_show_is_noted)
{
    write_file("game.sgf", KO);
    assert_int_equal(run_shell(DIAGRAM "--moves 1-", &output), 0);
    assert_string_equal(output, "$$Bc5 Moves 1 to 7. 3 passes, 4 at B4, 7 at 1\n"
                                "$$ +-----------+\n"
                                "$$ | . X O . . |\n"
                                "$$ | X O 1 O . |\n"
                                "$$ | . X O . . |\n"
                                "$$ | . . . . 6 |\n"
                                "$$ | . . . 5 2 |\n"
                                "$$ +-----------+\n");
    assert_int_equal(run_shell(DIAGRAM "--moves 4-5 --crop a5-c4", &output), 0);
    assert_string_equal(output, "$$Wc5m4 Moves 4 to 5. 5 elsewhere\n"
                                "$$ +------\n"
                                "$$ | . X O\n"
                                "$$ | X 1 X\n");
}

TEST(text_starts_another_diagram_after_ten_moves_or_two_of_one_colour)
{
    write_file("game.sgf",
               "(;SZ[9];B[aa];W[ai];B[ba];W[bi];B[ca];W[ci];B[da];W[di];B[ea];W[ei];B[fa];B[ga])");
    assert_int_equal(run_shell(DIAGRAM "--moves 1- | grep -E '^..[BW]|0'", &output), 0);
    assert_string_equal(
        output,
        "$$Bc9 Moves 1 to 10\n$$ | 2 4 6 8 0 . . . . |\n$$Bc9m11 Move 11\n$$Bc9m12 Move 12\n");
}

TEST(marks_and_labels_are_kept_and_words_stay_text)
{
    write_file("game.sgf",
               "(;SZ[9]PB[<script>]VW[aa:cb]AB[aa]AW[ba]TR[aa]SQ[ba]CR[ca]LB[ab:a][bb:<b>]"
               "C[x & <img>](;B[cb]C[Good.])(;B[ab]C[Bad.]))");
    assert_int_equal(run_shell(DIAGRAM "--move 0", &output), 0);
    assert_string_equal(output, "$$Bc9 ?b? at B8\n$$ +------\n$$ | Y @ C\n$$ | a . .\n");
    assert_int_equal(run_shell("$TENGEN show game.sgf --move 0", &output), 0);
    assert_contains(output,
                    "Marks: a at A8, <b> at B8, triangle at A9, square at B9, circle at C9.");
    assert_int_equal(run_shell(DIAGRAM "--move 0 -o one.svg && " DIAGRAM "-o all.html", &output),
                     0);
    assert_contains(read_file("one.svg"), ">&#60;b&#62;</text>");
    const char *page = read_file("all.html");
    assert_contains(page, "<h1>Black &#60;script&#62; against White</h1>");
    assert_contains(page, "<b>Figure 1.</b> <p>x &#38; &#60;img&#62;</p>");
    assert_contains(page, "<b>Figure 2.</b> Move 1<p>Good.</p>");
    assert_contains(page, "<b>Variation 1, instead of move 1.</b> Move 1<p>Bad.</p>");
}

TEST(what_is_wrong_is_named_and_no_file_is_lost)
{
    static const struct {
        const char *command;
        int status;
        const char *words;
    } cases[] = {{DIAGRAM "--moves 5-2", 2, "--moves takes"},
                 {DIAGRAM "--moves 2-9", 1, "there is no move 9"},
                 {DIAGRAM "--moves 8-", 1, "there is no move 8"},
                 {DIAGRAM "--crop A1-T19", 2, "--crop takes"},
                 {DIAGRAM "-o game.sgf --force", 2, ".svg, .html or .txt"},
                 {DIAGRAM "-o old.txt", 1, "already exists"}};
    write_file("game.sgf", KO);
    write_file("old.txt", "mine");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(run_shell(cases[i].command, &output), cases[i].status);
        assert_contains(output, cases[i].words);
    }
    assert_string_equal(read_file("old.txt"), "mine");
    assert_int_equal(run_shell(DIAGRAM "-o old.txt --force", &output), 0);
    assert_contains(read_file("old.txt"), "$$Wc5\n");
}

TEST(a_review_becomes_a_page_and_a_collection_gives_its_chosen_game)
{
    write_file("one.sgf", "(;SZ[9]KM[7];B[ee];W[eg];B[aa];W[ec])");
    write_file("two.sgf", "(;SZ[9];B[ee])(;SZ[5];B[cc])");
    assert_int_equal(run_shell("\"$TENGEN\" review one.sgf -o one.html", &output), 0);
    assert_contains(read_file("one.html"), "Black A9 loses");
    assert_int_equal(run_shell("\"$TENGEN\" review two.sgf -o two.html", &output), 1);
    assert_contains(output, "a page holds one game");
    assert_int_equal(run_shell("\"$TENGEN\" diagram two.sgf --game 2", &output), 0);
    assert_contains(output, "$$ | . . X . . |");
    assert_int_equal(run_shell("\"$TENGEN\" diagram one.sgf -o two.sgf/one.svg", &output), 1);
    assert_contains(output, "is not in a folder");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(a_review_becomes_a_page_and_a_collection_gives_its_chosen_game),
        home_test(a_sequence_is_numbered_and_what_the_board_cannot_show_is_noted),
        home_test(text_starts_another_diagram_after_ten_moves_or_two_of_one_colour),
        home_test(marks_and_labels_are_kept_and_words_stay_text),
        home_test(what_is_wrong_is_named_and_no_file_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
