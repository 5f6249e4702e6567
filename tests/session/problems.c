/* Other people's problems. A line is called right or wrong only by a mark or a proof. */
#include "support/person.h"

#include "session/learn/problem_view.h"
#include "session/opening.h"

static Session *practising(const char *sgf)
{
    Error error;
    if (sgf)
        write_file("book/1.sgf", sgf);
    Session *session = person_arrives();
    assert_true(session_open_problems(session, (char *[]){"book"}, 1, &error));
    return session;
}

static const Problems *problems_in(const Session *session)
{
    return (const Problems *)session_front(session);
}

#define SET_UP "(;SZ[19]AB[ab][bb][cb]AW[ac][bc][cc][db][da]"

typedef enum { UNMARKED, MARKED_RIGHT, MARKED_WRONG } Marking;

TEST(only_sgfs_judgements_and_the_standard_marks_are_read)
{
    static const struct {
        const char *notes;
        Marking mark;
    } cases[] = {
        {"TE[1]", MARKED_RIGHT},
        {"GB[1]", MARKED_RIGHT},
        {"C[+]", MARKED_RIGHT},
        {"C[Also correct, but slow.]", MARKED_RIGHT},
        {"N[Correct answer 2]", MARKED_RIGHT},
        {"C[Failure for White. RIGHT]", MARKED_RIGHT},
        {"C[CHOICERIGHTWell done]", MARKED_RIGHT},
        {"C[正解，白棋做眼失败。]", MARKED_RIGHT},
        {"BM[1]", MARKED_WRONG},
        {"WV[]", MARKED_WRONG},
        {"GW[1]", MARKED_WRONG},
        {"C[Wrong. B is correct.]", MARKED_WRONG},
        {"N[不正解]", MARKED_WRONG},
        {"N[失敗図1]", MARKED_WRONG},
        {"C[Correct play by White refutes this.]", UNMARKED},
        {"C[Failure for White.]", UNMARKED},
        {"C[White's wrong answer lets Black in.]", UNMARKED},
        {"C[THAT IS NOT RIGHT]", UNMARKED},
        {"C[That is not RIGHT]", UNMARKED},
        {"C[Find the RIGHT move.]", UNMARKED},
        {"C[Correct: B1, not this.]", UNMARKED},
        {"C[Right, so White lives.]", UNMARKED},
        {"C[Wrong];W[aa]C[Correct. White kills.]", MARKED_WRONG},
        {"C[COPYRIGHT 2020]", UNMARKED},
        {"C[Right-hand stones die.]", UNMARKED},
        {"C[这不是正解]", UNMARKED},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Text sgf = {0};
        text_printf(&sgf, SET_UP ";B[ba]%s)", cases[i].notes);
        Session *session = practising(sgf.bytes);
        const Problem *problem = &problems_in(session)->problem;
        if (problem_leads_right(problem, 1) != (cases[i].mark == MARKED_RIGHT) ||
            problem_leads_wrong(problem, 1) != (cases[i].mark == MARKED_WRONG))
            fail_msg("%s", cases[i].notes);
        person_leaves(session);
        text_free(&sgf);
    }
}

TEST(a_problems_own_answers_are_played_and_the_first_try_is_remembered)
{
    write_file("book/more/2.sgf", "(;SZ[9]AB[aa]AW[ba];W[ab]TE[1])");
    Session *session = practising(SET_UP "(;B[ba];W[ca]C[Pressing.];B[ea]C[RIGHT Alive.])"
                                         "(;B[aa];W[ba]C[Wrong. One eye.]))");
    assert_contains(person_types(session, "status"), "White to play.");
    assert_contains(person_types(session, "a8"), "Right!");
    assert_contains(person_types(session, "next\na19"), "White plays B19.\nNot quite.\nWrong. One");
    assert_int_equal(session_front(session)->window.side, 7);
    assert_contains(person_types(session, "again\nb19"), "Pressing.");
    assert_contains(person_types(session, "e19"), "Right!\nAlive.");
    person_leaves(session);

    session = practising(NULL);
    assert_int_equal(problem_set_count_solved(&problems_in(session)->set), 1);
    assert_string_equal(problem_file_name(problems_in(session)), "1.sgf");
    person_leaves(session);
}

