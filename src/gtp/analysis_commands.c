/* The GTP commands that report an analysis as it grows, as Leela Zero and KataGo define them. */
#include "gtp/server.h"

#include "base/numbers.h"
#include "base/parse.h"
#include "play/report.h"

#include <string.h>

#define SLICE 0.005

enum { USUAL_INTERVAL = 100 /* hundredths of a second */, OWNERSHIP_SYMMETRIES = 4 };

typedef struct {
    Dialect dialect;
    Color color;
    double interval;
    int fewest, most;
    bool ownership, root_info;
    Restriction restriction;
    bool avoids[3], allows[3]; /* by Color */
    Seconds report_at;
} Query;

/* "avoid b c3,d4 2" bars those moves to Black in the first two of each line, and "allow" all the
 * others. As in KataGo, a colour has any number of avoids, or one allow. */
static bool read_restriction(const GtpServer *server, char *const *words, Query *query)
{
    PointSet listed = {0};
    int depth = 0;
    Color color = color_parse(words[1]);
    bool allows = strcmp(words[0], "allow") == 0;
    for (char *rest = words[2]; rest;) {
        const char *name = strsep(&rest, ",");
        Point point = point_parse(name, server->game.board.size);
        if (point == NO_POINT && !same_word(name, "resign") && name[0])
            return false;
        listed.has[point] = true;
    }
    if (color == EMPTY || !parse_int(words[3], 1, INT32_MAX, &depth) || query->allows[color] ||
        (allows && query->avoids[color]))
        return false;
    (allows ? query->allows : query->avoids)[color] = true;
    for (Point point = 0; point < POINT_LIMIT; point++)
        if (listed.has[point] != allows)
            restriction_bar(&query->restriction, color, point, depth);
    return true;
}

static bool read_option(const char *key, const char *value, Query *query)
{
    bool unsupported = false;
    if (strcmp(key, "interval") == 0)
        return parse_decimal(value, 0, INT32_MAX, &query->interval);
    if (strcmp(key, "minmoves") == 0)
        return parse_int(value, 0, INT32_MAX, &query->fewest);
    if (strcmp(key, "maxmoves") == 0)
        return parse_int(value, 0, INT32_MAX, &query->most);
    if (strcmp(key, "ownership") == 0)
        return parse_switch(value, &query->ownership);
    if (strcmp(key, "rootInfo") == 0)
        return parse_switch(value, &query->root_info);
    /* KataGo's further switches only ask for more fields. */
    return query->dialect == DIALECT_KATA && parse_switch(value, &unsupported);
}

static bool read_query(GtpServer *server, Dialect dialect, Query *query)
{
    *query = (Query){.dialect = dialect,
                     .color = server->game.board.to_move,
                     .interval = USUAL_INTERVAL,
                     .most = NODE_MOVES};
    char *const *word = server->arguments;
    char *const *end = word + server->count;
    if (word < end && color_parse(*word) != EMPTY)
        query->color = color_parse(*word++);
    word += word < end && parse_decimal(*word, 0, INT32_MAX, &query->interval);
    while (word < end) {
        bool restricts = strcmp(*word, "avoid") == 0 || strcmp(*word, "allow") == 0;
        if (end - word < (restricts ? 4 : 2) || !(restricts ? read_restriction(server, word, query)
                                                            : read_option(word[0], word[1], query)))
            return refuse(server,
                          restricts ? SYNTAX_ERROR
                              ": a colour takes avoids or one allow, each with moves and a depth"
                                    : SYNTAX_ERROR);
        word += restricts ? 4 : 2;
    }
    query->ownership &= dialect == DIALECT_KATA;
    query->report_at = clock_now() + query->interval / 100.0;
    return true;
}

static void add_ownership(const GtpServer *server, const Query *query, Text *line)
{
    int size = server->game.board.size;
    text_add(line, " ownership");
    for (int row = size - 1; row >= 0; row--)
        for (int column = 0; column < size; column++)
            text_printf(line, " %.3f",
                        (double)server->ownership[point_at(column, row)] *
                            color_sign(query->color));
}

