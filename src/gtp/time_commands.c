/* The GTP commands that limit the engine's time. */
#include "gtp/server.h"

#include "base/parse.h"

#define LONGEST_TIME 1e10

/* Reads `count` numbers that end the command, starting at argument `first`. A bridge that takes
 * a period off the main time can leave that below zero. */
static bool read_times(GtpServer *server, int first, int count, double *numbers)
{
    if (server->count != first + count)
        return refuse(server, SYNTAX_ERROR);
    for (int i = 0; i < count; i++)
        if (!parse_decimal(server->arguments[first + i],
                           i == 0 || (count == 4 && i > 1) ? -LONGEST_TIME : 0, LONGEST_TIME,
                           &numbers[i]))
            return refuse(server, SYNTAX_ERROR);
    numbers[0] = fmax(numbers[0], 0);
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

/* The limit on the main time needs no heed, as time_left reports it. One below zero is none. */
bool gtp_kata_time_settings(GtpServer *server)
{
    bool capped = same_word(server->arguments[0], "fischer-capped");
    double numbers[4] = {0};
    if (!capped && !same_word(server->arguments[0], "fischer"))
        return gtp_kgs_time_settings(server);
    if (!read_times(server, 1, capped ? 4 : 2, numbers))
        return false;
    GtpClock clock = gtp_clock_new(numbers[0], numbers[1], 1);
    clock.time.increment = true;
    clock.longest_move = fmax(numbers[3], 0);
    set_clocks(server, clock);
    return true;
}

bool gtp_kata_list_time_settings(GtpServer *server)
{
    text_add(&server->reply, "none absolute byoyomi canadian fischer fischer-capped");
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
