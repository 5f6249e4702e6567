/* --network and its setting, through the real program. */
#include "support/ssh.h"

#include "play/match.h"

#define NETWORK "\"$TEST_DATA\"/networks/nested.bin.gz"
#define POSITION                                                                                   \
    "boardsize 11\\nkomi 7.5\\nplay b c10\\nplay w e8\\nplay b a9\\nplay w b7\\nplay b "           \
    "d11\\nplay w d6\\n"
#define RECORD "(;SZ[7]KM[7];B[dd];W[aa];B[cc];W[ag];B[ee];W[gg];B[ce];W[ga])"

/* What the command writes, with its errors. It must end with `status`. */
static const char *output_of(const char *lines, const char *words, int status)
{
    char command[2048];
    const char *output = NULL;
    snprintf(command, sizeof command, "printf '%s' | \"$TENGEN\" %s 2>&1", lines, words);
    assert_int_equal(run_shell(command, &output), status);
    return output;
}

static void install_network(void)
{
    const char *output = NULL;
    write_file(SETTINGS_FILE, "network = \"my net.gz\"\n");
    assert_int_equal(run_shell("cp " NETWORK " '.config/tengen/my net.gz'", &output), 0);
}

TEST(kata_raw_nn_prints_the_network_as_katago_does)
{
    const char *output = output_of(POSITION "kata-raw-nn 0\\n", "gtp --network " NETWORK, 0);
    assert_contains(output, "= symmetry 0\nwhiteWin 0.486");
    assert_contains(output, "\nnoResult 0.000000\nwhiteLead -7.19");
    assert_contains(output, "\nshorttermWinlossError 0.354\n");
    assert_contains(output, "     NAN 0.0");
    assert_contains(output, " \nwhiteOwnership\n");
    output = output_of("kata-raw-nn w all 1\\n1 kata-raw-nn 8\\n2 kata-raw-nn b\\n", "gtp", 0);
    assert_contains(output, " \nsymmetry 7\n");
    assert_contains(output, "varTimeLeft -1.000\n");
    assert_contains(output, "?1 syntax error");
    assert_contains(output, "?2 syntax error");
}

TEST(the_setting_names_a_network_and_the_option_overrides_it)
{
    install_network();
    assert_contains(output_of(POSITION "kata-raw-nn 0\\n", "gtp", 0), "whiteLead -7.19");
    assert_int_equal(count_files(".cache/tengen/networks/*"), 1);
    assert_lacks(output_of(POSITION "kata-raw-nn 0\\n", "gtp --network built-in", 0), "-7.19");
    assert_contains(output_of("", "bench --size 5 --playouts 5", 0), "in a search, of random-15");
    assert_contains(output_of("setting network x\\nsetting coach on\\n", "--plain", 0),
                    "by --network");
    assert_contains(read_file(SETTINGS_FILE), "network = \"my net.gz\"\n");
}

TEST(a_rank_plays_the_same_moves_with_any_network)
{
    static const char lines[] = "boardsize 9\\ngenmove b\\ngenmove w\\ngenmove b\\ngenmove w\\n";
    char *usual = memory_copy_string(output_of(lines, "gtp --level 2k --seed 1", 0));
    assert_string_equal(output_of(lines, "gtp --level 2k --seed 1 --network " NETWORK, 0), usual);
    free(usual);
    usual = memory_copy_string(output_of(lines, "gtp --playouts 9 --seed 1", 0));
    assert_string_not_equal(output_of(lines, "gtp --playouts 9 --seed 1 --network " NETWORK, 0),
                            usual);
    free(usual);
}

