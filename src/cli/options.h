/* The command line. */
#ifndef TENGEN_CLI_OPTIONS_H
#define TENGEN_CLI_OPTIONS_H

#include "cli/option_table.h"
#include "engine/search/evaluator.h"
#include "library/filter.h"
#include "play/quota.h"
#include "play/setup.h"
#include "table/log.h"

enum { EXIT_USAGE = 2 };

typedef struct {
    Mode mode;
    bool help, version;
    const char *file;
    char **files; /* for review, rank and learn: all of them; for find: those to search */
    int file_count;
    GameFilter filter;
    const char *player;        /* or NULL */
    const char *encoding;      /* of records; or NULL */
    const char *server;        /* as it was typed, or as the environment has it */
    const char *network;       /* as it was typed; or NULL */
    const char *output;        /* for review and diagram; or NULL */
    const char *crop;          /* as it was typed; or NULL */
    int first_move, last_move; /* to number; 0 if none are, and INT32_MAX for the end */
    Setup setup;               /* the defaults, with what was given */
    bool force;                /* the output may replace a file */
    bool implies_hard;         /* by a network, with no other word on the opponent */
    bool starts_game;          /* a game option was given, so there is no menu */
    uint64_t seed;
    int move;                         /* for show and score; INT32_MAX for the last */
    int game;                         /* of a collection, from 1 */
    char table[TABLE_NAME_LIMIT + 1]; /* empty for the list of them */
    Nickname name;
    bool states_rank;
    Rank rank;
    const char *invited; /* for whom a new table is kept; or NULL */
    bool ascii, plain, tap_twice, no_mouse;
    int stones, theme;       /* a StoneStyle and a ColorTheme; -1 if not given */
    Quota quota;             /* what the host sets, for tengen guest and the command that it runs */
    const Evaluator *hosted; /* the network that the host gives a guest; or NULL */
} Options;

bool options_parse(Options *options, int argc, char **argv, Error *error);

/* The same for what a guest asks, which may name no file, program or limit. */
bool options_parse_for_guest(Options *options, int argc, char **argv, Error *error);

/* Lays the options over the settings' game. False if a handicap that was given does not fit. */
bool options_choose_game(const Options *options, Setup *setup, Error *error);

#endif
