#include "play/gtp_link.h"

#include "base/file.h"
#include "base/parse.h"
#include "base/platform.h"
#include "base/utf8.h"
#include "play/gtp_script.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdarg.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    LINE_LIMIT = 1 << 18,
    ANALYSIS_LIMIT = 1 << 22, /* bytes of an analysis in which nothing is of use */
    ERRORS_LIMIT = 1 << 20,   /* bytes of standard error that are kept */
    ERRORS_QUOTED = 160,
    SHELL_NOT_FOUND = 127,
};

/* For an idle engine to answer quit and end, and for one that is thinking, and so will not. */
#define TIME_TO_QUIT 2.0
#define TIME_TO_QUIT_IF_BUSY 0.05

extern char **environ; /* NOLINT(readability-redundant-declaration): only glibc declares it */

static int spawn(pid_t *pid, const char *command, int conversation, int errors)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, conversation, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, conversation, STDOUT_FILENO);
    if (errors >= 0)
        posix_spawn_file_actions_adddup2(&files, errors, STDERR_FILENO);
    else
        posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);

    /* In a session of its own it cannot reach our terminal, and can be ended with its children. */
    posix_spawnattr_t attributes;
    sigset_t signals;
    posix_spawnattr_init(&attributes);
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigaddset(&signals, SIGXFSZ);
    sigaddset(&signals, SIGPIPE);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes, (short)(platform_spawn_apart() | POSIX_SPAWN_SETSIGMASK |
                                                  POSIX_SPAWN_SETSIGDEF));

    char *const arguments[] = {"sh", "-c", (char *)command, NULL};
    int cause = posix_spawn(pid, "/bin/sh", &files, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return cause;
}

bool gtp_link_open(GtpLink *link, const char *command, Error *error)
{
    if (link->pid > 0)
        return true;
    /* A socket rather than pipes, so that writing to a dead engine raises no signal. */
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return fail_errno(error, "The engine could not be started");
    for (int i = 0; i < 2; i++)
        fcntl(ends[i], F_SETFD, FD_CLOEXEC);
    /* A file rather than a pipe, which would stall the engine whenever we are not reading. */
    link->errors = tmpfile();
    if (link->errors)
        fcntl(fileno(link->errors), F_SETFL, O_APPEND);
    int cause = spawn(&link->pid, command, ends[1], link->errors ? fileno(link->errors) : -1);
    close(ends[1]);
    link->fd = ends[0];
    if (cause == 0)
        return true;
    close(link->fd);
    link->pid = 0;
    gtp_link_close(link);
    return fail(error, "The engine could not be started: %s", strerror(cause));
}

/* False if the engine has closed its end. */
static bool receive(GtpLink *link)
{
    char chunk[1 << 14];
    ssize_t count = recv(link->fd, chunk, sizeof chunk, MSG_DONTWAIT);
    for (ssize_t i = 0; i < count; i++)
        if (chunk[i] != '\r' && chunk[i] != '\0')
            text_add_char(&link->received, chunk[i]);
    return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
}

/* Returns the shell's wait status. */
static int end_process(GtpLink *link, Seconds patience)
{
    int status = 0;
    siginfo_t info = {0};
    send(link->fd, "quit\n", 5, MSG_NOSIGNAL | MSG_DONTWAIT);
    shutdown(link->fd, SHUT_WR);
    for (int waited = 0; waited < patience * 1000 && info.si_pid == 0; waited++) {
        poll(NULL, 0, 1);
        receive(link);
        text_cut(&link->received, 0);
        waitid(P_PID, (id_t)link->pid, &info, WEXITED | WNOHANG | WNOWAIT);
    }
    kill(-link->pid, SIGKILL);
    waitpid(link->pid, &status, 0);
    close(link->fd);
    link->pid = 0;
    return status;
}

void gtp_link_close(GtpLink *link)
{
    /* Analysis stops for the next command. */
    bool thinking = link->pending.length > 0 && !strstr(link->pending.bytes, "-analyze");
    if (link->pid > 0)
        end_process(link, thinking ? TIME_TO_QUIT_IF_BUSY : TIME_TO_QUIT);
    if (link->errors)
        fclose(link->errors);
    Text *const texts[] = {&link->command,  &link->line,       &link->outgoing, &link->pending,
                           &link->received, &link->first_line, &link->known};
    for (size_t i = 0; i < sizeof texts / sizeof texts[0]; i++)
        text_free(texts[i]);
    *link = (GtpLink){0};
}

static void queue(GtpLink *link, const char *lines)
{
    if (link->pending.length == 0)
        link->heard_at = clock_now();
    link->fresh = true;
    text_add(&link->pending, lines);
    for (const char *at = lines; *at; at++)
        if (*at != '?')
            text_add_char(&link->outgoing, *at);
}

void gtp_link_send(GtpLink *link, const char *format, ...)
{
    char line[256];
    va_list args;
    va_start(args, format);
    vsnprintf(line, sizeof line, format, args);
    va_end(args);
    queue(link, line);
    queue(link, "\n");
}

void gtp_link_set_game(GtpLink *link, const Game *game)
{
    Text script = {0};
    gtp_script_add_game(&script, game);
    queue(link, script.bytes + (text_starts_with(&script, &link->known) ? link->known.length : 0));
    text_free(&link->known);
    link->known = script;
}

