/* What a session does about files that are old, damaged or cannot be written. */
#include "support/person.h"

#include "base/file.h"
#include "base/file_write.h"

#include <unistd.h>

#define SAVED_NAME "/20261226-120000-000a1b2c.sgf"

static Text read_bytes(const char *path)
{
    Text bytes = {0};
    Error error;
    assert_true(file_read(path, 1 << 20, &bytes, &error));
    return bytes;
}

TEST(a_game_with_zeroed_bytes_is_reported_and_kept)
{
    char sample[4096];
    Error error;
    snprintf(sample, sizeof sample, "%s/saved-with-hole.sgf", getenv("TEST_DATA"));
    Text damaged = read_bytes(sample);
    write_file(UNFINISHED SAVED_NAME, "");
    assert_true(file_write(UNFINISHED SAVED_NAME, &damaged, FILE_REPLACE, &error));

    Session *session = person_arrives();
    assert_contains(person_waits(session, 0), "damaged");
    assert_null(session_unfinished(session));
    person_says(session, ACTION_SAVED_GAMES);
    assert_contains(person_says(session, ACTION_OPEN), "damaged");
    assert_int_equal(screen_in_front(session), IN_GAMES);
    person_leaves(session);

    Text kept = read_bytes(UNFINISHED SAVED_NAME);
    assert_int_equal(kept.length, damaged.length);
    assert_memory_equal(kept.bytes, damaged.bytes, damaged.length);
    text_free(&kept);
    text_free(&damaged);
}

TEST(a_failed_save_is_reported_and_tried_again)
{
    write_file(UNFINISHED, "in the way");
    Session *session = person_starts_game();
    assert_contains(person_plays(session, "e5"), "The game is not being saved");
    assert_non_null(status_of(session).save_error);
    assert_int_equal(unlink(UNFINISHED), 0);
    Wait wait = {.deadline = NEVER};
    session_add_waits(session, &wait);
    assert_contains(person_waits(session, wait.deadline - clock_now()), "The game is saved again.");
    assert_contains(read_file(UNFINISHED "/*.sgf"), ";B[ee]");
    wait_reset(&wait);
    session_add_waits(session, &wait);
    assert_true(wait.deadline == NEVER);
    person_leaves(session);
}

TEST(closing_fails_if_the_game_could_not_be_saved)
{
    Error error;
    write_file(UNFINISHED, "in the way");
    Session *session = person_starts_game();
    person_plays(session, "e5");
    assert_false(session_may_quit(session, "q"));
    messages_clear(&session->profile.messages);
    assert_true(session_may_quit(session, "q"));
    assert_false(session_close(session, &(Text){0}, &error));
    assert_contains(error.text, "the game was not saved");
}

TEST(a_guest_over_the_limit_can_look_back_but_not_play_on)
{
    write_file(FINISHED SAVED_NAME, read_sample("format-1/finished.sgf"));
    ProfileOptions options = person_options();
    options.quota = (Quota){.guest = true, .thinking = 1, .idle = NEVER, .disk = 1};
    Session *session = session_new(&options);
    for (Action action = ACTION_REPLAY; action <= ACTION_REVIEW; action++) {
        person_says(session, ACTION_SAVED_GAMES);
        person_says(session, action);
        assert_contains(person_says(session, ACTION_PLAY_ON), "Delete");
        assert_int_equal(screen_in_front(session), IN_STUDY);
        person_says(session, ACTION_LAST);
        assert_int_equal(move_in_front(session), 14);
    }
    person_leaves(session);
}

TEST(deleting_the_waiting_game_takes_it_from_the_menu)
{
    Session *session = person_starts_game();
    person_plays(session, "e5");
    person_says(session, ACTION_SAVED_GAMES);
    person_presses(session, ACTION_DELETE, "x");
    assert_int_equal(count_files(UNFINISHED "/*.sgf"), 1);
    person_presses(session, ACTION_DELETE, "x");
    person_says(session, ACTION_LEAVE);
    assert_null(session_unfinished(session));
    person_leaves(session);
    assert_int_equal(count_files(UNFINISHED "/*.sgf"), 0);
}

TEST(all_that_format_1_stored_opens_whole)
{
    write_file(SETTINGS_FILE, read_sample("format-1/tengen.conf"));
    write_file(DATA_FOLDER "/progress", read_sample("format-1/progress"));
    write_file(DATA_FOLDER "/results", read_sample("format-1/results"));
    write_file(UNFINISHED SAVED_NAME, read_sample("format-1/counting.sgf"));
    write_file(FINISHED "/20261202-120000-000a1b2c.sgf", read_sample("format-1/finished.sgf"));
    Session *session = person_arrives();
    assert_false(session->profile.messages.warning);
    assert_int_equal(session->profile.next_game.handicap, 3);
    assert_int_equal(session->profile.storage.results.tallies[9][KYU(25)].wins, 2);
    person_says(session, ACTION_CONTINUE);
    assert_int_equal(status_of(session).stage, STAGE_COUNT);
    assert_true(status_of(session).match->dead.has[at("b6")]);
    person_says(session, ACTION_LEARN);
    assert_int_equal(session_front(session)->selected, 2);
    person_says(session, ACTION_SAVED_GAMES);
    RowView row;
    session_view_row(session, 1, &row);
    assert_contains(row.cells[0].bytes, "W+0.5");
    row_view_free(&row);
    person_leaves(session);
    assert_string_equal(read_file(SETTINGS_FILE), read_sample("format-1/tengen.conf"));
    assert_string_equal(read_file(UNFINISHED SAVED_NAME), read_sample("format-1/counting.sgf"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        both_faces_test(a_game_with_zeroed_bytes_is_reported_and_kept),
        both_faces_test(a_failed_save_is_reported_and_tried_again),
        both_faces_test(closing_fails_if_the_game_could_not_be_saved),
        screen_test(a_guest_over_the_limit_can_look_back_but_not_play_on),
        screen_test(deleting_the_waiting_game_takes_it_from_the_menu),
        both_faces_test(all_that_format_1_stored_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
