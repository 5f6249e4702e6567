/* The study screen, and analysis over GTP in both directions. */
#include "base/base64.h"
#include "support/home.h"
#include "support/tty.h"

#include <signal.h>

static const char record[] = "(;SZ[9]KM[7];B[ee](;W[cc];B[aa])(;W[gc]C[The other way.]))";

TEST(the_editor_works_by_mouse_and_a_hangup_keeps_even_a_half_typed_comment)
{
    Tty *tty = tty_start("edit --size 9 --ascii", 80, 24);
    tty_click_text(tty, "3 white");
    tty_click_point(tty, "c3");
    tty_expect_point(tty, "c3", 'O');
    tty_click_text(tty, "u undo");
    tty_expect_point(tty, "c3", '+');
    tty_click_text(tty, "r redo");
    tty_type(tty, "cone\ttwo");
    tty_expect(tty, "two_");
    kill(tty->pid, SIGHUP);
    tty_finish(tty);
    tty_free(tty);
    assert_contains(read_file(DATA_FOLDER "/recovered/*.sgf"), "AW[cg]");
    assert_contains(read_file(DATA_FOLDER "/recovered/*.sgf"), "C[one\ntwo]");
}

TEST(the_tree_can_be_clicked)
{
    write_file("game.sgf", record);
    Tty *tty = tty_start("game.sgf --ascii", 80, 24);
    tty_click_text(tty, "W-B");
    tty_expect(tty, "Move 2 of 3, var. 1/2");
    tty_quit(tty);
}

TEST(a_pasted_record_opens_and_is_copied_through_the_terminal)
{
    Tty *tty = tty_start("", 80, 24);
    tty_expect(tty, "Learn");
    tty_type(tty, "\033[200~quit\033[201~");
    tty_expect(tty, "not an SGF record");
    tty_type(tty, "\033[200~(;SZ[9]\r\t;B[ee]C[q])\033[201~" END "y");
    tty_expect(tty, "Move 1 of 1");
    tty_click_text(tty, "y copy SGF");
    tty_expect(tty, "on the clipboard");
    tty_type(tty, "b");
    tty_expect(tty, "Black played E5");
    const char *request = strstr(tty->output.bytes, "\033]52;c;");
    assert_non_null(request);
    request += strlen("\033]52;c;");
    Text copied = {0};
    base64_add_decoded(&copied, request, strcspn(request, "\a"));
    assert_contains(copied.bytes, ";B[ee]C[q])");
    text_free(&copied);
    tty_quit(tty);
}

TEST(the_line_mode_opens_a_pasted_record_even_if_it_stops_short)
{
    const char *output = NULL;
    write_file("typed", "(;SZ[9]PB[Ann];B[ee]C[quit)\n\nquit]\n;W[cc])\nlast\n(;SZ[5]\n;B[aa]\n");
    assert_int_equal(run_shell("\"$TENGEN\" --plain <typed", &output), 0);
    assert_contains(output, "Move 2 of 2. White plays C7.");
    assert_contains(output, "5x5");
}

TEST(a_rectangle_is_marked_by_mouse_and_a_move_that_was_found_is_clicked)
{
    write_file("game.sgf", "(;SZ[9]AB[cc]AW[gg]PL[W])");
    write_file("library/1.sgf", "(;SZ[9];B[gg];W[ff])(;SZ[9];B[ee];W[gc])");
    write_file(SETTINGS_FILE, "library = ~/library\n");
    Tty *tty = tty_start("game.sgf --ascii", 80, 24);
    tty_click_text(tty, "* search");
    tty_expect(tty, "0 games of 2");
    tty_click_text(tty, "] area");
    tty_click_point(tty, "a9");
    tty_click_point(tty, "d6");
    tty_expect(tty, "Search: A6 to D9");
    tty_click_text(tty, "a D6");
    tty_expect(tty, "White played D6");
    tty_type(tty, "L");
    tty_expect(tty, "1.sgf");
    tty_type(tty, "\r");
    tty_expect(tty, "Move 2 of 2");
    tty_quit(tty);
}

TEST(another_engine_analyses_on_the_screen)
{
    write_file("game.sgf", record);
    Tty *tty = tty_start("game.sgf --engine '\"$TENGEN\" gtp'", 80, 24);
    tty_expect(tty, "Move 0");
    tty_type(tty, "a");
    tty_expect(tty, "visits");
    tty_type(tty, END);
    tty_expect(tty, "White    lead");
    tty_type(tty, "i");
    tty_expect(tty, "The line after White");
    tty_quit(tty);
}

static const char *review_with(const char *script, int status)
{
    const char *output = NULL;
    write_file("game.sgf", record);
    write_file("engine", script);
    assert_int_equal(run_shell("\"$TENGEN\" review game.sgf --engine 'sh engine'", &output),
                     status);
    return output;
}

TEST(an_engine_that_cannot_analyse_or_dies_is_named_as_the_cause)
{
    assert_contains(review_with("while read l; do printf '= false\\n\\n'; done", 1),
                    "neither kata-analyze nor lz-analyze");
    assert_contains(review_with("echo no weights >&2; exit 3", 1), "no weights");
}

TEST(an_engine_with_only_lz_analyze_reviews_by_the_chance)
{
    assert_contains(review_with("while read c a rest; do case $c in\n"
                                "known_command) [ $a = lz-analyze ] && r=true || r=false\n"
                                "  printf '= %s\\n\\n' $r;;\n"
                                "lz-analyze) printf '=\\ninfo move H8 visits 9 winrate 9000 "
                                "order 0 pv H8 info move H7\\n\\n';;\n"
                                "*) printf '=\\n\\n';; esac; done",
                                0),
                    "A9 loses 40.0% of the chance; better is H8.");
}

TEST(an_analysis_streams_until_the_next_command)
{
    Tty *tty = tty_start("gtp", 200, 24);
    tty_type(tty, "boardsize 5\n7 lz-analyze b 5 maxmoves 1\n");
    tty_expect(tty, "info move C3 visits");
    tty_type(tty, "8 kata-genmove_analyze b maxmoves 1 ownership true\n");
    tty_expect(tty, "play C3");
    assert_contains(tty->output.bytes, "=7\r\ninfo");
    assert_contains(tty->output.bytes, "\r\n\r\n=8\r\ninfo move C3 visits");
    assert_contains(tty->output.bytes, " scoreLead ");
    assert_contains(tty->output.bytes, " ownership ");
    tty_free(tty);
}

TEST(solve_prints_the_move_first)
{
    const char *output = NULL;
    write_file("p.sgf", "(;AW[ar][br][cr][dr][ds]AB[aq][bq][cq][dq][eq][er][es])");
    assert_int_equal(run_shell("\"$TENGEN\" solve p.sgf --seconds 2", &output), 0);
    assert_contains(output, "Black plays B1, to kill");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(the_editor_works_by_mouse_and_a_hangup_keeps_even_a_half_typed_comment),
        home_test(the_tree_can_be_clicked),
        home_test(a_pasted_record_opens_and_is_copied_through_the_terminal),
        home_test(the_line_mode_opens_a_pasted_record_even_if_it_stops_short),
        home_test(a_rectangle_is_marked_by_mouse_and_a_move_that_was_found_is_clicked),
        home_test(another_engine_analyses_on_the_screen),
        home_test(an_engine_that_cannot_analyse_or_dies_is_named_as_the_cause),
        home_test(an_engine_with_only_lz_analyze_reviews_by_the_chance),
        home_test(an_analysis_streams_until_the_next_command),
        home_test(solve_prints_the_move_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
