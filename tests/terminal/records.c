/* Saved games and records, through the real program. */
#include "support/tty.h"

#include "base/rng.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static int last_move_shown(const Tty *tty)
{
    int last = 0;
    for (int number = 1; number < 200; number++) {
        char entry[32];
        snprintf(entry, sizeof entry, "%3d  %s  ", number, number % 2 ? "Black" : "White");
        last = strstr(text_string(&tty->text), entry) ? number : last;
    }
    return last;
}

TEST(every_move_that_was_shown_survives_a_kill_at_any_moment)
{
    Rng rng = {1};
    Tty *tty = tty_start("--two-players --size 19 --rules japanese", 80, 24);
    tty_expect(tty, "Black to play");
    tty_type(tty, ":a1\r");
    tty_expect(tty, "White to play");
    for (int round = 0, played = 1; round < 20; round++) {
        for (int i = played; i < played + 6; i++) {
            char keys[16];
            snprintf(keys, sizeof keys, ":%s\r", point_name(point_at(i % 19, i / 19 * 2)).text);
            tty_type(tty, keys);
            usleep((useconds_t)rng_below(&rng, 1500));
        }
        kill(tty->pid, round % 4 ? SIGKILL : SIGHUP);
        tty_finish(tty);
        int shown = last_move_shown(tty);
        tty_free(tty);

        tty = tty_start("", 80, 24);
        tty_expect(tty, "▸ Continue");
        tty_type(tty, "\r");
        tty_expect(tty, "19x19  Japanese rules");
        tty_expect(tty, "Tab more");
        int kept = last_move_shown(tty);
        assert_in_range(kept, shown > played ? shown : played, played + 6);
        char entry[32];
        snprintf(entry, sizeof entry, "played %s.",
                 point_name(point_at((kept - 1) % 19, (kept - 1) / 19 * 2)).text);
        tty_expect(tty, entry);
        played = kept;
    }
    assert_int_equal(count_files(UNFINISHED "/*"), 1);
    tty_quit(tty);
}

TEST(continue_brings_back_a_count_in_progress)
{
    write_file(UNFINISHED "/game.sgf", read_sample("format-1/counting.sgf"));
    for (int round = 0; round < 2; round++) {
        Tty *tty = tty_start("--ascii", 80, 24);
        tty_click_text(tty, "Continue");
        tty_expect(tty, "Black  Computer 15k");
        tty_expect_point(tty, "b6", round ? 'O' : 'o');
        tty_click_point(tty, "b6");
        tty_expect_point(tty, "b6", round ? 'o' : 'O');
        tty_free(tty);
    }
}

TEST(a_game_that_cannot_be_saved_says_so_and_is_saved_later)
{
    write_file(".local", "a file where the folder should be");
    Tty *tty = tty_start("--two-players", 80, 24);
    tty_expect(tty, "Black to play");
    tty_type(tty, ":c3\r");
    tty_expect(tty, "The game is not being saved");
    tty_type(tty, ":d4\rq");
    tty_expect(tty, "Press q again");
    tty_type(tty, "aa:e5\r");
    tty_expect(tty, "Black played E5|not being saved");
    assert_int_equal(unlink(".local"), 0);
    tty_expect(tty, "saved again");
    assert_int_equal(count_files(UNFINISHED "/*"), 2);
    tty_quit(tty);
}

TEST(the_list_continues_replays_exports_and_deletes)
{
    write_file(UNFINISHED "/a.sgf", read_sample("format-1/counting.sgf"));
    write_file(FINISHED "/c.sgf", read_sample("format-1/finished.sgf"));
    write_file(FINISHED "/b.sgf", "rubbish");
    write_file("out.sgf", "precious");
    Tty *tty = tty_start("", 80, 24);
    tty_click_text(tty, "Study");
    tty_click_text(tty, "Saved games");
    tty_expect(tty, "2026-12-01   7x7   Computer 15k     unfinished");
    tty_expect(tty, "unreadable: b.sgf");
    tty_type(tty, "jwout.sgf\r");
    tty_expect(tty, "out.sgf already exists");
    tty_type(tty, "n\r");
    tty_expect(tty, "Move 0 of");
    assert_string_equal(read_file("out.sgf"), "precious");
    tty_type(tty, "bwout.sgf\ry");
    tty_expect(tty, "Saved as out.sgf");
    assert_contains(read_file("out.sgf"), "RE[W+0.5]");
    assert_lacks(read_file("out.sgf"), "TGV");
    tty_type(tty, "xx");
    tty_expect(tty, "Deleted.");
    assert_int_equal(count_files(FINISHED "/*"), 1);
    tty_type(tty, "k\r");
    tty_expect(tty, "Counting");
    tty_quit(tty);
}

