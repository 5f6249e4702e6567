/* What the GTP commands share. Private to src/gtp/. */
#ifndef TENGEN_GTP_SERVER_H
#define TENGEN_GTP_SERVER_H

#include "gtp/clock.h"
#include "play/computer.h"
#include "play/setup.h"

#include <stdio.h>

enum { ARGUMENT_LIMIT = AREA_MAX + 2 };

typedef struct {
    Setup setup;
    Rules rules; /* for each new game */
    Game game;
    bool handicap_is_stated; /* otherwise it is any run of black moves that opens the game */
    Computer *computer;
    GtpClock clocks[3]; /* by Color */
    bool quitting;
    const char *encoding; /* of records; or NULL */
    int in;
    FILE *out;
    unsigned char input[4096];
    size_t input_at, input_end;
    /* The current command. */
    const char *id;
    int count;
    char *arguments[ARGUMENT_LIMIT];
    Text reply;
    bool streaming; /* its reply has begun */
    float ownership[POINT_LIMIT];
} GtpServer;

/* A command adds its result to `reply` and returns true, or returns `refuse(...)`. */
typedef bool GtpCommand(GtpServer *server);

/* Replaces the reply with the reason, and returns false. */
bool refuse(GtpServer *server, const char *reason);

#define SYNTAX_ERROR "syntax error"

/* Starts again on an empty board, keeping the komi. */
void server_clear(GtpServer *server, int size);

void server_play(GtpServer *server, Color color, Point move);
void server_take_back(GtpServer *server);

/* Adds a point to the reply, after a space unless it starts a line. */
void reply_point(GtpServer *server, Point point);

/* As getc. */
int server_read_byte(GtpServer *server);

/* Whether a command has begun to come by `until`, or the conversation has ended. */
bool server_has_input(const GtpServer *server, Seconds until);

/* Begins a successful reply if need be, and sends a line of it at once, unless that is NULL. */
void server_stream(GtpServer *server, const char *line);

/* analysis_commands.c */
GtpCommand gtp_lz_analyze, gtp_kata_analyze, gtp_lz_genmove_analyze, gtp_kata_genmove_analyze,
    gtp_kata_search_analyze;

/* board_commands.c */
GtpCommand gtp_boardsize, gtp_clear_board, gtp_komi, gtp_get_komi, gtp_play, gtp_is_legal, gtp_undo,
    gtp_showboard, gtp_loadsgf, gtp_list_stones, gtp_captures, gtp_printsgf, gtp_fixed_handicap,
    gtp_place_free_handicap, gtp_set_free_handicap;

/* engine_commands.c */
Strength gtp_strength(const GtpServer *server, Color color);
/* Adds the computer's decision to the reply, and makes the move if it `plays`. */
void gtp_take_decision(GtpServer *server, Color color, bool plays);
GtpCommand gtp_genmove, gtp_reg_genmove, gtp_genmove_cleanup, gtp_final_score,
    gtp_final_status_list;

/* network_commands.c */
GtpCommand gtp_kata_raw_nn;

/* rules_commands.c */
GtpCommand gtp_kgs_rules, gtp_kata_set_rules, gtp_kata_get_rules;

/* time_commands.c */
GtpCommand gtp_time_settings, gtp_kgs_time_settings, gtp_kata_time_settings,
    gtp_kata_list_time_settings, gtp_time_left;

#endif
