#include "play/gtp_client.h"

#include "base/file.h"
#include "base/parse.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { REPLY_LIMIT = 1 << 18, GRACE_MS = 30, SHELL_NOT_FOUND = 127 };

static bool launch(GtpClient *client, const char *command, Error *error)
{
    /* A socket rather than pipes, so that writing to a dead engine raises no signal. */
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return fail_errno(error, "The engine could not be started");
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);

    /* In a session of its own it cannot reach our terminal, and it can be ended with its children.
     */
    posix_spawnattr_t attributes;
    sigset_t signals;
    posix_spawnattr_init(&attributes);
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigaddset(&signals, SIGXFSZ);
    sigaddset(&signals, SIGPIPE);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    char *const arguments[] = {"sh", "-c", (char *)command, NULL};
    pid_t pid = 0;
    int cause = posix_spawn(&pid, "/bin/sh", &files, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    close(ends[1]);
    if (cause != 0) {
        close(ends[0]);
        return fail(error, "The engine could not be started: %s", strerror(cause));
    }
    client->pid = pid;
    client->fd = ends[0];
    return true;
}

/* Returns the shell's wait status. */
static int terminate(GtpClient *client)
{
    int status = 0;
    if (client->pid > 0) {
        send(client->fd, "quit\n", 5, MSG_NOSIGNAL | MSG_DONTWAIT);
        close(client->fd);
        siginfo_t info = {0};
        for (int waited = 0; waited < GRACE_MS && info.si_pid == 0; waited++) {
            poll(NULL, 0, 1);
            waitid(P_PID, (id_t)client->pid, &info, WEXITED | WNOHANG | WNOWAIT);
        }
        kill(-client->pid, SIGKILL);
        waitpid(client->pid, &status, 0);
    }
    text_free(&client->script);
    text_free(&client->awaited);
    text_free(&client->received);
    text_free(&client->known);
    *client = (GtpClient){0};
    return status;
}

void gtp_client_stop(GtpClient *client)
{
    terminate(client);
}

static void add_play(Text *script, const char *prefix, Color color, Point point)
{
    text_printf(script, "%splay %c %s\n", prefix, color == BLACK ? 'b' : 'w',
                point_name(point).text);
}

/* GTP has no setup stones, so they are played. A handicap is first offered as one. */
static void add_setup(const Game *game, const Board *board, Text *script)
{
    bool is_handicap = game->handicap == board->size * board->size - board->empty_count &&
                       game->handicap > 0 && board->to_move == WHITE;
    text_printf(script, "komi %g\n", is_handicap ? game->komi : game_white_points(game));
    if (is_handicap) {
        text_add(script, "?set_free_handicap");
        FOR_EACH_POINT (point, board->size)
            if (board_at(board, point) != EMPTY)
                text_printf(script, " %s", point_name(point).text);
        text_add_char(script, '\n');
    }
    FOR_EACH_POINT (point, board->size)
        if (board_at(board, point) != EMPTY)
            add_play(script, is_handicap ? "?" : "", board_at(board, point), point);
}

/* The commands that bring any engine to the game's position. */
static void add_game(const Game *game, Text *script)
{
    static const char *const kgs_names[] = {"chinese",  "chinese", "japanese",
                                            "japanese", "aga",     "new_zealand"};
    size_t start = game->length - 1;
    while (start > 0 && game->tree.nodes[game->line[start].node].edit_count == 0)
        start--;
    Game earlier;
    game_copy_line(&earlier, game);
    game_go_to(&earlier, earlier.line[start].node);
    text_printf(script, "boardsize %d\nclear_board\n?kgs-rules %s\n", game->board.size,
                kgs_names[game->rules.set]);
    add_setup(game, &earlier.board, script);
    game_free(&earlier);
    for (size_t i = start + 1; i < game->length; i++) {
        const Node *node = &game->tree.nodes[game->line[i].node];
        if (node->mover != EMPTY)
            add_play(script, "", (Color)node->mover, node->point);
    }
}

void gtp_client_cancel(GtpClient *client)
{
    if (client->awaited.length > 0 || client->sent < client->script.length) {
        client->stale = client->awaited.length > 0;
        text_cut(&client->known, 0);
    }
    text_cut(&client->script, 0);
    client->sent = 0;
}

