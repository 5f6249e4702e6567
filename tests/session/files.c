/* Saving into a person's own files destroys nothing that they did not change. */
#include "support/person.h"

#include "base/file_write.h"
#include "session/opening.h"

#include <sys/stat.h>
#include <unistd.h>

#define GAME "(;SZ[9];B[ee])"
#define RECOVERED DATA_FOLDER "/recovered/*.sgf"

static Session *commenting_on(const char *sgf)
{
    write_file("record.sgf", sgf);
    Session *session = person_arrives();
    person_types(session, "open record.sgf\ncomment mine");
    return session;
}

static struct stat status_of_file(const char *path)
{
    struct stat status;
    assert_int_equal(lstat(path, &status), 0);
    return status;
}

TEST(the_other_games_keep_their_bytes_and_their_text)
{
    write_file("record.sgf", read_sample("cases/mixed-encodings.sgf"));
    char *others = memory_copy_string(strchr(read_file("record.sgf"), '\n'));
    Session *session = person_arrives();
    person_types(session, "open record.sgf\nopen 1\ncomment hi\nreplace record.sgf");
    assert_contains(read_file("record.sgf"), others);
    assert_int_equal(count_files("*.sgf"), 1);
    const char *list = person_types(session, "open record.sgf");
    assert_contains(list, "古力");
    assert_contains(list, "井山裕太");
    free(others);

    write_file("record.sgf", read_sample("cases/collection-gb-loses-moves.sgf"));
    person_types(session, "open record.sgf\nopen 2\ncomment hi\nreplace record.sgf");
    assert_contains(person_types(session, "open record.sgf"), "Black 李昌镐, White 古力");
    person_types(session, "open 2\nlast");
    assert_int_equal(move_in_front(session), 4);
    assert_contains(read_file("record.sgf"), "(;W[bb])(;W[zz]))\n");
    person_leaves(session);
}

TEST(a_game_that_is_only_looked_at_is_not_rewritten)
{
    static const char both[] = "(;SZ[9] ;B[ee])\r\nand\r\n(;SiZe[7];B[dd])";
    write_file("record.sgf", both);
    Session *session = person_arrives();
    person_types(session, "open record.sgf\nopen 1\na1\nundo\nnext-game\nreplace");
    assert_string_equal(read_file("record.sgf"), both);
    person_leaves(session);
}

TEST(a_game_that_was_not_read_whole_is_kept_beside_the_new_one)
{
    write_file("record.original.sgf", "another");
    Session *session = commenting_on(read_sample("cases/bad-point-variation.sgf"));
    assert_lacks(person_types(session, "save elsewhere.sgf"), "original");
    assert_contains(person_types(session, "replace record.sgf"), "kept as record.original-2.sgf");
    assert_contains(read_file("record.original-2.sgf"), "W[zz]C[keep me];B[cc]C[and me]");
    assert_string_equal(read_file("record.original.sgf"), "another");
    assert_lacks(person_types(session, "comment more\nsave"), "original");
    assert_int_equal(count_files("*.sgf"), 4);
    person_leaves(session);
}

TEST(a_file_that_another_has_changed_is_asked_about)
{
    Session *session = commenting_on(GAME);
    write_file("record.sgf", "(;C[theirs])");
    assert_int_equal(session_write(session, "./record.sgf", FILE_REPLACE), SAVE_CHANGED);
    assert_contains(read_file("record.sgf"), "theirs");
    assert_int_equal(session_write(session, "record.sgf", FILE_REPLACE), SAVE_DONE);
    assert_int_equal(session_write(session, "", FILE_MUST_BE_NEW), SAVE_DONE);

    write_file("record.sgf", "(;C[theirs again])");
    for (int i = 0; i < 2; i++)
        assert_int_equal(session_write(session, "", FILE_MUST_BE_NEW), SAVE_CHANGED);
    write_file("record.sgf", "(;C[and again])");
    assert_int_equal(session_write(session, "", FILE_REPLACE), SAVE_CHANGED);
    assert_contains(read_file("record.sgf"), "and again");
    assert_int_equal(session_write(session, "", FILE_REPLACE), SAVE_DONE);
    person_leaves(session);
}

TEST(a_read_only_file_is_left_alone)
{
    Session *session = commenting_on(GAME);
    assert_int_equal(chmod("record.sgf", 0444), 0);
    assert_contains(person_types(session, "replace"), "read-only");
    assert_string_equal(read_file("record.sgf"), GAME);
    person_leaves(session);
}

