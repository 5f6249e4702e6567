#include "support/home.h"

#include "storage/settings.h"

#include <unistd.h>

static Settings load(const char *content, const char *expected_complaints)
{
    Settings settings;
    Text complaints = {0};
    write_file(SETTINGS_FILE, content);
    settings_load(&settings, &complaints);
    assert_string_equal(text_string(&complaints), expected_complaints);
    text_free(&complaints);
    return settings;
}

static void assert_is_sample(const Settings *settings)
{
    const Setup *game = &settings->game;
    assert_true(game->size == 13 && game->level == KYU(20) && game->color == EMPTY);
    assert_true(game->handicap == 3 && game->rules == RULES_JAPANESE && game->komi == 5.5);
    assert_true(game->opponent == OPPONENT_FRIEND && game->ko == KO_POSITIONAL);
    for (int toggle = 0; toggle < TOGGLE_COUNT; toggle++)
        assert_int_equal(settings->toggles[toggle], toggle != TOGGLE_COORDINATES &&
                                                        toggle != TOGGLE_THEME &&
                                                        toggle != TOGGLE_TURN_PROBLEMS);
}

TEST(the_sample_of_format_1_opens_whole)
{
    Settings settings = load(read_sample("format-1/tengen.conf"), "");
    assert_is_sample(&settings);
}

TEST(a_file_as_people_type_it_means_the_same)
{
    Settings settings =
        load("\xef\xbb\xbf  SIZE=13 X 13\r\nLevel : \"20 Kyu\" # mine\r\n\r\ncolour\tRandom\r\n"
             "handicap\u00a0= 3\r\nrules = Japanese ; why not\r\nkomi = 5,5\r\nKO=SuperKo\r\n"
             "opponent = Two Players\r\nterritory = YES\r\nnumbers = true\r\n"
             "coordinates = 0\r\nstones = Small\r\nTap_Twice = On\r\nCoach=yes\r\nliberties on",
             "");
    assert_is_sample(&settings);
}

TEST(a_bad_line_is_named_and_the_rest_applies)
{
    Settings settings =
        load("size = 40\nlevel = 12k\nsise = 9\n",
             "tengen.conf line 1: size takes a board size from 5 to 19, not \"40\"\n"
             "tengen.conf line 3: there is no setting \"sise\"\n");
    assert_true(settings.game.size == 9 && settings.game.level == KYU(12));
}

TEST(saving_changes_only_the_lines_that_changed)
{
    Error error;
    Settings before = load("# Mine.\nSIZE: 13 # big\nLevel=20K\n", "");
    Settings first = before;
    Settings second = before;
    first.game.size = 19;
    second.toggles[TOGGLE_NUMBERS] = true;
    assert_int_equal(settings_save(&before, &first, &error), SETTINGS_SAVED);
    assert_int_equal(settings_save(&before, &second, &error), SETTINGS_SAVED);
    assert_string_equal(read_file(SETTINGS_FILE),
                        "# Mine.\nsize = 19 # big\nLevel=20K\nnumbers = on\n");
}

TEST(a_linked_file_is_written_through_its_link)
{
    Error error;
    Settings before = load("", "");
    Settings now = before;
    now.game.size = 13;
    write_file("dotfiles/go", "size = 9\n");
    assert_true(unlink(SETTINGS_FILE) == 0 && symlink("../../dotfiles/go", SETTINGS_FILE) == 0);
    assert_int_equal(settings_save(&before, &now, &error), SETTINGS_SAVED);
    assert_string_equal(read_file("dotfiles/go"), "size = 13\n");
}

TEST(a_damaged_or_newer_file_is_never_rewritten)
{
    static const char *const contents[] = {"format = 2\nsize = 13\n", "size = 13\n\001\002\003",
                                           "<html>"};
    for (size_t i = 0; i < COUNT_OF(contents); i++) {
        Error error;
        Settings before = settings_default();
        Settings now = before;
        now.game.size = 19;
        write_file(SETTINGS_FILE, contents[i]);
        assert_int_equal(settings_save(&before, &now, &error), SETTINGS_LEFT_ALONE);
        assert_string_equal(read_file(SETTINGS_FILE), contents[i]);
    }
}

TEST(zeroed_bytes_are_reported_and_the_file_is_not_rewritten)
{
    static const char bytes[] = "size = 13\n\0\0\0\0coach = on\n";
    Settings settings = settings_default();
    Text complaints = {0};
    Text content = {.bytes = (char *)bytes, .length = sizeof bytes - 1};
    assert_false(settings_parse(&settings, &content, &complaints));
    assert_contains(complaints.bytes, "line 2: some bytes are zeroed");
    assert_int_equal(settings.game.size, 13);
    text_free(&complaints);
}

TEST(a_nickname_and_named_engines_are_read)
{
    Settings settings =
        load("name = \"Ann Lee\"\nEngine GNU Go = gnugo --mode gtp --level=3\nengine = x\n",
             "tengen.conf line 3: an engine is given as \"engine NAME = COMMAND\", with "
             "a name of under 16 bytes\n");
    assert_string_equal(settings.name.text, "Ann Lee");
    assert_string_equal(settings_find_engine(&settings, "gnu go"), "gnugo --mode gtp --level=3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(the_sample_of_format_1_opens_whole),
        home_test(a_file_as_people_type_it_means_the_same),
        home_test(a_bad_line_is_named_and_the_rest_applies),
        home_test(saving_changes_only_the_lines_that_changed),
        home_test(a_linked_file_is_written_through_its_link),
        home_test(a_damaged_or_newer_file_is_never_rewritten),
        home_test(zeroed_bytes_are_reported_and_the_file_is_not_rewritten),
        home_test(a_nickname_and_named_engines_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
