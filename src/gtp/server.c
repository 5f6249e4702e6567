#include "gtp/server.h"

#include "base/utf8.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

bool refuse(GtpServer *server, const char *reason)
{
    text_cut(&server->reply, 0);
    utf8_add_printable(&server->reply, reason);
    return false;
}

void reply_point(GtpServer *server, Point point)
{
    Text *reply = &server->reply;
    if (reply->length > 0 && reply->bytes[reply->length - 1] != '\n')
        text_add_char(reply, ' ');
    text_add(reply, point_name(point).text);
}

void server_clear(GtpServer *server, int size)
{
    /* So that the games of a match differ. */
    if (server->game.length > 1)
        server->computer->seed = rng_mix(server->computer->seed + 1);
    double komi = server->game.komi;
    game_free(&server->game);
    game_init(&server->game, size, server->rules, komi);
    server->handicap_is_stated = false;
    computer_forget(server->computer);
    gtp_clock_restart(&server->clocks[BLACK]);
    gtp_clock_restart(&server->clocks[WHITE]);
}

static void count_handicap(GtpServer *server)
{
    if (!server->handicap_is_stated)
        server->game.handicap = game_count_handicap_moves(&server->game);
}

void server_play(GtpServer *server, Color color, Point move)
{
    game_play(&server->game, color, move);
    count_handicap(server);
}

void server_take_back(GtpServer *server)
{
    game_take_back(&server->game);
    count_handicap(server);
}

int server_read_byte(GtpServer *server)
{
    while (server->input_at == server->input_end) {
        ssize_t count = read(server->in, server->input, sizeof server->input);
        if (count < 0 && (errno == EINTR || errno == EAGAIN) && server_has_input(server, NEVER))
            continue;
        if (count <= 0)
            return EOF;
        server->input_at = 0;
        server->input_end = (size_t)count;
    }
    return server->input[server->input_at++];
}

bool server_has_input(const GtpServer *server, Seconds until)
{
    int wait = until == NEVER ? -1 : (int)fmin(fmax(0, until - clock_now()) * 1000, INT32_MAX);
    return server->input_at < server->input_end || ferror(server->out) ||
           poll(&(struct pollfd){server->in, POLLIN, 0}, 1, wait) != 0;
}

void server_stream(GtpServer *server, const char *line)
{
    if (!server->streaming)
        fprintf(server->out, "=%s\n", server->id);
    server->streaming = true;
    if (line)
        fprintf(server->out, "%s\n", line);
    fflush(server->out);
}