void gtp_link_note_move(GtpLink *link, Color color, Point move)
{
    gtp_script_add_move(&link->known, color, move);
}

void gtp_link_cancel(GtpLink *link)
{
    link->unwanted = 0;
    for (size_t i = 0; i < link->pending.length; i++)
        link->unwanted += link->pending.bytes[i] == '\n';
    if (link->unwanted > 0)
        text_cut(&link->known, 0);
}

/* Adds the last lines of its standard error to the sentence. */
static void quote_errors(const GtpLink *link, Error *error)
{
    char tail[ERRORS_QUOTED + 1] = "";
    struct stat status;
    if (!link->errors || fstat(fileno(link->errors), &status) != 0)
        return;
    off_t start = status.st_size > ERRORS_QUOTED ? status.st_size - ERRORS_QUOTED : 0;
    if (pread(fileno(link->errors), tail, ERRORS_QUOTED, start) <= 0)
        return;
    char *words = trim(tail);
    if (start > 0 && strchr(words, '\n'))
        words = trim(strchr(words, '\n'));
    Text quoted = {0};
    Error sentence = *error;
    utf8_add_printable(&quoted, words);
    if (quoted.length > 0)
        fail(error, "%.200s It said: \"%.300s\"", sentence.text, quoted.bytes);
    text_free(&quoted);
}

static GtpEvent give_up(GtpLink *link, Error *error)
{
    quote_errors(link, error);
    gtp_link_close(link);
    return GTP_FAILED;
}

static GtpEvent report_death(GtpLink *link, Error *error)
{
    int status = end_process(link, TIME_TO_QUIT);
    if (WIFEXITED(status) && WEXITSTATUS(status) == SHELL_NOT_FOUND)
        fail(error, "The engine could not be started: command not found.");
    else if (WIFEXITED(status))
        fail(error, "The engine has stopped, with exit status %d.", WEXITSTATUS(status));
    else
        fail(error, "The engine has stopped: %s.", strsignal(WTERMSIG(status)));
    return give_up(link, error);
}

/* Moves the first line of one text, without its end, into another. False if it has no whole line.
 */
static bool take_line(Text *from, Text *line)
{
    const char *end = strchr(text_string(from), '\n');
    if (!end)
        return false;
    text_cut(line, 0);
    text_add_bytes(line, from->bytes, (size_t)(end - from->bytes));
    text_drop(from, line->length + 1);
    return true;
}

static GtpEvent end_reply(GtpLink *link, Error *error)
{
    link->in_reply = false;
    link->chatter = 0;
    link->heard_at = clock_now();
    take_line(&link->pending, &link->command);
    if (link->unwanted > 0) {
        link->unwanted--;
        return GTP_WAITING;
    }
    link->refused = link->first_line.bytes[0] == '?';
    text_cut(&link->line, 0);
    text_add(&link->line, trim(link->first_line.bytes + 1));
    if (!link->refused || link->command.bytes[0] == '?')
        return GTP_REPLY;
    fail(error, "The engine refused \"%.20s\": %.40s.", link->command.bytes, link->line.bytes);
    return give_up(link, error);
}

/* Whatever comes between replies is chatter. */
static GtpEvent read_line(GtpLink *link, Error *error)
{
    const char *line = link->line.bytes;
    if (link->in_reply && !line[strspn(line, " \t")])
        return end_reply(link, error);
    link->chatter += link->line.length + 1;
    if (!link->in_reply && (link->pending.length == 0 || (line[0] != '=' && line[0] != '?')))
        return GTP_WAITING;
    if (!link->in_reply) {
        link->in_reply = true;
        text_cut(&link->first_line, 0);
        text_add(&link->first_line, line);
        text_cut(&link->command, 0);
        text_add_bytes(&link->command, link->pending.bytes, strcspn(link->pending.bytes, "\n"));
    }
    return link->unwanted > 0 ? GTP_WAITING : GTP_LINE;
}

void gtp_link_flush(GtpLink *link)
{
    struct stat status;
    ssize_t count = link->outgoing.length == 0
                        ? 0
                        : send(link->fd, link->outgoing.bytes, link->outgoing.length,
                               MSG_NOSIGNAL | MSG_DONTWAIT);
    link->fresh = false;
    if (count > 0)
        text_drop(&link->outgoing, (size_t)count);
    if (link->errors && fstat(fileno(link->errors), &status) == 0 &&
        status.st_size > ERRORS_LIMIT && ftruncate(fileno(link->errors), 0) != 0) {
        fclose(link->errors);
        link->errors = NULL;
    }
}

GtpEvent gtp_link_poll(GtpLink *link, Error *error)
{
    gtp_link_flush(link);
    bool analysing = link->in_reply && strstr(link->command.bytes, "-analyze");
    if (link->chatter > (analysing ? ANALYSIS_LIMIT : LINE_LIMIT) ||
        link->received.length > LINE_LIMIT) {
        fail(error, "The engine does not speak GTP: it writes without end.");
        return give_up(link, error);
    }
    bool alive = strchr(text_string(&link->received), '\n') || receive(link);
    while (take_line(&link->received, &link->line)) {
        GtpEvent event = read_line(link, error);
        if (event != GTP_WAITING)
            return event;
    }
    return alive ? GTP_WAITING : report_death(link, error);
}