TEST(a_game_with_a_network_is_against_its_full_strength_and_names_it)
{
    Tty *tty = tty_start_shell("exec \"$TENGEN\" --size 7 --playouts 5 --network " NETWORK, 80, 24);
    tty_expect(tty, "Using the network random-15.");
    tty_type(tty, ":d4\r");
    tty_expect(tty, "2  White");
    tty_expect(tty, "White  random-15");
    tty_quit(tty);
    assert_contains(read_file(UNFINISHED "/*.sgf"), "PW[tengen random-15]");
    assert_lacks(read_file(SETTINGS_FILE), "hard");
    assert_contains(
        output_of("continue\\n", "--plain", 0),
        "This game was against the random-15 network, and goes on against the built-in one.");
}

TEST(a_network_is_known_by_its_size)
{
    Match match = {.setup = {.level = LEVEL_HARD}};
    assert_false(match_meet_network(&match, "kata1-b28c512nbt-s8209287936-d4596492266"));
    assert_string_equal(match.network, "b28c512nbt");
    assert_true(match_meet_network(&match, "b28c512nbt-s9"));
    match_meet_network(&match, "best-of-all-the-networks-there-are");
    assert_string_equal(match.network, "best-of-all-the-net");
    match.setup.level = KYU(5);
    match_meet_network(&match, "b6c96");
    assert_string_equal(match.network, "");
}

TEST(the_shell_commands_use_it)
{
    write_file("game.sgf", RECORD);
    assert_contains(output_of("", "review game.sgf --network " NETWORK, 0), "random-15");
    write_file("corner.sgf", "(;SZ[7]AW[ab][bb][cb][db][da]AB[ac][bc][cc][dc][ec][eb][ea])");
    assert_contains(output_of("", "solve corner.sgf --seconds 1 --network " NETWORK, 0), "Black");
}

TEST(a_bad_network_stops_a_command_but_a_bad_setting_does_not_stop_a_game)
{
    write_file("game.sgf", RECORD);
    const char *const commands[] = {"gtp", "bench", "review game.sgf", "--plain"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        char words[100];
        snprintf(words, sizeof words, "%s --network game.sgf", commands[i]);
        assert_contains(output_of("", words, 1), "tengen: game.sgf: not a KataGo network");
    }
    assert_contains(output_of("", "gtp --classic --network x", 2), "cannot be used together");
    assert_contains(output_of("", NETWORK, 2), "give it as: --network /");
    write_file(SETTINGS_FILE, "netwrok = x\n");
    assert_contains(output_of("", "gtp", 0), "line 1: there is no setting");
    write_file(SETTINGS_FILE, "network = ~/gone.gz\n");
    assert_contains(output_of("", "gtp", 1), "the network in tengen.conf: /");
    output_of("", "gtp --classic", 0);
    assert_contains(output_of("", "--plain", 0), "The built-in network is used, in place");
}

TEST(a_host_gives_its_network_to_guests_who_cannot_name_one)
{
    const char *output = NULL;
    char options[4200];
    char command[2048];
    snprintf(options, sizeof options, "--network %s/networks/nested.bin.gz", getenv("TEST_DATA"));
    ssh_set_up_guests(options, false);
    snprintf(command, sizeof command, "true | (%s)",
             ssh_command("key", "host -- --plain --level hard"));
    assert_int_equal(run_shell(command, &output), 0);
    assert_contains(output, "random-15");
    assert_int_equal(count_files(".cache/tengen/networks/*"), 1);
    assert_int_equal(run_shell(ssh_command("key", "host -- --network /dev/null 2>&1"), &output), 2);
    assert_contains(output, "--network is not for guests");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(kata_raw_nn_prints_the_network_as_katago_does),
        home_test(the_setting_names_a_network_and_the_option_overrides_it),
        home_test(a_rank_plays_the_same_moves_with_any_network),
        home_test(a_game_with_a_network_is_against_its_full_strength_and_names_it),
        cmocka_unit_test(a_network_is_known_by_its_size),
        home_test(the_shell_commands_use_it),
        home_test(a_bad_network_stops_a_command_but_a_bad_setting_does_not_stop_a_game),
        home_test(a_host_gives_its_network_to_guests_who_cannot_name_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