static const char commented[] =
    "(;SZ[9]PB[Ann\033\\]0;x\007]PW[李昌鎬]ZZ[kept];B[ee]C[Tengen!\033[2J]TR[ee]"
    "(;W[cc];B[gg])(;W[gc]C[The other way.];B[cg]))(;SZ[5];B[cc])";

TEST(the_viewer_walks_variations_tries_moves_and_plays_on)
{
    write_file("game.sgf", commented);
    Tty *tty = tty_start("game.sgf", 80, 24);
    tty_expect(tty, "game.sgf  1 of 2");
    tty_type(tty, "\r");
    tty_expect(tty, "Black  Ann?]0;x?");
    tty_expect(tty, "李昌鎬");
    tty_type(tty, RIGHT);
    tty_expect(tty, "Tengen!?[2J");
    tty_expect(tty, "▝▝▀▘▘"); /* the foot of a stone with a triangle */
    tty_expect(tty, "2 variations follow");
    tty_type(tty, RIGHT DOWN);
    tty_expect(tty, "The other way.");
    tty_type(tty, "g0\r" END);
    tty_expect(tty, "Black played C3. End of the record.");
    tty_click_point(tty, "a1");
    tty_expect(tty, "White played A1. Trying moves");
    tty_type(tty, "bwcopy.sgf\r");
    tty_expect(tty, "Saved as copy.sgf");
    assert_contains(read_file("copy.sgf"), ";B[cg];W[ai]");
    assert_contains(read_file("copy.sgf"), "ZZ[kept]");
    tty_type(tty, "x");
    tty_expect(tty, "Game 2 of 2");
    tty_type(tty, "lf:b2\r");
    tty_expect(tty, "3  Black");
    tty_type(tty, "uu");
    tty_expect(tty, "nothing to undo");
    assert_lacks(tty->output.bytes, "\007");
    assert_string_equal(read_file("game.sgf"), commented);
    tty_quit(tty);
}

TEST(show_and_score_print_plain_text)
{
    const char *output = NULL;
    assert_int_equal(run_shell("echo '(;SZ[9]HA[2]AB[cc][gg])' | \"$TENGEN\" show -", &output), 0);
    assert_contains(output, ", handicap 2\n");
    write_file("game.sgf", commented);
    assert_int_equal(run_shell("\"$TENGEN\" show - --move 1 <game.sgf", &output), 0);
    assert_contains(output, " 5 . . . . X . . . . 5\n");
    assert_contains(output, "Move 1: Black E5. White to play.");
    assert_lacks(output, "handicap");
    assert_lacks(output, "\033");
    assert_int_equal(run_shell("\"$TENGEN\" show game.sgf --move 9", &output), 1);
    assert_contains(output, "the game has 3 moves");

    write_file("game.sgf", read_sample("format-1/finished.sgf"));
    assert_int_equal(run_shell("\"$TENGEN\" score game.sgf --rules chinese", &output), 0);
    assert_contains(output,
                    "Dead: A1\nBlack 15 vs White 16.5 (incl. 6.5 komi). White wins by 1.5.\n");
}

TEST(quitting_with_an_unsaved_game_gives_status_1)
{
    write_file(".local", "a file where the folder should be");
    Tty *tty = tty_start("--two-players", 80, 24);
    tty_expect(tty, "Black to play");
    tty_type(tty, ":c3\rqq");
    int status = tty_finish(tty);
    assert_true(WIFEXITED(status) && WEXITSTATUS(status) == 1);
    assert_contains(tty->output.bytes, "the game was not saved");
    tty_free(tty);
}

