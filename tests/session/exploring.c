/* The search by position, the joseki and the drills, in a study. */
#include "support/person.h"

#include "session/opening.h"

/* One approach to a 4-4 stone, in three corners and both colours, and a game without it. */
#define GAMES                                                                                      \
    "(;SZ[19]PB[Ann]PW[Bob]BR[3d]WR[2d]DT[1999-05-01]RE[B+R];B[pd];W[qf];B[nc])"                   \
    "(;SZ[19]PB[Cat]PW[Ann]BR[5k]WR[3d]DT[2020-01-02]RE[B+3.5];B[jj];W[dp];B[fq];W[cn])"           \
    "(;SZ[19]PB[Dan]PW[Eve]DT[2021-01-02]RE[W+R];B[dd];W[fc];B[hc]C[At H17.])"                     \
    "(;SZ[19]PB[Dan]PW[Eve];B[qd];W[oc])"

static Session *with_library(void)
{
    write_file("games/all.sgf", GAMES);
    Session *session = person_arrives();
    assert_contains(person_types(session, "library games"), "Library 1: /");
    person_types(session, "edit 19\nq16\nr14");
    return session;
}

static void close_without_saving(Session *session)
{
    person_types(session, "home\nhome");
    person_leaves(session);
}

TEST(a_search_counts_every_turn_and_colour_and_narrows_with_each_move)
{
    Session *session = with_library();
    assert_contains(person_types(session, "search"), "the whole board. 2 games of 4");
    const char *said = person_types(session, "search corner");
    assert_contains(said, "L11 to T19. 3 games of 4");
    assert_contains(said, "Black O17: 2 games, 67%.\nBlack R12: 1 game, 33%.");
    assert_contains(person_types(session, "o17"), "2 games of 4");
    assert_contains(person_types(session, "area q14 r16\nback"), "Q14 to R16.");
    assert_lacks(person_types(session, "search off\nback"), "Search");
    assert_contains(read_file(SETTINGS_FILE), "/games\"\n");
    close_without_saving(session);
}

TEST(a_game_that_was_found_opens_there_turned_to_match)
{
    Session *session = with_library();
    assert_contains(person_types(session, "search corner\nlist"), "3: Move 2, next there R12");
    const char *said = person_types(session, "2");
    assert_contains(said, "with the colours swapped");
    assert_contains(said, "Move 3 of 4. White plays R14.");
    assert_contains(person_types(session, "next"), "Black plays O17.");
    assert_contains(person_types(session, "next-game\nnext"), "At R12.");
    assert_contains(person_types(session, "next-game"), "the last game that was found");
    assert_contains(person_types(session, "unturn"), "At H17.");
    assert_contains(person_types(session, "leave\nleave"), "White plays R14.");
    assert_string_equal(read_file("games/all.sgf"), GAMES);
    close_without_saving(session);
}

TEST(filters_narrow_a_search)
{
    static const char *const cases[][2] = {{"filter by ann", " 2 games"},
                                           {"filter ranks 1d..9d", " 1 game"},
                                           {"filter dates 2020..2021", " 2 games"},
                                           {"filter by Ann, dates 2020", " 1 game"},
                                           {"filter dates 1990-1999", " 1 game"},
                                           {"filter mine", " 1 game"},
                                           {"filter others", " 2 games"},
                                           {"filter colour", "Nothing is changed"},
                                           {"filter", "T19. 3 games"}};
    write_file(SETTINGS_FILE, "players = Dan\n");
    Session *session = with_library();
    person_types(session, "search corner");
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(person_types(session, cases[i][0]), cases[i][1]);
    close_without_saving(session);
}

TEST(a_search_has_ones_own_games_and_names_a_library_that_is_gone)
{
    write_file(SETTINGS_FILE, "library = ~/gone\n");
    Session *session = person_starts_game();
    person_types(session, "c3\ng7\nresign\nresign");
    const char *said = person_types(session, "edit 9\ng3\nsearch");
    assert_contains(said, "A library is missing: ");
    assert_contains(said, "1 game of 1");
    assert_contains(said, "White C7: 1 game");
    write_file("notes.tsv", "a\tb\n");
    assert_contains(person_types(session, "library notes.tsv"), "not an SGF record");
    assert_contains(person_types(session, "library remove 1"), "You have no library.");
    close_without_saving(session);
}

TEST(joseki_are_named_and_follow_the_last_moves_corner)
{
    Session *session = person_arrives();
    const char *said = person_types(session, "joseki\nd4\nq16\nr14");
    assert_contains(said, "White F3, knight's approach");
    assert_contains(said,
                    "Joseki: upper right. 4-4 point, knight's approach\nWhite O17, knight's move");
    assert_contains(person_types(session, "t19"), "the book lacks it");
    assert_contains(person_types(session, "home\nopenings"), "Black E5, tengen");
    assert_contains(person_types(session, "home\nedit 13\njoseki"), "joseki for 19x19");
    person_leaves(session);
}

