#include "play/gtp_client.h"

#include "base/parse.h"

#include <string.h>

/* The plain command first, and then those that say it better to the engines that know them. */
static void send_time_limit(GtpLink *link, TimeLimit limit)
{
    gtp_link_send(link, "?time_settings %d %d %d", limit.main,
                  time_has_increment(limit) ? 0 : limit.extra,
                  limit.periods > 0 ? 1 : limit.stones);
    if (limit.periods > 0)
        gtp_link_send(link, "?kgs-time_settings byoyomi %d %d %d", limit.main, limit.extra,
                      limit.periods);
    else if (time_has_increment(limit))
        gtp_link_send(link, "?kata-time_settings fischer %d %d", limit.main, limit.extra);
}

/* In byo-yomi it claims one period, which means the same as one stone to an engine that knows only
 * Canadian overtime. */
static void send_time_left(GtpLink *link, const Match *match, char color)
{
    TimeLimit limit = match->setup.time;
    Timer timer =
        timer_after(limit, match->timers[match->game.board.to_move], match->turn_used, false);
    bool overtime = limit.periods > 0 && timer.main < 1;
    if (limit.stones > 0 && timer.main < 1)
        gtp_link_send(link, "?time_left %c %d %d", color, (int)timer.block, timer.stones);
    else
        gtp_link_send(link, "?time_left %c %d %d", color, overtime ? limit.extra : (int)timer.main,
                      overtime);
}

bool gtp_client_ask(GtpLink *link, const Match *match, Error *error)
{
    char color = match->game.board.to_move == BLACK ? 'b' : 'w';
    bool timed = time_is_limited(match->setup.time);
    bool fresh = link->pid == 0;
    if (!gtp_link_open(link, match->setup.engine, error))
        return false;
    gtp_link_cancel(link);
    gtp_link_set_game(link, &match->game);
    if (timed && fresh)
        send_time_limit(link, match->setup.time);
    if (timed)
        send_time_left(link, match, color);
    gtp_link_send(link, "genmove %c", color);
    return true;
}

GtpClientStatus gtp_client_poll(GtpLink *link, const Board *board, Decision *decision, Error *error)
{
    GtpEvent event = GTP_LINE;
    while (event != GTP_REPLY || gtp_link_awaits_reply(link)) {
        event = gtp_link_poll(link, error);
        if (event == GTP_WAITING || event == GTP_FAILED)
            return event == GTP_WAITING ? GTP_CLIENT_WAITING : GTP_CLIENT_FAILED;
    }
    const char *move = text_string(&link->line);
    *decision =
        (Decision){.resigns = same_word(move, "resign"), .move = point_parse(move, board->size)};
    if (!decision->resigns && decision->move == NO_POINT) {
        fail(error, "The engine played an illegal move: \"%.20s\" is not on the board.", move);
        gtp_link_close(link);
        return GTP_CLIENT_FAILED;
    }
    if (!decision->resigns)
        gtp_link_note_move(link, board->to_move, decision->move);
    return GTP_CLIENT_DECIDED;
}