TEST(a_saved_games_command_must_be_seen_to_its_end_before_it_runs)
{
    char sgf[1024];
    snprintf(sgf, sizeof sgf, "(;SZ[9]TGV[1]TGY[B]TGE[true %0400d; touch RAN];B[ee])", 0);
    write_file(UNFINISHED "/20261226-120000-000a1b2c.sgf", sgf);
    Tty *tty = tty_start("", 40, 20);
    tty_expect(tty, "Continue");
    tty_type(tty, "\r\r");
    tty_expect(tty, "There is more below");
    tty_type(tty, "y");
    tty_expect(tty, "RAN");
    tty_type(tty, "n");
    tty_expect(tty, "The engine was not started");
    assert_int_equal(count_files("RAN"), 0);
    tty_type(tty, "e");
    tty_expect(tty, "There is more below");
    tty_type(tty, "y");
    tty_click_text(tty, "Press y to run it");
    tty_click_text(tty, "y yes, run it");
    tty_expect(tty, "The engine has failed");
    assert_int_equal(count_files("RAN"), 1);
    tty_quit(tty);
}

TEST(the_viewer_asks_before_tried_moves_are_lost)
{
    write_file("game.sgf", "(;SZ[9];B[ee])");
    Tty *tty = tty_start("game.sgf", 80, 24);
    tty_expect(tty, "Move 0 of 1");
    tty_type(tty, ":c3\rq");
    tty_expect(tty, "not saved. Press q again");
    tty_type(tty, "bb");
    tty_expect(tty, "not saved. Press b again");
    tty_click_text(tty, "b leave");
    tty_expect(tty, "▸ Learn to play");
    tty_quit(tty);
}

TEST(an_edit_that_was_shown_survives_a_kill)
{
    const char *output = NULL;
    write_file("game.sgf", "(;SZ[9];B[ee])");
    Tty *tty = tty_start("--plain game.sgf", 80, 24);
    tty_type(tty, "comment precious\nrow 9\n");
    tty_expect(tty, "Row 9");
    kill(tty->pid, SIGKILL);
    tty_finish(tty);
    tty_free(tty);
    assert_contains(read_file(DATA_FOLDER "/recovered/*.sgf"), "C[precious]");
    run_shell("\"$TENGEN\" --plain </dev/null", &output);
    assert_contains(output, "Your unsaved changes were kept in");
}

TEST(a_review_replaces_a_file_only_when_told_to)
{
    const char *output = NULL;
    write_file("game.sgf", "(;SZ[5];B[cc])");
    write_file("out.sgf", "precious");
    write_file("out.gib", "precious");
    assert_int_equal(run_shell("\"$TENGEN\" review game.sgf -o out.sgf </dev/null", &output), 1);
    assert_contains(output, "--force");
    assert_int_equal(run_shell("\"$TENGEN\" review game.sgf -o out.gib --force", &output), 1);
    assert_string_equal(read_file("out.gib"), "precious");
    for (int agrees = 0; agrees < 2; agrees++) {
        assert_string_equal(read_file("out.sgf"), "precious");
        Tty *tty = tty_start("review game.sgf -o out.sgf", 80, 24);
        tty_expect(tty, "Replace it?");
        tty_type(tty, agrees ? "y\n" : "\n");
        int status = tty_finish(tty);
        assert_int_equal(WEXITSTATUS(status), !agrees);
        tty_free(tty);
    }
    assert_contains(read_file("out.sgf"), ";B[cc]");
    assert_int_equal(run_shell("\"$TENGEN\" review game.sgf -o game.sgf --force", &output), 0);
    assert_int_equal(
        run_shell("chmod a-w out.sgf; \"$TENGEN\" review game.sgf -o out.sgf --force", &output), 1);
    assert_contains(output, "read-only");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(every_move_that_was_shown_survives_a_kill_at_any_moment),
        home_test(continue_brings_back_a_count_in_progress),
        home_test(a_game_that_cannot_be_saved_says_so_and_is_saved_later),
        home_test(the_list_continues_replays_exports_and_deletes),
        home_test(the_viewer_walks_variations_tries_moves_and_plays_on),
        home_test(show_and_score_print_plain_text),
        home_test(quitting_with_an_unsaved_game_gives_status_1),
        home_test(a_saved_games_command_must_be_seen_to_its_end_before_it_runs),
        home_test(the_viewer_asks_before_tried_moves_are_lost),
        home_test(an_edit_that_was_shown_survives_a_kill),
        home_test(a_review_replaces_a_file_only_when_told_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
