/* The GTP commands that make the engine think, and those that limit its time. */
#include "gtp/server.h"

#include "base/parse.h"
#include "rules/seki.h"

#define LONGEST_TIME 1e10

static Strength strength_for(const Session *session, Color color)
{
    Setup setup = session->setup;
    setup.size = session->game.board.size;
    Strength strength = setup_strength(&setup);
    Seconds budget = timekeeper_budget(&session->clocks[color], session->game.board.empty_count);
    /* At full strength the game's clock takes the place of the level's own time. */
    bool unlimited = !setup.given[SETUP_LEVEL] && !setup.given[SETUP_SECONDS];
    if (budget < strength.seconds || (unlimited && isfinite(budget)))
        strength.seconds = budget;
    return strength;
}

static bool generate(Session *session, Manner manner, bool plays)
{
    Color color = color_parse(session->arguments[0]);
    if (color == EMPTY)
        return refuse(session, SYNTAX_ERROR);
    Computer *computer = session->computer;
    if (!plays)
        computer_forget(computer);
    computer_start(computer, &session->game, color, strength_for(session, color), manner);
    computer_think(computer, NEVER);
    Decision decision = computer->decision;
    text_add(&session->reply, decision.resigns ? "resign" : point_name(decision.move).text);
    if (plays && !decision.resigns) {
        game_play(&session->game, color, decision.move);
        timekeeper_spend(&session->clocks[color], clock_now() - computer->started);
    }
    session->judge.done = false;
    return true;
}

bool gtp_genmove(Session *session)
{
    return generate(session, MANNER_USUAL, true);
}

bool gtp_reg_genmove(Session *session)
{
    return generate(session, MANNER_NO_RESIGNING, false);
}

bool gtp_genmove_cleanup(Session *session)
{
    return generate(session, MANNER_CLEAN_UP, true);
}

static const PointSet *dead_stones(Session *session)
{
    Judge *judge = &session->judge;
    if (!judge->done || judge->verdict.hash != session->game.board.hash) {
        computer_start_judging(session->computer, judge, &session->game.board);
        judge_work(judge, NEVER);
    }
    return &judge->verdict.dead;
}

bool gtp_final_score(Session *session)
{
    Score score;
    score_game(&score, &session->game, dead_stones(session));
    score_abbreviate(&score, &session->reply);
    return true;
}

bool gtp_final_status_list(Session *session)
{
    const char *wanted = session->arguments[0];
    if (!same_word(wanted, "alive") && !same_word(wanted, "dead") && !same_word(wanted, "seki"))
        return refuse(session, SYNTAX_ERROR);
    const Board *board = &session->game.board;
    const PointSet *dead = dead_stones(session);
    Regions regions;
    PointSet seki;
    regions_find(&regions, board, dead);
    seki_find(board, &regions, &seki);
    FOR_EACH_POINT (point, board->size) {
        const char *living = seki.has[point] ? "seki" : "alive";
        if (board->head[point] != point || !same_word(wanted, dead->has[point] ? "dead" : living))
            continue;
        if (session->reply.length > 0)
            text_add_char(&session->reply, '\n');
        FOR_EACH_STONE (stone, board, point)
            reply_point(session, stone);
    }
    return true;
}

/* Reads `count` numbers that end the command, starting at argument `first`. */
static bool read_times(Session *session, int first, int count, double numbers[3])
{
    if (session->count != first + count)
        return refuse(session, SYNTAX_ERROR);
    for (int i = 0; i < count; i++)
        if (!parse_decimal(session->arguments[first + i], 0, LONGEST_TIME, &numbers[i]))
            return refuse(session, SYNTAX_ERROR);
    return true;
}

static int stones_of(double number)
{
    return (int)fmin(number, INT32_MAX);
}

static void set_clocks(Session *session, Timekeeper keeper)
{
    session->clocks[BLACK] = session->clocks[WHITE] = keeper;
}

bool gtp_time_settings(Session *session)
{
    double numbers[3] = {0};
    if (!read_times(session, 0, 3, numbers))
        return false;
    set_clocks(session, timekeeper_new(numbers[0], numbers[1], stones_of(numbers[2])));
    return true;
}

bool gtp_kgs_time_settings(Session *session)
{
    const char *system = session->arguments[0];
    bool japanese = same_word(system, "byoyomi");
    int count = japanese || same_word(system, "canadian") ? 3 : same_word(system, "absolute");
    double numbers[3] = {0};
    if (count == 0 && !same_word(system, "none"))
        return refuse(session, SYNTAX_ERROR);
    if (!read_times(session, 1, count, numbers))
        return false;
    /* Of Japanese periods only one is ever used, so they are Canadian ones of one stone. */
    Timekeeper keeper = timekeeper_new(numbers[0], numbers[2] > 0 ? numbers[1] : 0,
                                       japanese ? 1 : stones_of(numbers[2]));
    keeper.counts_periods = japanese;
    set_clocks(session, keeper);
    return true;
}

bool gtp_time_left(Session *session)
{
    Color color = color_parse(session->arguments[0]);
    double left = 0;
    int stones = 0;
    if (color == EMPTY ||
        !parse_decimal(session->arguments[1], -LONGEST_TIME, LONGEST_TIME, &left) ||
        !parse_int(session->arguments[2], 0, INT32_MAX, &stones))
        return refuse(session, SYNTAX_ERROR);
    timekeeper_report(&session->clocks[color], left, stones);
    session->clocks[color].limited |= left > 0;
    return true;
}
