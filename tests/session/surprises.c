/* What one game leaves to the next, and how the computer behaves toward a beginner. */
#include "support/person.h"

static const Setup *setup_in(const Session *session)
{
    return &status_of(session).match->setup;
}

TEST(only_the_size_and_the_level_outlast_a_game)
{
    Session *session = person_arrives();
    person_types(session, "new 13 10k h4 japanese white 10m\nnew 19");
    assert_true(setup_in(session)->handicap == 0 && setup_in(session)->rules == RULES_CHINESE);
    assert_true(setup_in(session)->color == BLACK && !time_is_limited(setup_in(session)->time));
    person_types(session, "new 13 friend h2");
    person_leaves(session);
    assert_string_equal(read_file(SETTINGS_FILE),
                        "# See tengen.conf(5).\nformat = 1\nsize = 13\nlevel = 10k\n");
}

TEST(the_settings_give_the_usual_terms)
{
    Session *session = person_arrives();
    assert_contains(person_types(session, "settings engine x = true"), "no setting");
    assert_contains(person_types(session, "settings rules go"), "rules takes");
    person_types(session, "settings rules japanese\nsettings time 5m+10s");
    person_leaves(session);
    session = person_arrives();
    assert_contains(person_types(session, "new"), "Japanese rules, komi 6.5, time 5m+10s");
    assert_contains(person_types(session, "settings"), "rules Japanese, time 5m+10s");
    person_leaves(session);
}

TEST(an_aid_lasts_for_one_game)
{
    for (int toggle = 0; toggle < TOGGLE_COUNT; toggle++) {
        if (!toggle_is_aid((Toggle)toggle))
            continue;
        Session *session = person_arrives();
        person_says(session, ACTION_START);
        person_gives(session, (Command){ACTION_FLIP, toggle, .option = true});
        assert_int_equal(status_of(session).unrated, UNRATED_HELP);
        person_says(session, ACTION_REMATCH);
        assert_int_equal(status_of(session).unrated, RATED);
        person_leaves(session);
        assert_false(person_options().settings.toggles[toggle]);
    }
}

TEST(the_coach_of_the_settings_says_that_it_unrates_and_leaves_two_players_alone)
{
    write_file(SETTINGS_FILE, "coach = on\n");
    Session *session = person_arrives();
    assert_contains(person_types(session, "new"), "Unrated: with the coach.");
    const char *said = person_types(session, "new friend\ne5\nc3\na1");
    assert_lacks(said, "Coach");
    assert_int_equal(move_in_front(session), 3);
    person_leaves(session);
}

TEST(why_a_game_is_unrated_is_said_at_once_and_kept)
{
    Session *session = person_arrives();
    assert_contains(person_types(session, "new\ne5\nhint"), "Unrated: you had a hint.");
    person_leaves(session);
    session = person_arrives();
    assert_contains(person_types(session, "continue"), "Unrated: you had a hint.");
    assert_contains(person_types(session, "new\ne5\nundo"), "Unrated: you used undo.");
    assert_contains(person_types(session, "new easy"), "Unrated: this level is no rank.");
    person_leaves(session);
}

TEST(a_helped_win_is_in_the_record_like_a_helped_loss)
{
    Session *session = person_arrives();
    person_types(session, "new\ne5\nhint\nresign\nnew\ne5\nhint");
    match_resign((Match *)status_of(session).match, WHITE);
    person_waits(session, 0);
    assert_contains(person_types(session, "rank"), "1 won, 1 lost; 2 with help or undo.");
    assert_false(session->profile.storage.rating.known);
    person_leaves(session);
}

TEST(a_stated_rank_starts_the_rating_afresh_once)
{
    write_file(DATA_FOLDER "/results", "tengen results 1\n9 25k loss a B 0 7.5 alone\n");
    Session *session = person_arrives();
    assert_contains(person_types(session, "rank 2 kyu\nrank"),
                    "Your rank is 2k, as you have stated");
    assert_contains(person_types(session, "new\ne5\nresign"), "against Computer 2k");
    double after = session->profile.storage.rating.rank;
    assert_true(after < KYU(2) && after > KYU(6));
    person_leaves(session);

    ProfileOptions options = person_options();
    options.new_rank = &(Rank){KYU(2)};
    session = session_new(&options);
    assert_true(session->profile.storage.rating.rank == after);
    assert_contains(person_types(session, "rank 40k"), "rank takes a rank from 30k to 9d");
    person_leaves(session);
}

