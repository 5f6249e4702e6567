/* What the program makes of a terminal's replies: pictures, and wide symbols. */
#include "support/tty.h"

static int count_since(const Tty *tty, size_t start, const char *text)
{
    int count = 0;
    for (const char *at = tty->output.bytes + start; (at = strstr(at, text)); at++)
        count++;
    return count;
}

/* A frame ends with a status request. */
static void await_frame_with(Tty *tty, size_t start, const char *text)
{
    for (int tries = 0; !strstr(tty->output.bytes + start, text) ||
                        !strstr(strstr(tty->output.bytes + start, text), "\033[5n");
         tries++) {
        assert_in_range(tries, 0, 6000);
        tty_pump(tty, 0.01);
    }
}

static Tty *start_with(const char *replies, const char *sign)
{
    Tty *tty = tty_start("--two-players --size 19 --stones picture", 80, 24);
    tty_expect(tty, "Cursor K10");
    await_frame_with(tty, 0, "Cursor");
    tty_type(tty, replies);
    await_frame_with(tty, 0, sign);
    return tty;
}

TEST(only_changed_points_are_sent_again_and_a_redraw_sends_all)
{
    Tty *tty = start_with(SIXEL, "\033P0;1q");
    size_t before = tty->output.length;
    tty_type(tty, RIGHT);
    await_frame_with(tty, before, "\033P0;1q");
    assert_int_equal(count_since(tty, before, "\033P"), 2);
    assert_in_range(tty->output.length - before, 1, 2000);
    before = tty->output.length;
    tty_type(tty, "\014");
    await_frame_with(tty, before, "\033P0;1q");
    assert_true(count_since(tty, before, "\033P") > 19);
    tty_quit(tty);
}

TEST(with_kitty_a_cursor_move_sends_no_pixels_and_all_is_deleted_at_the_end)
{
    Tty *tty = start_with(KITTY, "a=p");
    size_t before = tty->output.length;
    tty_type(tty, RIGHT);
    await_frame_with(tty, before, "a=p");
    assert_int_equal(count_since(tty, before, "a=t"), 0);
    before = tty->output.length;
    tty_type(tty, "?");
    await_frame_with(tty, before, "a=d,d=A");
    tty_type(tty, "q");
    await_frame_with(tty, before, "a=t");
    before = tty->output.length;
    tty_type(tty, "q");
    assert_int_equal(tty_finish(tty), 0);
    assert_int_equal(count_since(tty, before, "a=d,d=A"), 1);
    tty_free(tty);
}

TEST(a_terminal_without_pictures_or_behind_a_multiplexer_is_sent_none)
{
    static const char *const cases[][2] = {{"xterm-256color", CELL_SIZE "\033[?62;22c"},
                                           {"xterm-256color", CELL_SIZE "\033[?1;2;4c"},
                                           {"screen-256color", SIXEL}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        setenv("TERM", cases[i][0], 1);
        Tty *tty = tty_start("--two-players --size 19 --stones picture", 80, 24);
        tty_expect(tty, "Cursor K10");
        tty_type(tty, cases[i][1]);
        tty_type(tty, ":d4\r");
        tty_expect_point(tty, "d4", U'●');
        assert_int_equal(count_since(tty, 0, "\033P") + count_since(tty, 0, "\033_"), 0);
        tty_quit(tty);
    }
    setenv("TERM", cases[0][0], 1);
}

TEST(the_home_screen_offers_pictures_once)
{
    Tty *tty = tty_start("", 80, 24);
    tty_expect(tty, "Quick game");
    tty_type(tty, SIXEL);
    tty_expect(tty, "p picture stones");
    tty_quit(tty);
    tty = tty_start("", 80, 24);
    tty_expect(tty, "Quick game");
    tty_type(tty, SIXEL DOWN);
    tty_expect(tty, "▸ I have played");
    assert_lacks(tty->text.bytes, "picture");
    tty_quit(tty);
}

TEST(where_symbols_are_two_cells_wide_the_board_is_in_letters)
{
    Tty *tty = tty_start("--two-players", 80, 24);
    tty->mute = true;
    tty_expect(tty, "Cursor E5");
    tty_type(tty, "\033[1;7R:d4\r");
    tty_expect(tty, "Black played D4");
    tty_expect_point(tty, "d4", 'X');
    for (const char *at = tty->text.bytes; *at; at++)
        assert_true((signed char)*at > 0);
    tty_quit(tty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(only_changed_points_are_sent_again_and_a_redraw_sends_all),
        home_test(with_kitty_a_cursor_move_sends_no_pixels_and_all_is_deleted_at_the_end),
        home_test(a_terminal_without_pictures_or_behind_a_multiplexer_is_sent_none),
        home_test(the_home_screen_offers_pictures_once),
        home_test(where_symbols_are_two_cells_wide_the_board_is_in_letters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