bool gtp_client_ask(GtpClient *client, const char *command, const Game *game, Error *error)
{
    if (client->pid == 0 && !launch(client, command, error))
        return false;
    gtp_client_cancel(client);
    client->color = game->board.to_move;
    client->size = game->board.size;
    add_game(game, &client->script);
    if (strncmp(client->script.bytes, text_string(&client->known), client->known.length) == 0)
        client->sent = client->known.length;
    text_cut(&client->known, 0);
    text_add(&client->known, client->script.bytes);
    text_printf(&client->script, "genmove %c\n", client->color == BLACK ? 'b' : 'w');
    return true;
}

static GtpClientStatus give_up(GtpClient *client)
{
    terminate(client);
    return GTP_CLIENT_FAILED;
}

static GtpClientStatus report_death(GtpClient *client, Error *error)
{
    int status = terminate(client);
    if (WIFEXITED(status) && WEXITSTATUS(status) == SHELL_NOT_FOUND)
        fail(error, "The engine could not be started: command not found.");
    else if (WIFEXITED(status))
        fail(error, "The engine has stopped, with exit status %d.", WEXITSTATUS(status));
    else
        fail(error, "The engine has stopped: %s.", strsignal(WTERMSIG(status)));
    return GTP_CLIENT_FAILED;
}

static bool send_next(GtpClient *client)
{
    const char *line = client->script.bytes + client->sent;
    size_t length = strcspn(line, "\n") + 1;
    text_add_bytes(&client->awaited, line, length - 1);
    client->sent += length;
    size_t skipped = line[0] == '?';
    return send(client->fd, line + skipped, length - skipped, MSG_NOSIGNAL | MSG_DONTWAIT) ==
           (ssize_t)(length - skipped);
}

/* False if the engine has closed its end. */
static bool receive(GtpClient *client)
{
    char chunk[4096];
    ssize_t count = recv(client->fd, chunk, sizeof chunk, MSG_DONTWAIT);
    for (ssize_t i = 0; i < count; i++)
        if (chunk[i] != '\r' && chunk[i] != '\0')
            text_add_char(&client->received, chunk[i]);
    return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
}

/* Cuts the first complete reply out of what was received, skipping any chatter before it. */
static bool take_reply(GtpClient *client, Text *reply)
{
    const char *start = text_string(&client->received);
    while (*start && *start != '=' && *start != '?') {
        start += strcspn(start, "\n");
        start += *start == '\n';
    }
    const char *end = strstr(start, "\n\n");
    if (!end)
        return false;
    text_add_bytes(reply, start, (size_t)(end - start));
    Text rest = {0};
    text_add(&rest, end + 2);
    text_free(&client->received);
    client->received = rest;
    return true;
}

static GtpClientStatus read_reply(GtpClient *client, char *reply, Decision *decision, Error *error)
{
    const char *command = client->awaited.bytes;
    const char *body = trim(reply + 1);
    if (client->stale || command[0] == '?')
        return GTP_CLIENT_WAITING;
    if (reply[0] == '?') {
        fail(error, "The engine refused \"%.20s\": %.40s.", command, body);
        return give_up(client);
    }
    if (client->sent < client->script.length)
        return GTP_CLIENT_WAITING;
    *decision = (Decision){same_word(body, "resign"), point_parse(body, client->size)};
    if (!decision->resigns && decision->move == NO_POINT) {
        fail(error, "The engine played an illegal move: \"%.20s\" is not on the board.", body);
        return give_up(client);
    }
    add_play(&client->known, "", client->color, decision->move);
    return GTP_CLIENT_DECIDED;
}

GtpClientStatus gtp_client_poll(GtpClient *client, Decision *decision, Error *error)
{
    bool alive = receive(client);
    for (;;) {
        if (client->awaited.length == 0 && !send_next(client))
            return report_death(client, error);
        Text reply = {0};
        if (!take_reply(client, &reply))
            break;
        GtpClientStatus status = read_reply(client, reply.bytes, decision, error);
        text_free(&reply);
        text_cut(&client->awaited, 0);
        client->stale = false;
        if (status != GTP_CLIENT_WAITING)
            return status;
    }
    if (!alive)
        return report_death(client, error);
    if (client->received.length <= REPLY_LIMIT)
        return GTP_CLIENT_WAITING;
    fail(error, "The engine does not speak GTP: it writes without end.");
    return give_up(client);
}
