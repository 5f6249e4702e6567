/* Asking the engine in a study: analysis, solving, guessing and reviewing. */
#include "support/person.h"

#include "session/study/saving.h"
#include "session/study/study.h"
#include "session/study/viewing.h"

static Session *studying(const char *sgf)
{
    write_file("record.sgf", sgf);
    Session *session = person_arrives();
    person_types(session, "open record.sgf");
    return session;
}

static Study *study_in(const Session *session)
{
    assert_int_equal(screen_in_front(session), IN_STUDY);
    return (Study *)session_front(session);
}

TEST(analysis_follows_the_position_values_a_tried_move_and_is_kept)
{
    Session *session = studying("(;SZ[9]KM[7];B[ee];W[ce])");
    assert_contains(person_types(session, "last\nanalyse"), "Best is ");
    int visits = study_shown_report(study_in(session))->visits;
    assert_contains(person_types(session, "a1"), "The last move: It loses ");
    session_do(session, (Command){.action = ACTION_UNDO});
    assert_int_equal(study_shown_report(study_in(session))->visits, visits);
    person_leaves(session);
}

TEST(pointing_at_a_candidate_numbers_its_line)
{
    BoardView board;
    Session *session = studying("(;SZ[9]KM[7];B[ee])");
    person_types(session, "last\nanalyse");
    Candidate best = study_shown_report(study_in(session))->candidates[0];
    session_view_board(session, &board);
    assert_int_equal(board.candidates[0].move, best.move);
    assert_true(board.candidates[0].loss == 0 && board.candidates[1].loss >= 0);
    board_view_free(&board);
    session_do(session, (Command){ACTION_POINT_AT, .argument = best.move});
    session_view_board(session, &board);
    assert_string_equal(board.labels[best.line.moves[1]].text, "2");
    assert_int_equal(board_at(&board.game->board, best.move), WHITE);
    board_view_free(&board);
    person_leaves(session);
}

#define THREE_IN_A_ROW "(;SZ[9]AW[ah][bh][ch][dh][di]AB[ag][bg][cg][dg][eg][eh][ei]"

TEST(a_group_is_solved_for_whoever_is_to_play)
{
    Session *session = studying(THREE_IN_A_ROW "PL[B])");
    assert_contains(person_types(session, "solve b2"),
                    "Black plays B1, to kill the white group at B2. This is proven.");
    assert_contains(person_types(session, "turn white\nsolve b2"),
                    "White plays B1, to save the white group at B2. This is proven.");
    assert_contains(person_types(session, "b1\nsolve b2"), "is safe, whoever plays first");
    person_leaves(session);
}

TEST(guessing_scores_the_same_move_and_one_that_is_as_good)
{
    Session *session = studying("(;SZ[9]KM[7];B[ee];W[ce];B[aa];W[ge];B[ec];W[eg])");
    assert_contains(person_types(session, "guess black\ne5"), "Yes, E5 was played.");
    assert_contains(person_types(session, "d3"), "The engine likes your D3 even more.");
    const char *said = person_types(session, "j1");
    assert_contains(said, "Your J1 is worse by");
    assert_contains(said, "Score: 3 of 6.");
    assert_false(study_has_changes(as_study(session_front(session))));
    person_leaves(session);
}

TEST(a_review_of_one_side_leads_to_its_mistake)
{
    Session *session = studying("(;SZ[9]KM[7];B[ee];W[ii];B[aa];W[ec])");
    const char *said = person_types(session, "review black");
    assert_contains(said, "Move 3: Black A9 loses");
    assert_lacks(said, "White J1 loses");
    assert_int_equal(move_in_front(session), 3);
    person_leaves(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lines_test(analysis_follows_the_position_values_a_tried_move_and_is_kept),
        lines_test(pointing_at_a_candidate_numbers_its_line),
        lines_test(a_group_is_solved_for_whoever_is_to_play),
        lines_test(guessing_scores_the_same_move_and_one_that_is_as_good),
        lines_test(a_review_of_one_side_leads_to_its_mistake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
