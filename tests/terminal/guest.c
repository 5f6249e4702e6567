/* tengen guest, under the sshd_config block that the manual gives. */
#include "support/ssh.h"

#define GUESTS DATA_FOLDER "/guests"

static Tty *visit(const char *key, const char *words)
{
    return tty_start_shell(ssh_command(key, words), 80, 24);
}

/* `lines` is a format for the shell's printf. */
static int ask(const char *key, const char *words, const char *lines, const char **output)
{
    char command[2048];
    snprintf(command, sizeof command, "printf '%s' | (%s)", lines, ssh_command(key, words));
    return run_shell(command, output);
}

TEST(each_key_has_its_own_games_and_progress)
{
    const char *output = NULL;
    ssh_set_up_guests("", false);
    ssh_make_key("other", true);
    Tty *tty = visit("key", "host");
    tty_expect(tty, "Your nickname");
    tty_type(tty, "Ann\ra:c3\r");
    tty_expect(tty, "2  White");
    tty_quit(tty);
    tty = visit("other", "host");
    tty_expect(tty, "Your nickname");
    tty_type(tty, "\r");
    tty_expect(tty, "New to Go?");
    tty_type(tty, "g");
    tty_expect(tty, "No games yet.");
    tty_quit(tty);
    tty = visit("key", "host");
    tty_expect(tty, "move 2, 25k");
    tty_quit(tty);
    assert_int_equal(ask("key", "host games", "", &output), 0);
    assert_contains(output, "B[cg]");
    assert_contains(output, "PB[Ann]");
    assert_int_equal(ask("other", "host games", "", &output), 0);
    assert_string_equal(output, "");
    assert_int_equal(count_files(UNFINISHED), 0);
}

TEST(two_guests_meet_at_a_table_and_keep_their_seats)
{
    ssh_set_up_guests("", false);
    ssh_make_key("other", true);
    ssh_make_key("third", true);
    Tty *first = visit("key", "host");
    tty_click_text(first, "Esc cancel");
    tty_click_text(first, "People");
    tty_expect(first, "No table is open.");
    tty_type(first, "oclub\r");
    tty_expect(first, "Waiting for White");
    Tty *second = visit("other", "-t host table club");
    tty_expect(first, "your turn");
    tty_type(first, "\r");
    tty_expect(second, "Black plays E5.");
    tty_quit(second);
    Tty *third = visit("third", "-t host table club --color white");
    tty_expect(third, "watching");
    second = visit("other", "-t host table club");
    tty_expect(second, "White to play: your turn");
    tty_quit(first);
    tty_quit(second);
    tty_quit(third);
}

TEST(a_guest_gets_no_shell_no_engine_and_no_file)
{
    static const char *const requests[] = {
        "'touch made'",
        "'learn; touch made'",
        "-- --plain --engine 'touch\\ made'",
        "-- --plain --eng=./made",
        "-- --plain --seconds 1000",
        "-- --plain --playouts 16000000",
        "show sshd_config",
        "./sshd_config",
        "review sshd_config -o made",
        "gtp",
        "bench",
        "guest",
        "table ../made",
        "-s sftp",
    };
    const char *output = NULL;
    ssh_set_up_guests("", false);
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        char words[256];
        snprintf(words, sizeof words, "host %s", requests[i]);
        assert_int_equal(ask("key", words, "e5\\n", &output), 2);
        assert_lacks(output, "HostKey");
    }
    assert_int_equal(ask("key", "host -- --plain", "e5\\nsave made\\n", &output), 0);
    assert_contains(output, "A guest cannot write files.");
    Tty *tty = visit("key", "-t host -- --two-players");
    tty_expect(tty, "Black to play");
    tty_type(tty, "w\032:c3\r");
    tty_expect(tty, "Black played C3.");
    assert_lacks(tty->output.bytes, "Save as");
    tty_quit(tty);
    assert_int_equal(count_files("made"), 0);
}

TEST(a_guest_gets_no_forwarding)
{
    const char *output = NULL;
    ssh_set_up_guests("", false);
    assert_int_equal(
        ask("key", "-o ExitOnForwardFailure=yes -R $HOME/far.socket:$HOME/near.socket host games",
            "", &output),
        255);
    assert_contains(output, "forwarding failed");
}

TEST(only_enrolled_keys_come_in_unless_any_key_is_admitted)
{
    const char *output = NULL;
    ssh_set_up_guests("", false);
    ssh_make_key("stranger", false);
    assert_int_equal(ask("stranger", "host games", "", &output), 255);
    assert_int_equal(run_shell("rm key* host_key*", &output), 0);
    ssh_set_up_guests("", true);
    assert_int_equal(ask("stranger", "host -- --plain", "e5\\n", &output), 0);
    assert_contains(output, "White plays");
}

TEST(thinking_disk_and_idle_time_are_limited)
{
    const char *output = NULL;
    ssh_set_up_guests("--seconds 0.01 --disk 1 --idle 2s", false);
    assert_int_equal(ask("key", "host -- --plain --size 19 --level hard", "k10\\n", &output), 0);
    assert_contains(output, "White plays");
    Tty *tty = visit("key", "host");
    tty_expect(tty, "idle for 2s");
    /* A hangup during LeakSanitizer's last check can leave the program spinning in that. */
    tty_finish(tty);
    tty_free(tty);
    assert_int_equal(run_shell("cd " GUESTS "/*/data/tengen/unfinished && for i in $(seq 256); do "
                               "echo >$i.sgf; done",
                               &output),
                     0);
    assert_int_equal(ask("key", "host -- --plain", "", &output), 1);
    assert_contains(output, "fill the 1 MB");
}

TEST(without_a_key_it_says_what_sshd_needs)
{
    const char *output = NULL;
    assert_int_equal(run_shell("env -u SSH_USER_AUTH \"$TENGEN\" guest", &output), 1);
    assert_contains(output, "ExposeAuthInfo yes");
    write_file("auth", "password\n");
    assert_int_equal(run_shell("SSH_USER_AUTH=auth \"$TENGEN\" guest", &output), 1);
    assert_contains(output, "must log in with an SSH key");
}

TEST(a_keys_folder_never_moves_and_is_never_another_keys)
{
    const char *output = NULL;
    const char *play =
        "echo e5 | SSH_USER_AUTH=auth SSH_ORIGINAL_COMMAND=--plain \"$TENGEN\" guest";
    write_file("auth", "publickey ssh-ed25519 AAAAexample\n");
    assert_int_equal(run_shell(play, &output), 0);
    assert_int_equal(count_files(GUESTS "/24d7dfef0413a9e3/data/tengen/unfinished/*"), 1);
    write_file(GUESTS "/24d7dfef0413a9e3/key", "ssh-ed25519 AAAAcollides\n");
    assert_int_equal(run_shell(play, &output), 0);
    assert_lacks(output, "unfinished");
    assert_int_equal(count_files(GUESTS "/*"), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(each_key_has_its_own_games_and_progress),
        home_test(two_guests_meet_at_a_table_and_keep_their_seats),
        home_test(a_guest_gets_no_shell_no_engine_and_no_file),
        home_test(a_guest_gets_no_forwarding),
        home_test(only_enrolled_keys_come_in_unless_any_key_is_admitted),
        home_test(thinking_disk_and_idle_time_are_limited),
        home_test(without_a_key_it_says_what_sshd_needs),
        home_test(a_keys_folder_never_moves_and_is_never_another_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
