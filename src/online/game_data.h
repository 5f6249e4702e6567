/* The facts of a game on the server, and the match that they make. */
#ifndef TENGEN_ONLINE_GAME_DATA_H
#define TENGEN_ONLINE_GAME_DATA_H

#include "online/server_terms.h"
#include "play/match.h"

#include <time.h>

enum { MOST_SERVER_MOVES = 2000 };

/* The arrays are indexed by Color. */
typedef struct {
    Timer timers[3];   /* as at the last move */
    ServerId runs_for; /* it comes apart from the move, so it may not be the side to play */
    ServerTime last_move, expiration, count_expiration;
    bool awaits_first_move; /* and only the expiration runs */
    bool paused, paused_by_player;
    ServerTime paused_since;
} ServerClock;

typedef struct {
    ServerTerms terms;
    Rules rules;
    ServerPlayer players[3];
    time_t began;
    uint8_t start[POINT_LIMIT]; /* a Color for each point */
    Color first;
    int free_stones;      /* so many moves are Black's handicap */
    int first_turn_moves; /* as the server counts them: 0 for an even game with free placement */
    bool is_competition;  /* of a tournament or a ladder */
    int count;
    PackedPoint moves[MOST_SERVER_MOVES];
    ServerClock clock;
    Phase phase;
    Color asks_undo;
    int undo_count;
    PointSet removed; /* which may have empty points too */
    bool has_accepted[3];
    PointSet accepted[3];
    bool strict_seki;
    char outcome[48]; /* "Resignation", "9.5 points" */
    Color winner;
    bool annulled;
} GameData;

/* The error names what tengen cannot show. */
bool game_data_read(GameData *data, const json_t *json, Error *obstacle);

/* These read a part of it, or the event that has the same fields. */
void game_data_read_clock(GameData *data, const json_t *json);
void game_data_read_result(GameData *data, const json_t *json);

/* NO_POINT if it is no move on that board. */
Point game_data_read_move(const GameData *data, const json_t *move);

/* False if a move is on a stone, and then there is nothing to free. */
bool game_data_make_match(const GameData *data, ServerId self, Match *match);

/* EMPTY for anyone else. */
Color game_data_color_of(const GameData *data, ServerId player);

/* Who made a move, counted from 1. */
Color game_data_mover(const GameData *data, int number);

/* The server names a point by two letters, column and row, from the top left, and a pass "..". */
void server_point_add(Point point, int size, Text *text);
void server_points_add(const PointSet *points, int size, Text *text);
PointSet server_points_read(const char *letters, int size);

#endif