static void report(GtpServer *server, Query *query)
{
    const Analysis *analysis = &server->computer->analysis;
    Candidate candidates[NODE_MOVES];
    int count = analysis_candidates(analysis, candidates, clamp_int(query->most, 1, NODE_MOVES));
    Text line = {0};
    for (int i = 0; i < count && (i == 0 || i < query->fewest || candidates[i].visits > 0); i++)
        report_write_candidate(&line, &candidates[i], i, query->dialect);
    if (query->root_info && query->dialect == DIALECT_KATA)
        text_printf(&line, " rootInfo visits %d winrate %.4f scoreMean %.2f scoreLead %.2f",
                    analysis_visits(analysis), (double)candidates[0].chance,
                    (double)candidates[0].lead, (double)candidates[0].lead);
    if (query->ownership)
        add_ownership(server, query, &line);
    server_stream(server, line.bytes);
    text_free(&line);
    query->report_at = clock_now() + query->interval / 100.0;
}

/* Starts the reply and the analysis, and finds the ownership if it is wanted. */
static void begin(GtpServer *server, const Query *query, int visits)
{
    Analysis *analysis = &server->computer->analysis;
    Position position;
    position_from_game(&position, &server->game, query->color);
    position.restriction = query->restriction.depth > 0 ? &query->restriction : NULL;
    AnalysisRequest request = {.visits = visits,
                               .symmetries = query->ownership ? OWNERSHIP_SYMMETRIES : 0};
    server_stream(server, NULL);
    analysis_use(analysis, &server->computer->models->evaluator);
    analysis_start(analysis, &position, request, position.board.hash);
    while (analysis_visits(analysis) == 0)
        analysis_step(analysis);
    memcpy(server->ownership, analysis->ownership.of_points, sizeof server->ownership);
}

static bool analyze(GtpServer *server, Dialect dialect)
{
    Analysis *analysis = &server->computer->analysis;
    Query query;
    if (!read_query(server, dialect, &query))
        return false;
    begin(server, &query, INT32_MAX);
    /* Once the graph is full it stops searching, and repeats its last report. */
    bool rests = false;
    while (!server_has_input(server, rests ? fmax(query.report_at, clock_now() + 1) : 0)) {
        for (Seconds until = clock_now() + SLICE; !rests && clock_now() < until;)
            analysis_step(analysis);
        rests = analysis_is_exhausted(analysis);
        if (clock_now() >= query.report_at)
            report(server, &query);
    }
    return true;
}

bool gtp_lz_analyze(GtpServer *server)
{
    return analyze(server, DIALECT_LZ);
}

bool gtp_kata_analyze(GtpServer *server)
{
    return analyze(server, DIALECT_KATA);
}

static bool genmove_analyze(GtpServer *server, Dialect dialect, bool plays)
{
    Computer *computer = server->computer;
    Query query;
    if (!read_query(server, dialect, &query))
        return false;
    Strength strength = gtp_strength(server, query.color);
    /* A level that makes no such search gets a short one to report, which must not affect its move.
     */
    bool shows_own = strength.network && !strength.imitates;
    bool restricted = query.restriction.depth > 0;
    int visits =
        analysis_pace(&computer->models->evaluator, server->game.board.size, restricted ? 1 : 20);
    begin(server, &query, shows_own && !restricted ? 1 : visits);
    while (!analysis_step(&computer->analysis))
        continue;
    report(server, &query);
    Candidate best = analysis_best(&computer->analysis);
    if (!shows_own || restricted)
        analysis_forget(&computer->analysis);
    computer_start(computer, &server->game, query.color, strength, MODE_MAY_RESIGN);
    /* The levels know nothing of barred moves, so then the analysis chooses. */
    computer->decision = (Decision){.move = best.move};
    for (bool done = restricted; !done;) {
        done = computer_think(computer, fmax(query.report_at, clock_now() + SLICE));
        if (shows_own && computer_has_analysis(computer))
            report(server, &query);
    }
    text_add(&server->reply, "play ");
    gtp_take_decision(server, query.color, plays);
    return true;
}

bool gtp_lz_genmove_analyze(GtpServer *server)
{
    return genmove_analyze(server, DIALECT_LZ, true);
}

bool gtp_kata_genmove_analyze(GtpServer *server)
{
    return genmove_analyze(server, DIALECT_KATA, true);
}

bool gtp_kata_search_analyze(GtpServer *server)
{
    return genmove_analyze(server, DIALECT_KATA, false);
}
