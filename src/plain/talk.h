/* The state of the line mode, and the two kinds of game that it plays. Private to src/plain/. */
#ifndef TENGEN_PLAIN_TALK_H
#define TENGEN_PLAIN_TALK_H

#include "plain/plain.h"
#include "play/match_runner.h"
#include "storage/storage.h"
#include "table/table.h"

#define HOW_TO_COUNT                                                                               \
    "Type count to accept, a point to mark its group dead or alive, or undo to play on."

typedef enum {
    COMMAND_POINT, /* to play, or in the count to mark */
    COMMAND_UNDO,
    COMMAND_RESIGN,
    COMMAND_COUNT,
    COMMAND_NEW,
    COMMAND_CONTINUE,
    COMMAND_HINT,
    COMMAND_YES,
    COMMAND_NO,
    COMMAND_SAY,
} CommandKind;

typedef struct {
    CommandKind kind;
    Point point;
    const char *words;
} Command;

typedef struct {
    PlainOptions options;
    Text out; /* not yet written */
    Models models;
    MatchRunner runner;
    Storage storage;
    bool after_return; /* so a line feed ends no line */
    bool done;

    /* A game of one's own. */
    Match match;
    uint32_t kept_revision;
    Rng rng;
    GameFile waiting; /* the game that "continue" takes up, if it has a name */

    /* Or one at a table. */
    Table *table;
    Text told;      /* the table's story, as far as it has been told */
    uint64_t stage; /* a digest of what was last said about whose turn it is */
} Talk;

static inline const Match *talk_match(const Talk *talk)
{
    return talk->table ? table_match(talk->table) : &talk->match;
}

/* Adds a line. Whatever it quotes stays text. */
void talk_say(Talk *talk, const char *format, ...) PRINTF_LIKE(2);
void talk_flush(Talk *talk);

/* commands.c */
void talk_obey(Talk *talk, char *line);

/* own_game.c */
bool own_game_open(Talk *talk, Error *error);
void own_game_obey(Talk *talk, Command command);
void own_game_tick(Talk *talk);
void own_game_add_turn(Talk *talk);
void own_game_close(Talk *talk);

/* table_game.c */
bool table_game_open(Talk *talk, const Setup *setup, Error *error);
void table_game_obey(Talk *talk, Command command);
void table_game_tick(Talk *talk);
void table_game_add_turn(Talk *talk);

#endif
