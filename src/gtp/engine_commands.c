/* The GTP commands that make the engine think, and those that limit its time. */
#include "gtp/server.h"

#include "base/parse.h"
#include "rules/seki.h"

#define LONGEST_TIME 1e10

Strength gtp_strength(const GtpServer *server, Color color)
{
    Setup setup = server->setup;
    setup.size = server->game.board.size;
    Strength strength = setup_strength(&setup);
    Seconds budget = time_budget(&server->clocks[color].time, server->game.board.empty_count);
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
        game_play(&server->game, color, decision.move);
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

static const PointSet *find_dead(GtpServer *server)
{
    return computer_find_dead_stones(server->computer, &server->game.board, NEVER);
}

bool gtp_final_score(GtpServer *server)
{
    Score score;
    score_game(&score, &server->game, find_dead(server));
    score_abbreviate(&score, &server->reply);
    return true;
}

bool gtp_final_status_list(GtpServer *server)
{
    const char *wanted = server->arguments[0];
    if (!same_word(wanted, "alive") && !same_word(wanted, "dead") && !same_word(wanted, "seki"))
        return refuse(server, SYNTAX_ERROR);
    const Board *board = &server->game.board;
    const PointSet *dead = find_dead(server);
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

/* Reads `count` numbers that end the command, starting at argument `first`. */
static bool read_times(GtpServer *server, int first, int count, double numbers[3])
{
    if (server->count != first + count)
        return refuse(server, SYNTAX_ERROR);
    for (int i = 0; i < count; i++)
        if (!parse_decimal(server->arguments[first + i], 0, LONGEST_TIME, &numbers[i]))
            return refuse(server, SYNTAX_ERROR);
    return true;
}

static int stones_of(double number)
{
    return (int)fmin(number, INT32_MAX);
}

static void set_clocks(GtpServer *server, GtpClock clock)
{
    server->clocks[BLACK] = server->clocks[WHITE] = clock;
}

bool gtp_time_settings(GtpServer *server)
{
    double numbers[3] = {0};
    if (!read_times(server, 0, 3, numbers))
        return false;
    set_clocks(server, gtp_clock_new(numbers[0], numbers[1], stones_of(numbers[2])));
    return true;
}

bool gtp_kgs_time_settings(GtpServer *server)
{
    const char *system = server->arguments[0];
    bool japanese = same_word(system, "byoyomi");
    int count = japanese || same_word(system, "canadian") ? 3 : same_word(system, "absolute");
    double numbers[3] = {0};
    if (count == 0 && !same_word(system, "none"))
        return refuse(server, SYNTAX_ERROR);
    if (!read_times(server, 1, count, numbers))
        return false;
    /* Of Japanese periods only one is ever used, so they are Canadian ones of one stone. */
    GtpClock clock = gtp_clock_new(numbers[0], numbers[2] > 0 ? numbers[1] : 0,
                                   japanese ? 1 : stones_of(numbers[2]));
    clock.counts_periods = japanese;
    set_clocks(server, clock);
    return true;
}

bool gtp_time_left(GtpServer *server)
{
    Color color = color_parse(server->arguments[0]);
    double left = 0;
    int stones = 0;
    if (color == EMPTY ||
        !parse_decimal(server->arguments[1], -LONGEST_TIME, LONGEST_TIME, &left) ||
        !parse_int(server->arguments[2], 0, INT32_MAX, &stones))
        return refuse(server, SYNTAX_ERROR);
    gtp_clock_report(&server->clocks[color], left, stones);
    server->clocks[color].time.limited |= left > 0;
    return true;
}
