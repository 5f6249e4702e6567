/* Lists of records, and practising someone's own problems. */
#include "support/person.h"

#include "session/learn/problems.h"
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
    assert_int_equal(kind_in_front(session), ACTIVITY_RECORD_LIST);
    assert_contains(person_types(session, "find old\n1"), "Black Di");
    person_leaves(session);
}

static Session *practising(void)
{
    Error error;
    Session *session = person_arrives();
    assert_true(session_open_problems(session, (char *[]){"book"}, 1, &error));
    return session;
}

#define SET_UP "(;SZ[19]AB[ab][bb][cb]AW[ac][bc][cc][db][da]"

TEST(the_usual_ways_of_marking_a_right_line_are_understood)
{
    static const char *const problems[] = {
        SET_UP "(;B[aa];W[ba])(;B[ba]C[RIGHT]))",
        SET_UP "(;B[aa];W[ba])(;B[ba]C[Correct.]))",
        SET_UP "(;B[aa]C[Incorrect];W[ba])(;B[ba]))",
        SET_UP "(;B[aa];W[ba])(;B[ba]TE[1]))",
        SET_UP "(;B[aa]WV[];W[ba])(;B[ba]))",
        SET_UP "(;B[aa];W[ba]GW[1])(;B[ba]GB[1]))",
        SET_UP "CA[UTF-8](;B[aa]N[不正解])(;B[ba]N[正解]))",
        SET_UP "(;B[ba])(;B[aa];W[ba]))",
    };
    for (size_t i = 0; i < COUNT_OF(problems); i++) {
        write_file("book/1.sgf", problems[i]);
        Session *session = practising();
        assert_contains(person_types(session, "a19"), "Not quite.");
        assert_contains(person_types(session, "again\nk10"), "not among this problem's answers");
        assert_contains(person_types(session, "again\nb19"), "Right!");
        assert_int_equal(session_front(session)->window.side, 7);
        person_leaves(session);
    }
}

TEST(a_problems_own_answers_are_played_and_the_first_try_is_remembered)
{
    write_file("book/1.sgf", SET_UP "(;B[ba];W[ca]C[Pressing.];B[ea]C[RIGHT Alive.])"
                                    "(;B[aa];W[ba]C[One eye.]))");
    write_file("book/more/2.sgf", "(;SZ[9]AB[aa]AW[ba];W[ab])");
    Session *session = practising();
    assert_contains(person_types(session, "status"), "White to play.");
    assert_contains(person_types(session, "a8"), "Right!");
    assert_contains(person_types(session, "next\na19"), "White plays B19.\nNot quite.\nOne eye.");
    assert_contains(person_types(session, "again\nb19"), "Pressing.");
    assert_contains(person_types(session, "e19"), "Right!\nAlive.");
    person_leaves(session);

    session = practising();
    assert_int_equal(problems_solved((const Problems *)session_front(session)), 1);
    assert_string_equal(problems_name((const Problems *)session_front(session)), "1.sgf");
    person_leaves(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lines_test(a_folder_lists_every_game_and_is_searched_by_words),
        lines_test(the_usual_ways_of_marking_a_right_line_are_understood),
        lines_test(a_problems_own_answers_are_played_and_the_first_try_is_remembered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