TEST(a_rank_stated_before_the_first_move_changes_the_opponent)
{
    Session *session = person_arrives();
    assert_contains(person_types(session, "new\nrank 2k"), "against Computer 2k");
    assert_lacks(person_types(session, "e5\nrank 5k"), "against");
    person_leaves(session);
}

TEST(the_offer_of_a_higher_level_follows_the_rating)
{
    write_file(SETTINGS_FILE, "rank = 2k\nlevel = 25k\n");
    Session *session = person_arrives();
    person_types(session, "new\ne5");
    match_resign((Match *)status_of(session).match, WHITE);
    assert_contains(person_waits(session, 0), "Ready for 2k?");
    person_leaves(session);
}

TEST(a_rank_pauses_until_its_time_or_a_key)
{
    Session *session = person_arrives();
    session->profile.settings.toggles[TOGGLE_PAUSE] = true;
    person_says(session, ACTION_START);
    person_plays(session, "e5");
    person_waits(session, 0.4);
    assert_int_equal(move_in_front(session), 1);
    person_waits(session, 0.8);
    assert_int_equal(move_in_front(session), 2);
    assert_false(session_hurry(session));
    person_plays(session, "a1");
    assert_true(session_hurry(session));
    assert_int_equal(move_in_front(session), 4);
    person_leaves(session);
}

/* Plays as the computer would, with a komi that it cannot make up, until it offers to resign or the
 * play is over. */
static Session *far_ahead(void)
{
    Session *session = person_arrives();
    Computer *adviser = computer_new(models(), 1);
    Error error;
    session->profile.next_game.size = 13;
    assert_true(setup_set(&session->profile.next_game, SETUP_KOMI, "-200", &error));
    person_says(session, ACTION_START);
    while (status_of(session).stage == STAGE_OWN_TURN && !status_of(session).offers_to_resign) {
        computer_start(adviser, session_front(session)->game, BLACK, level_strength(KYU(25), 13),
                       MODE_NO_RESIGNING);
        computer_think(adviser, NEVER);
        person_gives(session, (Command){ACTION_PLAY, .argument = adviser->decision.move});
    }
    computer_free(adviser);
    return session;
}

TEST(a_beginner_chooses_whether_the_computer_may_resign)
{
    Session *session = far_ahead();
    assert_contains(person_reads(session), "White is far behind, and offers to resign.");
    assert_contains(person_types(session, "yes"), "White resigns.");
    person_leaves(session);

    remove(DATA_FOLDER "/results");
    session = far_ahead();
    const char *said = person_types(session, "no\npass\npass\npass");
    assert_lacks(said, "resign");
    person_leaves(session);

    write_file(SETTINGS_FILE, "rank = 10k\nlevel = 25k\n");
    session = far_ahead();
    assert_contains(person_reads(session), "White resigns.");
    person_leaves(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lines_test(only_the_size_and_the_level_outlast_a_game),
        lines_test(the_settings_give_the_usual_terms),
        screen_test(an_aid_lasts_for_one_game),
        lines_test(the_coach_of_the_settings_says_that_it_unrates_and_leaves_two_players_alone),
        lines_test(why_a_game_is_unrated_is_said_at_once_and_kept),
        lines_test(a_helped_win_is_in_the_record_like_a_helped_loss),
        lines_test(a_stated_rank_starts_the_rating_afresh_once),
        lines_test(a_rank_stated_before_the_first_move_changes_the_opponent),
        lines_test(the_offer_of_a_higher_level_follows_the_rating),
        screen_test(a_rank_pauses_until_its_time_or_a_key),
        lines_test(a_beginner_chooses_whether_the_computer_may_resign),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