static Point right_answer(Session *session)
{
    BoardView board;
    person_says(session, ACTION_HINT);
    session_view_board(session, &board);
    assert_true(board.candidate_count > 0);
    Point answer = board.candidates[0].move;
    board_view_free(&board);
    return answer;
}

TEST(a_joseki_is_drilled_in_every_corner_and_colour)
{
    bool corners[4] = {false};
    bool colors[3] = {false};
    Session *session = person_arrives();
    person_types(session, "joseki\nq16\nr17\ndrill");
    for (int round = 0; round < 40; round++) {
        const Board *board = &session_front(session)->game->board;
        colors[board->to_move] = true;
        corners[(point_column(board->last) > 9) + 2 * (point_row(board->last) > 9)] = true;
        while (!session_contexts(session).has[TASK_SOLVED])
            assert_contains(person_types(session, point_name(right_answer(session)).text), "Yes, ");
        person_types(session, "next");
    }
    assert_true(corners[0] && corners[1] && corners[2] && corners[3]);
    assert_true(colors[BLACK] && colors[WHITE]);
    person_leaves(session);
}

/* Each answer is next to the last move, towards the centre, however the board is turned. */
static const char *answer_inwards(Session *session)
{
    Point last = session_front(session)->game->board.last;
    int column = point_column(last);
    int row = point_row(last);
    return person_types(session, point_name(point_at(column + (column < 4) - (column > 4),
                                                     row + (row < 4) - (row > 4)))
                                     .text);
}

TEST(a_drill_of_ones_own_tree_brings_back_what_was_missed_on_another_day)
{
    write_file("tree.sgf", "(;SZ[9];B[ae];W[be];B[ea];W[eb]C[Well done.])");
    Session *session = person_arrives();
    person_types(session, "open tree.sgf\ndrill white");
    assert_contains(answer_inwards(session), "Yes, ");
    assert_contains(person_types(session, "e5"), "Not E5.\nRight is");
    assert_contains(answer_inwards(session), "1 to repeat");
    person_leaves(session);

    session = person_arrives();
    assert_contains(person_types(session, "open tree.sgf\ndrill white"), "You missed this one");
    assert_int_equal(move_in_front(session), 3);
    const char *said = answer_inwards(session);
    assert_contains(said, "Well done.");
    assert_lacks(said, "to repeat");
    person_leaves(session);

    session = person_arrives();
    assert_lacks(person_types(session, "open tree.sgf\ndrill white"), "You missed");
    person_leaves(session);
}

TEST(a_drills_comment_follows_a_mirror_image_of_its_move)
{
    write_file("tree.sgf", "(;SZ[9];B[cc]C[C7 is good.])");
    Session *session = person_arrives();
    person_types(session, "open tree.sgf\ndrill");
    for (int round = 0; round < 8; round++)
        assert_contains(person_types(session, "g3\nnext"), "Yes, G3: G3 is good.");
    person_leaves(session);
}

TEST(a_problem_that_is_turned_at_random_is_still_solved_and_remembered)
{
    PointSet answers = {0};
    write_file(SETTINGS_FILE, "turn-problems = on\n");
    write_file("one.sgf", "(;SZ[9]AB[bb]AW[ba];B[ca]C[RIGHT])");
    Session *session = person_arrives();
    for (int i = 0; i < 60; i++) {
        assert_true(session_open_problems(session, (char *[]){"one.sgf"}, 1, &(Error){""}));
        const Board *board = &session_front(session)->game->board;
        Point answer = NO_POINT;
        FOR_EACH_POINT (point, 9)
            if (board_at(board, point) == opponent(board->to_move))
                answer = point_row(point) % 8 == 0
                             ? point + (point_column(point) < 4 ? 1 : -1)
                             : point + (point_row(point) < 4 ? STRIDE : -STRIDE);
        answers.has[answer] = true;
        person_types(session, point_name(answer).text);
        assert_true(session_contexts(session).has[TASK_SOLVED]);
        person_types(session, "home");
    }
    int count = 0;
    FOR_EACH_POINT (point, 9)
        count += answers.has[point];
    assert_int_equal(count, 8);
    const char *key = strstr(read_file(DATA_FOLDER "/progress"), "own-");
    assert_non_null(key);
    for (const char *other = key; (other = strstr(other + 1, "own-"));)
        assert_memory_equal(other, key, strlen("own-") + 16);
    person_leaves(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lines_test(a_search_counts_every_turn_and_colour_and_narrows_with_each_move),
        lines_test(a_game_that_was_found_opens_there_turned_to_match),
        lines_test(filters_narrow_a_search),
        lines_test(a_search_has_ones_own_games_and_names_a_library_that_is_gone),
        lines_test(joseki_are_named_and_follow_the_last_moves_corner),
        lines_test(a_joseki_is_drilled_in_every_corner_and_colour),
        lines_test(a_drill_of_ones_own_tree_brings_back_what_was_missed_on_another_day),
        lines_test(a_drills_comment_follows_a_mirror_image_of_its_move),
        lines_test(a_problem_that_is_turned_at_random_is_still_solved_and_remembered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