TEST(the_solver_judges_the_lines_that_are_not_marked)
{
    static const char *const cases[][3] = {{"cases/learn-right-says-fails.sgf", "h9", "j9"},
                                           {"cases/learn-unknown-wrong-mark.sgf", "a1", "b1"},
                                           {"cases/learn-only-right-marked.sgf", "j8", "j9"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Session *session = practising(read_sample(cases[i][0]));
        assert_contains(person_types(session, cases[i][1]), "Not quite.");
        person_types(session, "again");
        assert_contains(person_types(session, cases[i][2]), "Right!");
        assert_int_equal(problem_set_count_solved(&problems_in(session)->set), 0);
        person_leaves(session);
    }
}

TEST(a_move_that_is_not_listed_is_refuted_or_accepted)
{
    Session *session = practising(read_sample("cases/learn-no-answer.sgf"));
    assert_contains(person_types(session, "d9"), "captures nine stones.\nNot quite.");
    assert_contains(person_types(session, "again\na1"), "Black plays A1.\nWhite plays E9.\n");
    assert_contains(person_types(session, "status"), "The black group at C8 dies.");
    assert_contains(person_types(session, "again\nhint"), "Hint: try E9.");
    assert_contains(person_types(session, "e9"), "Right!");
    person_leaves(session);
}

TEST(nothing_is_claimed_of_a_line_that_cannot_be_proven)
{
    Session *session = practising("(;SZ[5]AB[bb]AW[dd](;B[db];W[bd]C[Even.])(;B[aa]))");
    const char *said = person_types(session, "d4");
    assert_contains(said, "White plays B2.");
    assert_contains(said, "Even.\nThere is no verdict.");
    assert_lacks(said, "Right!");
    assert_lacks(said, "Not quite");
    person_leaves(session);
    assert_int_equal(count_files(DATA_FOLDER "/progress") &&
                         strstr(read_file(DATA_FOLDER "/progress"), "own-"),
                     0);
}

TEST(problems_past_the_limit_are_told_of)
{
    Text sgf = {0};
    text_add(&sgf, "(;SZ[5]");
    for (int i = 0; i <= MOST_PROBLEMS; i++)
        text_add(&sgf, "(;AB[aa])");
    text_add(&sgf, ")");
    Session *session = practising(sgf.bytes);
    assert_contains(text_string(&session->profile.messages.text), "limit of 100,000 problems");
    assert_int_equal(problems_in(session)->set.count, MOST_PROBLEMS);
    person_leaves(session);
    text_free(&sgf);
}

TEST(a_sure_seki_is_better_than_a_ko)
{
    Session *session = practising(read_sample("cases/seki-not-ko.sgf"));
    assert_contains(person_types(session, "hint"), "Hint: try B1.");
    assert_contains(person_types(session, "b2"), "only a ko");
    person_leaves(session);
}

TEST(a_ko_is_right_where_there_is_no_sure_way)
{
    Session *session = practising(
        "(;SZ[9]AB[af][bf][cf][df][ef][ff][fg][eh][fh][ei]AW[ag][bg][cg][dg][dh][di]PL[B])");
    assert_lacks(person_types(session, "j9"), "Right!");
    assert_contains(person_types(session, "again\nb1"), "Right!\nIt comes to a ko");
    person_leaves(session);
}

TEST(a_problem_opens_as_a_record_with_its_answers)
{
    Session *session = practising(SET_UP ";B[ba]C[RIGHT])");
    assert_contains(person_types(session, "study\nnext"), "Black plays B19.");
    assert_int_equal(screen_in_front(session), IN_STUDY);
    assert_contains(person_types(session, "leave"), "Problem 1 of 1");
    person_leaves(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lines_test(only_sgfs_judgements_and_the_standard_marks_are_read),
        lines_test(a_problems_own_answers_are_played_and_the_first_try_is_remembered),
        lines_test(the_solver_judges_the_lines_that_are_not_marked),
        lines_test(a_move_that_is_not_listed_is_refuted_or_accepted),
        lines_test(nothing_is_claimed_of_a_line_that_cannot_be_proven),
        lines_test(problems_past_the_limit_are_told_of),
        lines_test(a_sure_seki_is_better_than_a_ko),
        lines_test(a_ko_is_right_where_there_is_no_sure_way),
        lines_test(a_problem_opens_as_a_record_with_its_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
