#include "gtp/server.h"

#include "base/utf8.h"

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
    double komi = server->game.komi;
    game_free(&server->game);
    game_init(&server->game, size, setup_rules(&server->setup), komi);
    computer_forget(server->computer);
    gtp_clock_restart(&server->clocks[BLACK]);
    gtp_clock_restart(&server->clocks[WHITE]);
}
