/* The player's rating, and the level that follows it. */
#include "support/person.h"

#include "play/odds.h"
#include "session/common/rating_words.h"

#include <math.h>

#define RESULTS DATA_FOLDER "/results"

/* A results file that repeats these lines. */
static void write_results(const char *lines, int times)
{
    Text text = {0};
    text_add(&text, "tengen results 1\n");
    for (int i = 0; i < times; i++)
        text_add(&text, lines);
    write_file(RESULTS, text.bytes);
    text_free(&text);
}

static Rank rank_after(const char *lines, int times)
{
    write_results(lines, times);
    Session *session = person_arrives();
    Rank rank = rating_nearest_rank(session->profile.storage.rating.rank);
    person_leaves(session);
    return rank;
}

TEST(glickmans_own_example_comes_out)
{
    const GlickoGame games[] = {{1400, 30, 1}, {1550, 100, 0}, {1700, 300, 0}};
    Glicko after = glicko_update((Glicko){1500, 200, 0.06}, games, 3);
    assert_true(fabs(after.rating - 1464.06) < 0.02);
    assert_true(fabs(after.deviation - 151.52) < 0.01);
    assert_true(fabs(after.volatility - 0.05999) < 0.00001);
}

TEST(winning_half_the_games_shows_the_rank_that_the_terms_imply)
{
    assert_int_equal(rank_after("19 12k win a B 0 7.5 alone\n19 12k loss b W 0 7.5 alone\n", 30),
                     KYU(12));
    assert_int_equal(rank_after("19 12k win a B 4 0 alone\n19 12k loss b B 5 14 alone\n"
                                "19 12k loss a B 5 7 alone\n19 12k win b B 5 7 alone\n",
                                15),
                     KYU(16));
    assert_int_equal(rank_after("19 12k win a W 5 7 alone\n19 12k loss b W 5 7 alone\n", 30),
                     KYU(8));
    assert_int_equal(rank_after("9 12k win a B 2 7 alone\n9 12k loss b B 2 7 alone\n", 30),
                     KYU(18));
}

TEST(losses_alone_show_no_strength)
{
    assert_int_equal(rank_after("9 3d loss a B 0 7.5 alone\n", 1), KYU(25));
    assert_int_equal(rank_after("9 10k loss a W 4 0.5 alone\n", 3), KYU(25));
    assert_true(rank_after("9 3d loss a B 0 7.5 alone\n9 25k loss b B 0 7.5 alone\n", 1) < KYU(25));
    assert_in_range(rank_after("19 5k loss a B 0 7.5 alone\n19 8k win b B 0 7.5 alone\n", 1),
                    KYU(8), KYU(5));
}

TEST(endless_wins_or_losses_leave_a_number)
{
    assert_int_equal(rank_after("5 3d win a W 0 -361 alone\n", 2000), RANK_STRONGEST);
    assert_int_equal(rank_after("9 30k loss a B 5 0.5 alone\n", 2000), KYU(30));
}

TEST(results_of_the_first_release_count_with_their_games_handicap)
{
    write_file(RESULTS, read_sample("format-1/results"));
    Session *session = person_arrives();
    assert_int_equal(session->profile.storage.rating.games, 10);
    person_leaves(session);

    const char *lines = "19 10k win a.sgf\n19 10k loss a.sgf\n";
    assert_int_equal(rank_after(lines, 20), KYU(10));
    write_file(FINISHED "/a.sgf",
               "(;SZ[19]RU[Japanese]KM[7]HA[3]AB[dp][pd][pp]RE[B+R]TGV[1]TGY[B])");
    assert_int_equal(rank_after(lines, 20), KYU(12));
}

static int rated_games_after(Action first)
{
    Session *session = person_arrives();
    int before = session->profile.storage.rating.games;
    person_says(session, ACTION_START);
    person_plays(session, "e5");
    person_says(session, first);
    person_says(session, ACTION_RESIGN);
    int added = session->profile.storage.rating.games - before;
    assert_int_equal(status_of(session).rating != NULL, added);
    assert_int_equal(status_of(session).unrated == RATED, added);
    person_leaves(session);
    return added;
}

TEST(a_game_with_help_or_undo_does_not_count)
{
    assert_int_equal(rated_games_after(ACTION_ACCEPT_COUNT), 1);
    assert_int_equal(rated_games_after(ACTION_UNDO), 0);
    assert_int_equal(rated_games_after(ACTION_HINT), 0);
}

TEST(a_game_resigned_before_the_first_move_is_no_loss)
{
    Session *session = person_arrives();
    person_says(session, ACTION_START);
    person_says(session, ACTION_RESIGN);
    assert_int_equal(status_of(session).match->phase, PHASE_OVER);
    assert_int_equal(session->profile.storage.results.count, 0);
    person_leaves(session);
}

