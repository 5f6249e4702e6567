#include "play/analyst.h"

#include "base/parse.h"

#include <string.h>

/* For an engine that writes only junk, and for one whose analysis neither grows nor stops. */
#define LONGEST_JUNK 5.0
#define LONGEST_STALL 20.0

enum { REPORT_INTERVAL = 5 /* hundredths of a second */ };

void analyst_init(Analyst *analyst, Analysis *analysis)
{
    *analyst = (Analyst){.analysis = analysis, .dialect = DIALECT_KATA};
}

void analyst_init_engine(Analyst *analyst, const char *command)
{
    *analyst = (Analyst){.command = command, .dialect = DIALECT_KATA};
}

void analyst_free(Analyst *analyst)
{
    gtp_link_close(&analyst->link);
    game_free(&analyst->game);
}

static void start_own(Analyst *analyst, const Game *game, Color color, Point move)
{
    Position position;
    position_from_game(&position, game, color);
    if (move != NO_POINT)
        position_play(&position, move);
    AnalysisRequest request = {.visits = analyst->visits, .objective = OBJECTIVE_POINTS};
    analysis_start(analyst->analysis, &position, request, position.board.hash);
}

static void launch(Analyst *analyst)
{
    analyst->introduced = false;
    if (!gtp_link_open(&analyst->link, analyst->command, &analyst->error)) {
        analyst->state = ANALYST_FAILED;
        return;
    }
    gtp_link_send(&analyst->link, "?known_command kata-analyze");
    gtp_link_send(&analyst->link, "?known_command lz-analyze");
}

void analyst_start(Analyst *analyst, const Game *game, Color color, Point move, int visits)
{
    analyst->state = ANALYST_WORKING;
    analyst->visits = visits;
    analyst->to_move = move == NO_POINT ? color : opponent(color);
    analyst->report.count = analyst->report.visits = 0;
    analyst->sent = false;
    if (analyst->analysis) {
        start_own(analyst, game, color, move);
        return;
    }
    analyst->advanced_at = clock_now();
    analyst->junk_since = NEVER;
    game_free(&analyst->game);
    game_copy_line(&analyst->game, game);
    if (move != NO_POINT)
        game_play(&analyst->game, color, move);
    if (analyst->link.pid == 0)
        launch(analyst);
}

static bool is_analysis(const Text *command)
{
    return strstr(command->bytes, "-analyze ") != NULL;
}

/* Whether the engine is at most in the middle of an analysis, which the next command ends. So
 * however fast the requests come, only one waits in its queue. */
static bool has_caught_up(const GtpLink *link)
{
    return !gtp_link_awaits_reply(link) || (link->in_reply && is_analysis(&link->command) &&
                                            link->pending.length == link->command.length + 1);
}

static void send_request(Analyst *analyst)
{
    bool kata = analyst->dialect == DIALECT_KATA;
    gtp_link_set_game(&analyst->link, &analyst->game);
    gtp_link_send(&analyst->link, "%s-analyze %c %d%s", kata ? "kata" : "lz",
                  analyst->to_move == BLACK ? 'b' : 'w', REPORT_INTERVAL,
                  kata ? " ownership true" : "");
    analyst->sent = true;
}

static void give_up(Analyst *analyst, const char *why)
{
    fail(&analyst->error, "%s", why);
    gtp_link_close(&analyst->link);
    analyst->state = ANALYST_FAILED;
}

static void take_introduction(Analyst *analyst)
{
    const GtpLink *link = &analyst->link;
    if (!link->refused && same_word(link->line.bytes, "true")) {
        analyst->introduced = true;
        analyst->dialect = strstr(link->command.bytes, "kata") ? DIALECT_KATA : DIALECT_LZ;
    } else if (!gtp_link_awaits_reply(link)) {
        give_up(analyst, "The engine cannot analyse: it has neither kata-analyze nor lz-analyze.");
    }
}

