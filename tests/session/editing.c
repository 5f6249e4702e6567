/* Changing a record, and never losing the changes. */
#include "support/person.h"

#include "base/rng.h"
#include "record/sgf.h"
#include "session/opening.h"
#include "session/study/saving.h"
#include "session/study/study.h"

static Session *editing(const char *sgf)
{
    Error error;
    if (sgf)
        write_file("record.sgf", sgf);
    Session *session = person_arrives();
    assert_true(session_open_editor(session, "record.sgf", 9, &error));
    return session;
}

TEST(a_position_is_set_up_marked_and_saved_under_its_new_name)
{
    Session *session = editing(NULL);
    person_types(session, "black a1 b2\nwhite c3\nturn white\ntriangle a1\nlabel d4 a]:b\n"
                          "letter e5 f5\ncomment One \\ [two]\nset komi 0,5\nset Black Rank 5k\n"
                          "erase b2\nsave");
    const char *parts[] = {"AB[ai]", "AW[cg]", "PL[W]",   "TR[ai]", "[df:a\\]",
                           "[ee:A]", "[fe:B]", "KM[0.5]", "BR[5k]", "C[One \\\\ [two\\]]"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        assert_contains(read_file("record.sgf"), parts[i]);
    assert_lacks(read_file("record.sgf"), "[bh]");
    assert_contains(person_types(session, "set komi lots"), "whole or half points");
    assert_contains(person_types(session, "quit"), "Goodbye");
    person_leaves(session);
}

TEST(variations_are_added_promoted_and_deleted_and_unknown_properties_stay)
{
    Session *session = editing("(;SZ[9]XY[1][2];B[ee]QQ[q];W[cc];B[gg])");
    person_types(session, "next\ng7\npromote\nreplace");
    assert_contains(read_file("record.sgf"), "XY[1][2]");
    assert_contains(read_file("record.sgf"), "QQ[q](;W[gc])\n(;W[cc]");
    person_types(session, "variation\ndelete\nsave");
    assert_lacks(read_file("record.sgf"), "B[gg]");
    person_types(session, "undo\nsave");
    assert_contains(read_file("record.sgf"), "B[gg]");
    person_leaves(session);
}

static Text written(const Session *session)
{
    Text sgf = {0};
    sgf_write(session_front(session)->game, &sgf);
    return sgf;
}

static void assert_is(const Session *session, Text *expected)
{
    Text now = written(session);
    assert_string_equal(now.bytes, expected->bytes);
    text_free(&now);
    text_free(expected);
}

TEST(any_changes_can_be_undone_and_redone)
{
    static const Action kinds[] = {ACTION_APPLY,   ACTION_APPLY,     ACTION_APPLY,
                                   ACTION_APPLY,   ACTION_STEP_BACK, ACTION_STEP_ON,
                                   ACTION_NEXT,    ACTION_DELETE,    ACTION_PROMOTE,
                                   ACTION_COMMENT, ACTION_STEP_BACK, ACTION_TURN};
    for (uint64_t seed = 0; seed < 16; seed++) {
        Rng rng = {seed};
        Session *session = editing("(;SZ[5]AB[aa:bb];W[cc]C[x](;B[dd];AE[aa];W[ee])(;B[ee]))");
        Text before = written(session);
        for (int i = 0; i < 100; i++) {
            Action action = kinds[rng_below(&rng, COUNT_OF(kinds))];
            Point point = point_at(rng_below(&rng, 5), rng_below(&rng, 5));
            person_gives(session, (Command){action, action == ACTION_APPLY ? point : EMPTY,
                                            i % 2 ? TOOL_MOVE : rng_below(&rng, TOOL_COUNT),
                                            .text = i % 3 ? "text" : ""});
        }
        Text after = written(session);
        while (!strstr(person_says(session, ACTION_UNDO), "nothing to undo"))
            continue;
        assert_is(session, &before);
        assert_false(study_has_changes(as_study(session_front(session))));
        while (!strstr(person_says(session, ACTION_REDO), "nothing to redo"))
            continue;
        assert_is(session, &after);
        person_leaves(session);
    }
}

TEST(leaving_asks_and_an_ending_from_outside_keeps_a_copy)
{
    Session *session = editing("(;SZ[9];B[ee])");
    assert_contains(person_types(session, "comment precious\nquit"), "Your changes are not saved");
    assert_contains(person_types(session, "new"), "Your changes are not saved");
    person_leaves(session);
    assert_contains(read_file(DATA_FOLDER "/recovered/*.sgf"), "C[precious]");
    assert_string_equal(read_file("record.sgf"), "(;SZ[9];B[ee])");

    ProfileOptions options = person_options();
    session = session_new(&options);
    assert_contains(text_string(&session->profile.messages.text), "were kept in");
    person_types(session, "open record.sgf\ncomment dropped\nquit\nquit");
    person_leaves(session);
    assert_int_equal(count_files(DATA_FOLDER "/recovered/*.sgf"), 1);
}

TEST(a_record_in_another_format_is_saved_beside_itself)
{
    write_file("game.gib", read_sample("tygem-even.gib"));
    Session *session = person_arrives();
    assert_contains(person_types(session, "open game.gib\ncomment mine\nsave"), "game.sgf");
    assert_contains(read_file("game.sgf"), "C[mine]");
    assert_lacks(read_file("game.gib"), "mine");
    person_leaves(session);
}

TEST(an_edited_position_can_be_played_on_from)
{
    Session *session = editing(NULL);
    person_types(session, "black e5 c3\nturn white\nsave\nplay-on");
    assert_int_equal(status_of(session).color, WHITE);
    assert_int_equal(board_at(&session_front(session)->game->board, at("c3")), BLACK);
    person_leaves(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lines_test(a_position_is_set_up_marked_and_saved_under_its_new_name),
        lines_test(variations_are_added_promoted_and_deleted_and_unknown_properties_stay),
        lines_test(any_changes_can_be_undone_and_redone),
        lines_test(leaving_asks_and_an_ending_from_outside_keeps_a_copy),
        lines_test(a_record_in_another_format_is_saved_beside_itself),
        lines_test(an_edited_position_can_be_played_on_from),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