TEST(an_undo_is_remembered_in_the_saved_game)
{
    Session *session = person_arrives();
    person_says(session, ACTION_START);
    person_plays(session, "e5");
    person_says(session, ACTION_UNDO);
    person_plays(session, "e5");
    person_leaves(session);
    session = person_arrives();
    person_says(session, ACTION_CONTINUE);
    person_says(session, ACTION_RESIGN);
    assert_int_equal(session->profile.storage.rating.games, 0);
    person_leaves(session);
}

TEST(auto_follows_the_rating_from_game_to_game)
{
    write_results("9 12k win a B 0 7.5 alone\n9 12k loss b W 0 7.5 alone\n", 1);
    write_file(SETTINGS_FILE, "level = auto\n");
    Session *session = person_arrives();
    person_says(session, ACTION_START);
    Level first = status_of(session).match->setup.level;
    assert_in_range(first, KYU(14), KYU(10));
    person_plays(session, "e5");
    person_says(session, ACTION_RESIGN);
    person_says(session, ACTION_REMATCH);
    assert_true(status_of(session).match->setup.level < first);
    person_leaves(session);
    assert_contains(read_file(SETTINGS_FILE), "level = auto");
}

static Setup even_game(int size, int handicap, double rank)
{
    Setup setup = setup_default();
    setup.size = size;
    setup.handicap = handicap;
    odds_make_even(&setup, rank);
    return setup;
}

TEST(stones_make_the_game_even_where_no_rank_does)
{
    Setup setup = even_game(19, 0, KYU(30) - 4);
    assert_true(setup.level == KYU(30) && setup.color == BLACK && setup.handicap >= 4);
    setup = even_game(19, 0, LEVEL_TOP_RANK + 3);
    assert_true(setup.level == LEVEL_TOP_RANK && setup.color == WHITE && setup.handicap >= 2);
    setup = even_game(19, 5, KYU(15));
    assert_true(setup.level == KYU(11) && setup.handicap == 5);
    assert_int_equal(even_game(9, 5, DAN(1)).handicap, 0);
}

TEST(the_record_and_the_course_of_the_rank_can_be_read_out)
{
    Text text = {0};
    write_results("9 20k win a B 0 7.5 alone\n13 hard loss b B 0 7.5 alone\n", 2);
    Session *session = person_arrives();
    const Storage *storage = &session->profile.storage;
    rating_words_summary(&storage->rating, &text);
    rating_words_history(&storage->rating, &text);
    rating_words_record(&storage->results, &text);
    assert_contains(text.bytes, "from 2 games: 2 won, 0 lost.");
    assert_contains(text.bytes, "After game 1: 1");
    assert_contains(text.bytes, "Against hard on 13x13: 0 won, 2 lost.");
    person_leaves(session);
    text_free(&text);
}

TEST(a_typed_rank_is_a_level_and_never_a_clock)
{
    Session *session = person_arrives();
    assert_contains(person_types(session, "new 4d"), "30k to 3d");
    assert_contains(person_types(session, "new 31k"), "30k to 3d");
    assert_contains(person_types(session, "new 13 15 kyu"), "13x13");
    assert_int_equal(status_of(session).match->setup.level, KYU(15));
    assert_false(time_is_limited(status_of(session).match->setup.time));
    person_leaves(session);
}

TEST(auto_says_so_when_it_changes_the_komi)
{
    write_file(SETTINGS_FILE, "level = auto\n");
    Session *session = person_arrives();
    Setup setup = session->profile.next_game;
    Error error;
    assert_true(setup_set(&setup, SETUP_KOMI, "60", &error));
    assert_true(session_start_game(session, &setup, &error));
    assert_contains(person_reads(session), "auto has changed them");
    person_leaves(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(glickmans_own_example_comes_out),
        screen_test(winning_half_the_games_shows_the_rank_that_the_terms_imply),
        screen_test(losses_alone_show_no_strength),
        screen_test(endless_wins_or_losses_leave_a_number),
        screen_test(results_of_the_first_release_count_with_their_games_handicap),
        both_faces_test(a_game_with_help_or_undo_does_not_count),
        both_faces_test(a_game_resigned_before_the_first_move_is_no_loss),
        screen_test(an_undo_is_remembered_in_the_saved_game),
        both_faces_test(auto_follows_the_rating_from_game_to_game),
        cmocka_unit_test(stones_make_the_game_even_where_no_rank_does),
        lines_test(the_record_and_the_course_of_the_rank_can_be_read_out),
        lines_test(a_typed_rank_is_a_level_and_never_a_clock),
        lines_test(auto_says_so_when_it_changes_the_komi),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