/* Whether the reply in hand is to the request in hand, which is the last command sent. */
static bool is_current(const Analyst *analyst, GtpEvent event)
{
    const GtpLink *link = &analyst->link;
    return analyst->sent && is_analysis(&link->command) &&
           link->pending.length == (event == GTP_LINE ? link->command.length + 1 : 0);
}

static void take_report(Analyst *analyst)
{
    const char *line = analyst->link.line.bytes;
    int visits = analyst->report.count > 0 ? analyst->report.visits : -1;
    if (report_parse(&analyst->report, line, analyst->dialect, &analyst->game.board,
                     analyst->to_move)) {
        gtp_link_note_use(&analyst->link);
        analyst->junk_since = NEVER;
        if (analyst->report.visits > visits)
            analyst->advanced_at = clock_now();
    } else if (analyst->report.count == 0 && line[strspn(line, "=0123456789 \t")]) {
        analyst->junk_since = fmin(analyst->junk_since, clock_now());
    }
}

static void step_other(Analyst *analyst)
{
    GtpLink *link = &analyst->link;
    if (clock_now() >= analyst->junk_since + LONGEST_JUNK) {
        give_up(analyst, "The engine's analysis cannot be read: it names no move.");
        return;
    }
    if (analyst->introduced && !analyst->sent && has_caught_up(link))
        send_request(analyst);
    bool repeats = link->in_reply; /* so a line is not the first after a slow start */
    GtpEvent event = gtp_link_poll(link, &analyst->error);
    analyst->state = event == GTP_FAILED    ? ANALYST_FAILED
                     : event != GTP_WAITING ? ANALYST_WORKING
                     : analyst->introduced  ? ANALYST_WAITING
                                            : ANALYST_STARTING;
    if (event == GTP_REPLY && !analyst->introduced)
        take_introduction(analyst);
    bool current = analyst->state == ANALYST_WORKING && is_current(analyst, event);
    if (current && event == GTP_LINE)
        take_report(analyst);
    if (event == GTP_LINE && repeats && analyst_silence(analyst) >= LONGEST_STALL)
        give_up(analyst, current ? "The engine's analysis does not advance."
                                 : "The engine does not stop analysing when it is told to.");
    if (!current || analyst->state == ANALYST_FAILED)
        return;
    if (event == GTP_REPLY && analyst->report.count == 0)
        give_up(analyst, "The engine gave no analysis of this position.");
    else if (event == GTP_REPLY || analyst->report.visits >= analyst->visits)
        analyst_stop(analyst);
}

AnalystState analyst_step(Analyst *analyst)
{
    if (analyst->state == ANALYST_IDLE || analyst->state == ANALYST_FAILED)
        return analyst->state;
    if (!analyst->analysis)
        step_other(analyst);
    else if (analysis_step(analyst->analysis))
        analyst->state = ANALYST_IDLE;
    return analyst->state;
}

void analyst_stop(Analyst *analyst)
{
    if (analyst->state == ANALYST_FAILED)
        return;
    analyst->state = ANALYST_IDLE;
    if (analyst->introduced && gtp_link_awaits_reply(&analyst->link)) {
        gtp_link_send(&analyst->link, "?protocol_version");
        gtp_link_flush(&analyst->link);
    }
}

bool analyst_has_report(const Analyst *analyst)
{
    return analyst->analysis ? analysis_visits(analyst->analysis) > 0 : analyst->report.count > 0;
}

const Report *analyst_report(Analyst *analyst)
{
    if (analyst->analysis)
        report_from_analysis(&analyst->report, analyst->analysis);
    return &analyst->report;
}

Seconds analyst_silence(const Analyst *analyst)
{
    bool asked = analyst->command && (analyst_waits(analyst) || analyst->state == ANALYST_WORKING);
    return asked ? clock_now() - fmax(analyst->link.heard_at, analyst->advanced_at) : 0;
}
