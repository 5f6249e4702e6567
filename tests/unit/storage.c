/* Matches, and keeping them. The calls that change the disk are replaced by ones that can fail. */
#include "support/home.h"

#include "base/file.h"
#include "base/file_write.h"
#include "session/common/rating_words.h"
#include "storage/saved.h"
#include "storage/storage.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

/* How many more such calls succeed; negative for all. */
static int calls_left = -1;

static bool disk_fails(void)
{
    if (calls_left == 0) {
        errno = ENOSPC;
        return true;
    }
    calls_left -= calls_left > 0;
    return false;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved
ssize_t pwrite(int fd, const void *bytes, size_t count, off_t offset)
{
    if (disk_fails() || lseek(fd, offset, SEEK_SET) < 0)
        return -1;
    return write(fd, bytes, count < 100 ? count : 100);
}

int fsync(int fd)
{
    (void)fd;
    return disk_fails() ? -1 : 0;
}

int rename(const char *from, const char *to)
{
    return disk_fails() ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

int link(const char *from, const char *to)
{
    return disk_fails() ? -1 : linkat(AT_FDCWD, from, AT_FDCWD, to, 0);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

static void start(Match *match, Opponent opponent)
{
    Setup setup = setup_default();
    setup.opponent = opponent;
    match_start(match, &setup, &(Rng){1});
}

static void play(Match *match, const char *move)
{
    Error why;
    assert_true(match_play(match, at(move), &why));
}

TEST(undo_takes_back_a_move_with_its_reply)
{
    Match match;
    start(&match, OPPONENT_COMPUTER);
    play(&match, "e5");
    play(&match, "c3");
    play(&match, "g3");
    assert_true(match_undo(&match));
    assert_int_equal(game_move_number(&match.game), 2);
    assert_true(match_undo(&match));
    assert_int_equal(game_move_number(&match.game), 0);
    assert_false(match_undo(&match));
    match.person = WHITE;
    play(&match, "e5");
    assert_false(match_undo(&match));
    play(&match, "pass");
    play(&match, "pass");
    assert_int_equal(match.phase, PHASE_COUNTING);
    assert_true(match_undo(&match));
    assert_true(match.phase == PHASE_PLAYING && game_move_number(&match.game) == 1);
    match_free(&match);
}

/* The number of moves in the game that a fresh start would offer, or -1. */
static int moves_on_offer(void)
{
    Storage storage;
    GameFile game_file;
    Match match;
    storage_open(&storage);
    int moves = -1;
    if (storage_find_unfinished(&storage, &game_file, &match)) {
        moves = game_move_number(&match.game);
        match_free(&match);
    }
    assert_string_equal(storage.notice.text, "");
    storage_free(&storage);
    return moves;
}

static Tally tally_on_disk(void)
{
    Storage storage;
    storage_open(&storage);
    Tally tally = storage.results.tallies[9][KYU(25)];
    storage_free(&storage);
    return tally;
}

TEST(whichever_write_fails_the_old_game_stays_and_the_new_one_follows)
{
    bool failed = true;
    for (int games = 1; failed; games++) {
        Storage storage;
        Match match;
        storage_open(&storage);
        start(&match, OPPONENT_COMPUTER);
        play(&match, "e5");
        storage_save_game(&storage, &match);
        match_resign(&match, WHITE);
        calls_left = games - 1;
        storage_save_game(&storage, &match);
        calls_left = -1;
        failed = storage.failing;
        if (failed)
            assert_contains(storage.error.text, "No space left");

        /* Had it crashed here, the next start would have the game either unfinished or counted. */
        int moves = moves_on_offer();
        assert_int_equal(tally_on_disk().wins, moves == 1 ? games - 1 : games);
        storage_begin(&storage, NULL);
        assert_false(storage.failing);
        assert_int_equal(moves_on_offer(), -1);
        assert_int_equal(tally_on_disk().wins, games);
        assert_int_equal(count_files(FINISHED "/*"), games);
        assert_int_equal(count_files(UNFINISHED "/.tengen*"), 0);
        assert_true(failed || games > 8);
        match_free(&match);
        storage_free(&storage);
    }
}

TEST(two_copies_of_one_game_go_separate_ways)
{
    Storage first;
    Storage second;
    Match mine;
    Match theirs;
    GameFile game_file;
    storage_open(&first);
    start(&mine, OPPONENT_FRIEND);
    play(&mine, "e5");
    storage_save_game(&first, &mine);
    storage_open(&second);
    assert_true(storage_find_unfinished(&second, &game_file, &theirs));
    storage_begin(&second, &game_file);
    play(&theirs, "c3");
    storage_save_game(&second, &theirs);
    assert_contains(read_file(UNFINISHED "/*"), ";B[ee];W[cg])");
    play(&mine, "g7");
    storage_save_game(&first, &mine);
    assert_int_equal(count_files(UNFINISHED "/*"), 2);

    struct stat status;
    assert_int_equal(chdir(UNFINISHED), 0);
    assert_contains(read_file(game_file.name), ";W[cg])");
    assert_true(stat(game_file.name, &status) == 0 && (status.st_mode & 077) == 0);
    assert_true(stat("..", &status) == 0 && (status.st_mode & 077) == 0);
    match_free(&mine);
    match_free(&theirs);
    storage_free(&first);
    storage_free(&second);
}

TEST(a_damaged_or_newer_game_is_reported_and_left_alone)
{
    static const char *const cases[][2] = {
        {"(;SZ[9]TGV[2]TGY[B];B[ee])", "newer tengen"},
        {"(;SZ[9]TGV[1]TGY[B];B[ee];W[c", "cut off"},
        {"(;SZ[9]TGV[1]TGY[B]TGL[9p];B[ee])", "damaged"},
        {"(;SZ[9]TGV[1]TGY[B]TGF[7];B[ee])", "damaged"},
        {"", "empty"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Storage storage;
        GameFile game_file;
        Match match;
        write_file(UNFINISHED "/odd.sgf", cases[i][0]);
        storage_open(&storage);
        assert_false(storage_find_unfinished(&storage, &game_file, &match));
        assert_contains(storage.notice.text, "odd.sgf");
        assert_contains(storage.notice.text, cases[i][1]);
        assert_string_equal(read_file(UNFINISHED "/odd.sgf"), cases[i][0]);
        storage_free(&storage);
    }
}

static void load_sample(Match *match, const char *name)
{
    Error error;
    Text sgf = text_of(read_sample(name));
    if (!saved_read(match, name, &sgf, &error))
        fail_msg("%s", error.text);

    Match again;
    Text first = {0};
    Text second = {0};
    saved_write(match, SAVED_WHOLE, &first);
    assert_true(saved_read(&again, name, &first, &error));
    saved_write(&again, SAVED_WHOLE, &second);
    assert_string_equal(first.bytes, second.bytes);
    text_free(&first);
    text_free(&second);
    match_free(&again);
}

TEST(the_samples_of_format_1_open_whole)
{
    Match match;
    load_sample(&match, "format-1/counting.sgf");
    assert_true(match.phase == PHASE_COUNTING && match.marked && match.dead.has[at("b6")]);
    assert_true(match.person == WHITE && match.setup.color == EMPTY &&
                match.setup.level == KYU(15));
    assert_true(match.game.rules.set == RULES_SIMPLE && match.game.rules.ko == KO_POSITIONAL);
    assert_float_equal(game_white_points(&match.game), 1.5, 0);
    match_free(&match);

    load_sample(&match, "format-1/finished.sgf");
    Text result = {0};
    match_describe_result(&match, &result);
    assert_string_equal(result.bytes,
                        "Black 11 vs White 11.5 (incl. 6.5 komi). White wins by 0.5.");
    assert_int_equal(match.setup.opponent, OPPONENT_FRIEND);
    text_free(&result);
    match_free(&match);

    load_sample(&match, "format-1/engine-from-record.sgf");
    assert_string_equal(match.setup.engine, "gnugo --mode gtp");
    assert_true(match_undo(&match));
    assert_false(match_undo(&match));
    assert_int_equal(game_move_number(&match.game), 1);
    match_free(&match);
}

TEST(an_engine_that_was_named_but_not_played_is_not_saved)
{
    Match match;
    Text sgf = {0};
    load_sample(&match, "format-1/engine-from-record.sgf");
    match.setup.opponent = OPPONENT_COMPUTER;
    saved_write(&match, SAVED_WHOLE, &sgf);
    assert_lacks(sgf.bytes, "gnugo");
    text_free(&sgf);
    match_free(&match);
}

static void assert_suggests(const Results *results, int size, Level level, const char *expected)
{
    Setup setup = setup_default();
    Text reason = {0};
    setup.size = size;
    setup.level = level;
    Suggestion suggestion;
    assert_int_equal(suggestion_find(results, &(Rating){0}, &setup, &suggestion), expected != NULL);
    if (expected) {
        rating_words_suggestion(&suggestion, &reason);
        assert_string_equal(reason.bytes, expected);
    }
    text_free(&reason);
}

TEST(streaks_suggest_the_next_game)
{
    Results results = {0};
    Error error;
    write_file("results", read_sample("format-1/results"));
    assert_true(results_load(&results, ".", &error));
    assert_int_equal(results.tallies[9][KYU(25)].losses, 1);
    assert_suggests(&results, 9, KYU(25), "2 wins in a row. Ready for 20k?");
    assert_suggests(&results, 9, KYU(20), "3 losses in a row. Try 25k?");
    assert_suggests(&results, 13, KYU(30), "3 losses in a row. Try a handicap of 2 stones?");
    assert_suggests(&results, 13, KYU(25), NULL);
    results_free(&results);
}

TEST(zeroed_bytes_anywhere_in_a_saved_game_are_damage)
{
    const char *whole = read_sample("format-1/counting.sgf");
    size_t length = (size_t)(strrchr(whole, ')') - whole) + 1;
    for (size_t start = 0; start < length; start++) {
        for (size_t width = 1; width <= 12 && start + width <= length; width += 11) {
            Text sgf = {0};
            Match match;
            Error error;
            text_add(&sgf, whole);
            memset(sgf.bytes + start, 0, width);
            assert_false(saved_read(&match, "game", &sgf, &error));
            assert_contains(error.text, "game: damaged: ");
            text_free(&sgf);
        }
    }
}

TEST(padding_and_utf16_are_no_damage)
{
    const char *whole = read_sample("format-1/counting.sgf");
    Text forms[2] = {{0}};
    text_add(&forms[0], whole);
    text_add_bytes(&forms[0], "\0\0\n\0", 4);
    text_add(&forms[1], "\xff\xfe");
    for (const char *byte = whole; *byte; byte++)
        text_add_bytes(&forms[1], (const char[]){*byte, 0}, 2);
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        Match match;
        Error error;
        assert_true(saved_read(&match, "game", &forms[i], &error));
        assert_int_equal(match.phase, PHASE_COUNTING);
        match_free(&match);
        text_free(&forms[i]);
    }
}

TEST(zeroed_results_are_reported_and_the_later_ones_count)
{
    static const char bytes[] = "tengen results 1\n9 25k win a\0\0\0 25k win b\n9 25k loss c\n";
    Results results = {0};
    Error error;
    Text content = {.bytes = (char *)bytes, .length = sizeof bytes - 1};
    assert_true(file_write("results", &content, FILE_REPLACE, &error));
    assert_false(results_load(&results, ".", &error));
    assert_contains(error.text, "line 2: damaged");
    assert_int_equal(results.tallies[9][KYU(25)].losses, 1);
    results_free(&results);
}

TEST(a_newer_results_file_is_left_alone)
{
    Error error;
    write_file("results", "tengen results 2\n");
    assert_int_equal(results_add(".", "game", (Result){.size = 9, .color = BLACK}, &error),
                     APPEND_UNUSABLE);
    assert_string_equal(read_file("results"), "tengen results 2\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(undo_takes_back_a_move_with_its_reply),
        home_test(whichever_write_fails_the_old_game_stays_and_the_new_one_follows),
        home_test(two_copies_of_one_game_go_separate_ways),
        home_test(a_damaged_or_newer_game_is_reported_and_left_alone),
        home_test(the_samples_of_format_1_open_whole),
        home_test(an_engine_that_was_named_but_not_played_is_not_saved),
        home_test(streaks_suggest_the_next_game),
        home_test(zeroed_bytes_anywhere_in_a_saved_game_are_damage),
        home_test(padding_and_utf16_are_no_damage),
        home_test(zeroed_results_are_reported_and_the_later_ones_count),
        home_test(a_newer_results_file_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
