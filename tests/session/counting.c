/* The count: who wins, where borders are open, what is said of the marks, and the sum. */
#include "support/person.h"

/* Two walls, with a dead black stone at B8 and two dead white ones at H2. */
#define FINISHED_GAME "e1 d1 e2 d2 e3 d3 e4 d4 e5 d5 e6 d6 e7 d7 e8 d8 e9 d9 g7 h2 b8 h3 g5 b4 pass"

/* White lives in the corner with eyes at A1 and C1. */
#define TWO_EYES "a3 a2 b3 b2 c3 c2 d3 d2 e2 d1 e1 b1 e3 pass"

static Session *counting(const char *moves, const char **said)
{
    Session *session = person_starts_game();
    person_plays(session, moves);
    *said = person_types(session, "pass");
    return session;
}

TEST(the_winner_is_known_before_the_count_is_accepted)
{
    const char *said = NULL;
    Session *session = counting(FINISHED_GAME, &said);
    GameView view;
    assert_contains(said, "Black wins by 1.5.");
    session_view_game(session, &view);
    assert_string_equal(game_view_text(&view, GAME_MARGIN), "Black wins by 1.5");
    game_view_free(&view);
    person_leaves(session);
}

TEST(a_living_group_that_is_marked_dead_is_said_to_live_and_its_eyes_are_shown)
{
    const char *said = NULL;
    Session *session = counting(TWO_EYES, &said);
    BoardView board;
    said = person_types(session, "dead b2");
    assert_contains(said, "are marked dead, but they live: they have two eyes, at A1 and C1.");
    session_view_board(session, &board);
    assert_true(board.marked.has[at("a1")] && board.marked.has[at("c1")]);
    board_view_free(&board);
    person_leaves(session);

    session = person_arrives();
    said = person_types(session, "continue\nstatus");
    assert_contains(said, "but they live");
    person_leaves(session);
}

TEST(a_wall_with_open_ground_behind_it_is_never_said_to_lack_eyes)
{
    const char *said = NULL;
    Session *session = counting(FINISHED_GAME, &said);
    said = person_types(session, "dead d5");
    assert_contains(said, "white stones around D1 are marked dead, but they live: they have room");
    assert_contains(person_types(session, "alive d5\nalive h2"),
                    "at H2 are marked alive, but they look dead");
    person_leaves(session);
}

TEST(a_win_by_marking_a_living_group_dead_is_asked_about_and_unrated)
{
    write_file(
        UNFINISHED "/game.sgf",
        "(;SZ[9]KM[20]RU[Chinese]TGV[1]TGY[B]TGO[computer]TGL[25k]AB[ea:ei]AW[da:di];B[];W[])");
    Session *session = person_arrives();
    person_says(session, ACTION_CONTINUE);
    person_plays(session, "d5");
    assert_contains(person_presses(session, ACTION_ACCEPT_COUNT, "c"),
                    "A living group is marked dead.");
    person_presses(session, ACTION_ACCEPT_COUNT, "c");
    assert_int_equal(status_of(session).match->winner, BLACK);
    assert_int_equal(status_of(session).aid, AID_MARKS);
    assert_false(session->profile.storage.rating.known);
    person_leaves(session);
}

TEST(the_gaps_in_the_borders_are_named)
{
    const char *said = NULL;
    Session *session =
        counting("e2 d1 e3 d2 e4 d3 e5 d4 e6 d5 e7 d6 e8 d8 e9 d9 g7 b4 g4 b7 pass", &said);
    assert_contains(said, "still open, at E1 and D7;");
    person_leaves(session);
}

TEST(the_score_is_added_up_in_words)
{
    const char *said = NULL;
    Session *session = counting(FINISHED_GAME, &said);
    said = person_types(session, "add");
    assert_contains(said, "lifted: 1 black, 2 white.");
    assert_contains(said, "34 + 11 = 45.");
    assert_contains(said, "26 + 10 = 36.");
    assert_contains(said, "36 + 7.5 = 43.5. Black has 45 and White 43.5. Black wins by 1.5.");
    person_leaves(session);

    write_file(SETTINGS_FILE, "rules = japanese\n");
    session = counting(FINISHED_GAME, &said);
    assert_contains(person_types(session, "add"),
                    "or lifted as dead, is a point too: 34 + 2 = 36.");
    person_leaves(session);
}

static int count_shaded(const Session *session)
{
    BoardView board;
    int count = 0;
    session_view_board(session, &board);
    FOR_EACH_POINT (point, 9)
        count += board.owner[point] != EMPTY;
    board_view_free(&board);
    return count;
}

TEST(each_step_shades_what_it_has_counted)
{
    static const int shaded[] = {0, 34, 45, 26, 36, 81, 81};
    Session *session = person_starts_game();
    person_plays(session, FINISHED_GAME " pass");
    for (size_t i = 0; i < COUNT_OF(shaded); i++) {
        person_gives(session, (Command){ACTION_ADD_UP, .argument = 1});
        assert_int_equal(count_shaded(session), shaded[i]);
    }
    assert_int_equal(status_of(session).count_step, COUNT_WHOLE);
    person_leaves(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lines_test(the_winner_is_known_before_the_count_is_accepted),
        lines_test(a_living_group_that_is_marked_dead_is_said_to_live_and_its_eyes_are_shown),
        lines_test(a_wall_with_open_ground_behind_it_is_never_said_to_lack_eyes),
        screen_test(a_win_by_marking_a_living_group_dead_is_asked_about_and_unrated),
        lines_test(the_gaps_in_the_borders_are_named),
        lines_test(the_score_is_added_up_in_words),
        screen_test(each_step_shades_what_it_has_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
