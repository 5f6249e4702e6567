/* The GTP commands that make the engine think. */
#include "gtp/server.h"

#include "base/parse.h"
#include "rules/seki.h"

Strength gtp_strength(const GtpServer *server, Color color)
{
    Setup setup = server->setup;
    setup.size = server->game.board.size;
    Strength strength = setup_strength(&setup);
    Seconds budget = gtp_clock_budget(&server->clocks[color], server->game.board.empty_count);
    /* At full strength the game's clock takes the place of the level's own time. */
    bool unlimited = !setup.given[SETUP_LEVEL] && !setup.given[SETUP_SECONDS];
    if (budget < strength.seconds || (unlimited && isfinite(budget)))
        strength.seconds = budget;
    return strength;
}

void gtp_take_decision(GtpServer *server, Color color, bool plays)
{
    Decision decision = server->computer->decision;
    text_add(&server->reply, decision.resigns ? "resign" : point_name(decision.move).text);
    if (plays && !decision.resigns) {
        server_play(server, color, decision.move);
        gtp_clock_spend(&server->clocks[color], clock_now() - server->computer->started);
    }
}

static bool generate(GtpServer *server, MoveMode mode, bool plays)
{
    Color color = color_parse(server->arguments[0]);
    if (color == EMPTY)
        return refuse(server, SYNTAX_ERROR);
    Computer *computer = server->computer;
    if (!plays)
        computer_forget(computer);
    computer_start(computer, &server->game, color, gtp_strength(server, color), mode);
    computer_think(computer, NEVER);
    gtp_take_decision(server, color, plays);
    return true;
}

bool gtp_genmove(GtpServer *server)
{
    return generate(server, MODE_MAY_RESIGN, true);
}

bool gtp_reg_genmove(GtpServer *server)
{
    return generate(server, MODE_NO_RESIGNING, false);
}

bool gtp_genmove_cleanup(GtpServer *server)
{
    return generate(server, MODE_CLEANUP, true);
}

bool gtp_final_score(GtpServer *server)
{
    Score score;
    score_game(&score, &server->game, computer_settle_game(server->computer, &server->game));
    score_abbreviate(&score, &server->reply);
    return true;
}

bool gtp_final_status_list(GtpServer *server)
{
    const char *wanted = server->arguments[0];
    if (!same_word(wanted, "alive") && !same_word(wanted, "dead") && !same_word(wanted, "seki"))
        return refuse(server, SYNTAX_ERROR);
    const Board *board = &server->game.board;
    const PointSet *dead = computer_settle_game(server->computer, &server->game);
    Regions regions;
    PointSet seki;
    regions_find(&regions, board, dead);
    seki_find(board, &regions, &seki);
    FOR_EACH_POINT (point, board->size) {
        const char *living = seki.has[point] ? "seki" : "alive";
        if (board->head[point] != point || !same_word(wanted, dead->has[point] ? "dead" : living))
            continue;
        if (server->reply.length > 0)
            text_add_char(&server->reply, '\n');
        FOR_EACH_STONE (stone, board, point)
            reply_point(server, stone);
    }
    return true;
}