TEST(another_accounts_file_is_written_only_if_shared_and_stays_theirs)
{
    if (geteuid() != 0)
        return; /* only root can make one */
    Session *session = commenting_on(GAME);
    assert_int_equal(chown("record.sgf", 1234, 1234) | chmod("record.sgf", 0644), 0);
    assert_contains(person_types(session, "replace"), "another account");
    assert_int_equal(chmod("record.sgf", 0666), 0);
    assert_contains(person_types(session, "replace"), "Saved");
    assert_int_equal(status_of_file("record.sgf").st_uid, 1234);
    person_leaves(session);
}

TEST(links_stay_links)
{
    Session *session = commenting_on(GAME);
    assert_int_equal(link("record.sgf", "hard.sgf") | mkdir("in", 0700), 0);
    person_types(session, "replace");
    assert_contains(read_file("hard.sgf"), "C[mine]");
    person_types(session, "uncomment\nsave");
    assert_string_equal(strstr(read_file("hard.sgf"), ";B[ee]"), ";B[ee])\n");

    assert_int_equal(symlink("../next.sgf", "in/soft.sgf") | symlink("end.sgf", "next.sgf"), 0);
    assert_contains(person_types(session, "save in/soft.sgf"), "Saved");
    assert_true(S_ISLNK(status_of_file("in/soft.sgf").st_mode));
    assert_contains(read_file("end.sgf"), ";B[ee]");
    person_leaves(session);
}

TEST(sgf_goes_under_no_other_formats_name)
{
    write_file("game.txt", GAME);
    Session *session = person_starts_game();
    assert_contains(person_types(session, "e5\nsave x.png"), "end the name in .sgf");
    assert_contains(person_types(session, "replace game.txt"), "end the name in .sgf");
    assert_contains(person_types(session, "save komi 6.5"), "Saved");
    assert_contains(person_types(session, "save X.SGF"), "Saved");
    assert_contains(person_types(session, "open game.txt\ncomment mine\nreplace"), "Saved");
    assert_int_equal(count_files("*.png"), 0);
    person_leaves(session);
}

TEST(a_save_clears_away_the_drafts_of_killed_saves)
{
    write_file(".tengen-draft-abc123", "half");
    Session *session = commenting_on(GAME);
    person_types(session, "replace");
    assert_int_equal(count_files(".tengen*"), 0);
    person_leaves(session);
}

static bool is_told_of_a_copy(void)
{
    ProfileOptions options = person_options();
    Session *session = session_new(&options);
    bool told = strstr(text_string(&session->profile.messages.text), "were kept in");
    person_leaves(session);
    return told;
}

TEST(the_recovery_copy_follows_each_edit_until_it_is_saved_or_dropped)
{
    Session *session = commenting_on(GAME);
    assert_contains(read_file(RECOVERED), "C[mine]");
    person_types(session, "black a1 b1");
    assert_contains(read_file(RECOVERED), "AB[ai][bi]");
    assert_false(is_told_of_a_copy());
    person_types(session, "undo\nundo\nundo");
    assert_int_equal(count_files(RECOVERED), 0);
    person_types(session, "redo\nreplace");
    assert_int_equal(count_files(RECOVERED), 0);
    person_types(session, "comment dropped\nnew\nnew");
    assert_int_equal(count_files(DATA_FOLDER "/recovered/.l*") + count_files(RECOVERED), 0);
    person_leaves(session);
}

TEST(agreeing_to_what_then_fails_drops_nothing)
{
    Session *session = commenting_on(GAME);
    person_types(session, "open nosuch\nopen nosuch");
    person_leaves(session);
    assert_contains(read_file(RECOVERED), "C[mine]");
    assert_true(is_told_of_a_copy());
    assert_false(is_told_of_a_copy());
}

TEST(a_copy_that_the_last_release_left_is_still_named)
{
    write_file("kept.sgf", GAME);
    write_file(DATA_FOLDER "/recovered/.latest", "kept.sgf");
    assert_true(is_told_of_a_copy());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lines_test(the_other_games_keep_their_bytes_and_their_text),
        lines_test(a_game_that_is_only_looked_at_is_not_rewritten),
        lines_test(a_game_that_was_not_read_whole_is_kept_beside_the_new_one),
        both_faces_test(a_file_that_another_has_changed_is_asked_about),
        lines_test(a_read_only_file_is_left_alone),
        lines_test(another_accounts_file_is_written_only_if_shared_and_stays_theirs),
        lines_test(links_stay_links),
        lines_test(sgf_goes_under_no_other_formats_name),
        lines_test(a_save_clears_away_the_drafts_of_killed_saves),
        lines_test(the_recovery_copy_follows_each_edit_until_it_is_saved_or_dropped),
        lines_test(agreeing_to_what_then_fails_drops_nothing),
        lines_test(a_copy_that_the_last_release_left_is_still_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
