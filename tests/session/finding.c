/* Lists of records. */
#include "support/person.h"

#include "session/opening.h"

TEST(a_folder_lists_every_game_and_is_searched_by_words)
{
    write_file("club/10.sgf", "(;PB[Ann]PW[Bo]DT[2020-01-02]RE[B+R];B[aa])(;PB[Cy]PW[Ann];B[bb])");
    write_file("club/2.gib", read_sample("tygem-even.gib"));
    write_file("club/bad.sgf", "rubbish");
    write_file("club/notes.txt", "(;PB[Hidden])");
    write_file("club/old/1.sgf", "(;PB[Di])");
    Session *session = person_arrives();
    const char *said = person_types(session, "open club");
    assert_contains(said, "2: old/\n3: Black otter");
    assert_contains(said, "4: Black Ann, White Bo, 2020-01-02, B+R, 10.sgf #1");
    assert_lacks(said, "Hidden");
    assert_contains(person_types(session, "find ANN cy"), "1 of 1 listed");
    assert_contains(person_types(session, "1\nnext"), "Black plays B18");
    assert_contains(person_types(session, "leave\nfind bad\n1"), "bad.sgf");
    assert_int_equal(screen_in_front(session), IN_RECORD_LIST);
    assert_contains(person_types(session, "find old\n1"), "Black Di");
    person_leaves(session);
}

TEST(a_path_that_is_typed_into_the_search_takes_the_place_of_the_list)
{
    write_file("club/1.sgf", "(;PB[Ann])");
    write_file("other/1.sgf", "(;PB[Di])");
    Session *session = person_arrives();
    person_gives(session, (Command){.action = ACTION_RECORDS, .text = "club"});
    person_gives(session, (Command){.action = ACTION_SEARCH, .text = "../other"});
    person_says(session, ACTION_OPEN);
    RowView row;
    session_view_row(session, 1, &row);
    assert_string_equal(row.cells[COLUMN_BLACK].bytes, "Di");
    assert_int_equal(session_depth(session), 2);
    row_view_free(&row);
    person_leaves(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lines_test(a_folder_lists_every_game_and_is_searched_by_words),
        screen_test(a_path_that_is_typed_into_the_search_takes_the_place_of_the_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
