#include "gtp/gtp.h"

#include "base/memory.h"
#include "gtp/server.h"

#include <stdlib.h>
#include <string.h>

static GtpCommand protocol_version, name, version, known_command, list_commands, quit, stop;

typedef struct {
    const char *name;
    GtpCommand *run;
    int fewest, most; /* arguments */
} Entry;

static const Entry commands[] = {
    {"protocol_version", protocol_version, 0, 0},
    {"name", name, 0, 0},
    {"version", version, 0, 0},
    {"known_command", known_command, 1, 1},
    {"list_commands", list_commands, 0, 0},
    {"quit", quit, 0, ARGUMENT_LIMIT},
    {"boardsize", gtp_boardsize, 1, 1},
    {"clear_board", gtp_clear_board, 0, 0},
    {"komi", gtp_komi, 1, 1},
    {"play", gtp_play, 2, 2},
    {"genmove", gtp_genmove, 1, 1},
    {"undo", gtp_undo, 0, 0},
    {"showboard", gtp_showboard, 0, 0},
    {"loadsgf", gtp_loadsgf, 1, 2},
    {"reg_genmove", gtp_reg_genmove, 1, 1},
    {"fixed_handicap", gtp_fixed_handicap, 1, 1},
    {"place_free_handicap", gtp_place_free_handicap, 1, 1},
    {"set_free_handicap", gtp_set_free_handicap, 0, ARGUMENT_LIMIT},
    {"time_settings", gtp_time_settings, 3, 3},
    {"time_left", gtp_time_left, 3, 3},
    {"final_score", gtp_final_score, 0, 0},
    {"final_status_list", gtp_final_status_list, 1, 1},
    {"list_stones", gtp_list_stones, 1, 1},
    {"get_komi", gtp_get_komi, 0, 0},
    {"is_legal", gtp_is_legal, 2, 2},
    {"captures", gtp_captures, 1, 1},
    {"kgs-rules", gtp_kgs_rules, 1, 1},
    {"kgs-time_settings", gtp_kgs_time_settings, 1, 4},
    {"kgs-game_over", stop, 0, 0},
    {"kata-set-rules", gtp_kata_set_rules, 1, ARGUMENT_LIMIT},
    {"kata-get-rules", gtp_kata_get_rules, 0, 0},
    {"kata-time_settings", gtp_kata_time_settings, 1, 5},
    {"kata-list_time_settings", gtp_kata_list_time_settings, 0, 0},
    {"printsgf", gtp_printsgf, 0, 1},
    {"kgs-genmove_cleanup", gtp_genmove_cleanup, 1, 1},
    {"lz-analyze", gtp_lz_analyze, 0, ARGUMENT_LIMIT},
    {"lz-genmove_analyze", gtp_lz_genmove_analyze, 0, ARGUMENT_LIMIT},
    {"kata-analyze", gtp_kata_analyze, 0, ARGUMENT_LIMIT},
    {"kata-genmove_analyze", gtp_kata_genmove_analyze, 0, ARGUMENT_LIMIT},
    {"kata-search_analyze", gtp_kata_search_analyze, 0, ARGUMENT_LIMIT},
    {"kata-raw-nn", gtp_kata_raw_nn, 1, 3},
    {"stop", stop, 0, 0},
};

/* The specification makes command names case sensitive, and colours and vertices not. */
static const Entry *find_command(const char *word)
{
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(commands[i].name, word) == 0)
            return &commands[i];
    return NULL;
}

static bool protocol_version(GtpServer *server)
{
    text_add(&server->reply, "2");
    return true;
}

static bool name(GtpServer *server)
{
    text_add(&server->reply, PACKAGE_NAME);
    return true;
}

static bool version(GtpServer *server)
{
    text_add(&server->reply, PACKAGE_VERSION);
    return true;
}

static bool known_command(GtpServer *server)
{
    text_add(&server->reply, find_command(server->arguments[0]) ? "true" : "false");
    return true;
}

static bool list_commands(GtpServer *server)
{
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        text_printf(&server->reply, "%s%s", i ? "\n" : "", commands[i].name);
    return true;
}

static bool quit(GtpServer *server)
{
    server->quitting = true;
    return true;
}

/* Any new command ends an analysis, so this one has nothing to do. */
static bool stop(GtpServer *server)
{
    (void)server;
    return true;
}

/* Reads a line without its comment and control characters, keeping at most one byte past the limit.
 * False at the end of the input. */
static bool read_line(GtpServer *server, Text *line)
{
    text_cut(line, 0);
    bool in_comment = false;
    int byte = 0;
    while ((byte = server_read_byte(server)) != EOF && byte != '\n') {
        in_comment |= byte == '#';
        if (byte == '\t')
            byte = ' ';
        if (!in_comment && byte >= ' ' && byte != 0x7f && line->length <= GTP_LINE_LIMIT &&
            (byte != ' ' || line->length > 0))
            text_add_char(line, (char)byte);
    }
    return byte != EOF || line->length > 0;
}

static bool run(GtpServer *server, const char *word, char **rest)
{
    const Entry *entry = word ? find_command(word) : NULL;
    if (!entry)
        return refuse(server, "unknown command");
    server->count = 0;
    for (char *argument; (argument = strtok_r(NULL, " ", rest));) {
        if (server->count == entry->most)
            return refuse(server, SYNTAX_ERROR ": too many arguments");
        server->arguments[server->count++] = argument;
    }
    if (server->count < entry->fewest)
        return refuse(server, SYNTAX_ERROR ": too few arguments");
    return entry->run(server);
}

static bool answer(GtpServer *server, Text *line)
{
    char *rest = NULL;
    const char *word = strtok_r(line->bytes, " ", &rest);
    server->id = "";
    server->streaming = false;
    if (word && word[strspn(word, "0123456789")] == '\0' && strlen(word) <= 20) {
        server->id = word;
        word = strtok_r(NULL, " ", &rest);
    }
    text_cut(&server->reply, 0);
    bool ok =
        line->length > GTP_LINE_LIMIT ? refuse(server, "line too long") : run(server, word, &rest);
    if (server->streaming)
        fprintf(server->out, "%s%s\n", text_string(&server->reply),
                server->reply.length ? "\n" : "");
    else
        fprintf(server->out, "%c%s %s\n\n", ok ? '=' : '?', server->id,
                text_string(&server->reply));
    return fflush(server->out) == 0;
}

bool gtp_serve(const Setup *setup, const char *encoding, Computer *computer, int in, FILE *out)
{
    GtpServer *server = memory_new(1, sizeof *server);
    server->setup = *setup;
    server->computer = computer;
    server->encoding = encoding;
    server->in = in;
    server->out = out;
    server->rules = setup_rules(setup);
    game_init(&server->game, BOARD_MAX, server->rules, setup_komi(setup));

    Text line = {0};
    bool ok = true;
    while (ok && !server->quitting && read_line(server, &line))
        if (line.length > 0)
            ok = answer(server, &line);

    text_free(&line);
    text_free(&server->reply);
    game_free(&server->game);
    free(server);
    return ok;
}
