/* A study's board turned, and its diagrams. */
#include "support/person.h"

#include "session/files.h"

#define RECORD "(;SZ[9]KM[6.5]PB[Ann]PW[<b>]RE[B+R];B[cg]C[Black C3];W[gd]TR[cg];B[cc])"

static Session *studying(void)
{
    write_file("game.sgf", RECORD);
    Session *session = person_arrives();
    person_gives(session, (Command){.action = ACTION_RECORDS, .text = "game.sgf"});
    person_says(session, ACTION_LAST);
    return session;
}

TEST(a_turned_view_leaves_the_record_as_it_was)
{
    Session *session = studying();
    assert_contains(person_types(session, "rotate"), "Black plays G7.");
    assert_contains(person_types(session, "swap"), "White plays G7.");
    person_types(session, "a1\ncomment Black took A1\nsave out.sgf");
    assert_contains(read_file("out.sgf"), "PB[Ann]");
    assert_contains(read_file("out.sgf"), ";B[cg]C[Black C3]");
    assert_contains(read_file("out.sgf"), ";W[ii]C[White took J1]");
    person_leaves(session);
}

TEST(a_turn_that_is_kept_is_one_change)
{
    Session *session = studying();
    person_types(session, "flip\nswap\nkeep\nsave out.sgf");
    static const char *const parts[] = {"PW[Ann]", "KM[-6.5]", "RE[W+R]", ";W[gg]C[White G3]",
                                        ";B[cd]TR[gg]"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        assert_contains(read_file("out.sgf"), parts[i]);
    assert_contains(person_types(session, "undo"), "Black plays C7.");
    assert_contains(person_types(session, "redo"), "White plays G7.");
    person_leaves(session);
}

TEST(a_diagram_numbers_a_variation_within_the_area)
{
    Session *session = studying();
    const char *said = person_types(session, "d3\nd4\narea a1 e5\ndiagram");
    assert_contains(said, "$$ | . . . 2 .\n$$ | . . X 1 .\n");
    assert_contains(said, "$$W");
    assert_contains(person_types(session, "diagram none"), "$$ | . . X O .\n");
    assert_contains(person_types(session, "diagram 9"), "up to 5");
    person_types(session, "save a.svg\nsave a.html\nstop");
    assert_contains(read_file("a.svg"), "<svg");
    assert_contains(read_file("a.html"), "&#60;b&#62;");
    assert_contains(person_types(session, "save a.svg"), "already exists");
    person_types(session, "home\nhome");
    person_leaves(session);
}

TEST(a_text_file_is_a_diagram_only_while_sharing)
{
    Session *session = studying();
    assert_int_equal(session_write(session, "a.txt", FILE_MUST_BE_NEW), SAVE_FAILED);
    person_says(session, ACTION_SHARE);
    assert_int_equal(session_write(session, "a.txt", FILE_MUST_BE_NEW), SAVE_DONE);
    assert_contains(read_file("a.txt"), "$$ | . . X . . . , . . |");
    person_leaves(session);
}

TEST(what_is_copied_can_be_pasted)
{
    Text copied = {0};
    Text again = {0};
    Session *session = studying();
    person_gives(session, (Command){.action = ACTION_COPY, .argument = COPIED_SGF});
    assert_true(session_take_clipboard(session, &copied));
    assert_false(session_take_clipboard(session, &again));
    person_gives(session, (Command){.action = ACTION_PASTE, .text = copied.bytes});
    assert_int_equal(move_in_front(session), 0);
    person_gives(session, (Command){.action = ACTION_COPY, .argument = COPIED_SGF});
    assert_true(session_take_clipboard(session, &again));
    assert_string_equal(again.bytes, copied.bytes);
    text_free(&copied);
    text_free(&again);
    person_leaves(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lines_test(a_turned_view_leaves_the_record_as_it_was),
        lines_test(a_turn_that_is_kept_is_one_change),
        lines_test(a_diagram_numbers_a_variation_within_the_area),
        screen_test(a_text_file_is_a_diagram_only_while_sharing),
        screen_test(what_is_copied_can_be_pasted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
