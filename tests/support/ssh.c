#include "support/ssh.h"

#include <pwd.h>
#include <unistd.h>

#define SSHD "/usr/sbin/sshd"

static void run(const char *command)
{
    const char *output = NULL;
    if (run_shell(command, &output) != 0)
        fail_msg("%s: %s", command, output);
}

void ssh_make_key(const char *name, bool enrolled)
{
    char command[256];
    snprintf(command, sizeof command, "ssh-keygen -q -t ed25519 -N '' -f %s && cat %s.pub >>%s",
             name, name, enrolled ? "authorized_keys" : "/dev/null");
    run(command);
}

static void set_up(const char *block)
{
    const char *output = NULL;
    if (access(SSHD, X_OK) != 0 || run_shell("command -v ssh ssh-keygen", &output) != 0 ||
        (geteuid() == 0 && access("/run/sshd", F_OK) != 0)) {
        print_message("Skipped: this test needs OpenSSH's client and server.\n");
        skip();
    }
    const char *home = getenv("HOME");
    ssh_make_key("host_key", false);
    ssh_make_key("key", true);
    Text text = {0};
    text_printf(
        &text,
        "HostKey %s/host_key\nAuthorizedKeysFile %s/authorized_keys\nStrictModes no\n"
        "UsePAM no\nPasswordAuthentication no\nPrintMotd no\nPrintLastLog no\n"
        "AcceptEnv LANG LC_*\nSubsystem sftp internal-sftp\n"
        "SetEnv HOME=%s TENGEN=%s TENGEN_TABLES=%s/tables TMUX_TMPDIR=%s SCREENDIR=%s/screens\n%s",
        home, home, home, getenv("TENGEN"), home, home, home, block);
    write_file("sshd_config", text.bytes);
    text_cut(&text, 0);
    text_printf(&text,
                "ProxyCommand ${LINK-} " SSHD " -i -f %s/sshd_config -E %s/sshd.log\n"
                "UserKnownHostsFile /dev/null\nStrictHostKeyChecking no\nLogLevel ERROR\n"
                "BatchMode yes\nIdentitiesOnly yes\nIdentityAgent none\nSendEnv LANG LC_*\n"
                "KexAlgorithms curve25519-sha256\n",
                home, home);
    write_file("ssh_config", text.bytes);
    text_free(&text);
}

void ssh_set_up(void)
{
    set_up("");
}

void ssh_set_up_guests(const char *options, bool any_key)
{
    const char *user = getpwuid(geteuid())->pw_name;
    Text command = {0};
    text_printf(&command,
                "sed -n '/^Match User go$/,/^\\.fi/p%s' "
                "\"$TEST_DATA/../../man/tengen-hosting.7\" | "
                "sed -e '/^\\./d' -e 's/\\\\-/-/g' -e 's/User \\(go\\|nobody\\)$/User %s/' "
                "-e \"s|/usr/local/bin/tengen guest|$TENGEN guest %s|\"",
                any_key ? "; /^ *AuthorizedKeysCommand/p" : "", user, options);
    const char *output = NULL;
    assert_int_equal(run_shell(command.bytes, &output), 0);
    assert_contains(output, "ForceCommand");
    text_free(&command);
    char block[4096];
    snprintf(block, sizeof block, "%s", output);
    set_up(block);
}

const char *ssh_command(const char *key, const char *words)
{
    static char command[1024];
    snprintf(command, sizeof command, "exec env SHELL=/bin/sh ssh -F ssh_config -i %s %s", key,
             words);
    return command;
}
