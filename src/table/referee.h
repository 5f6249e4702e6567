/* The game that follows from two logs. The players share no lock, so each replays both logs in one
 * agreed order and drops the events that the rules do not allow. That gives both the same game. */
#ifndef TENGEN_TABLE_REFEREE_H
#define TENGEN_TABLE_REFEREE_H

#include "play/match.h"
#include "table/log.h"

/* An event that took effect, and that the players would want to hear of. */
typedef struct {
    TableEventKind kind;
    Color color;
    size_t offset; /* of its end in that player's log */
    Point point;   /* played or flipped */
    int captured;  /* by that move */
    bool dead;     /* after that flip */
    int move;      /* the number of the last move when it happened */
    size_t remark; /* where it starts in `remarks` */
} AppliedEvent;

/* The arrays of three are indexed by Color. */
typedef struct {
    Match match;
    bool joined;          /* the second seat is taken */
    Timestamp turn_began; /* 0 until the clocks start: when both are there, or at the first move */
    int visits[3];        /* the number of each player's latest visit */
    bool present[3];      /* by their own logs; a killed player still seems to be */
    bool locked[3];       /* see TableEvent */
    bool accepted[3];     /* the count, as it is marked now */
    bool finished[3];     /* see TABLE_FINISH */
    bool rematch[3];      /* has been asked for */
    Color asks_undo;      /* or EMPTY */
    int lamport;          /* the highest so far */
    bool gapped;          /* a log answers events that are not there */
    AppliedEvent *history;
    size_t history_count, history_capacity;
    Text remarks; /* each ends in a NUL */
} Referee;

/* The second log is empty while its seat is free. `names` are by Seat. */
void referee_replay(Referee *referee, const LogHeader *header, const Text logs[2],
                    const char *const names[2]);
void referee_free(Referee *referee);

/* Carries out an event, or says why not. */
bool referee_apply(Referee *referee, Color color, const TableEvent *event, Error *why);

/* Runs the clock of the side to move up to `now`. */
void referee_tick(Referee *referee, Timestamp now);

/* Whether the game waits for this player. */
bool referee_awaits(const Referee *referee, Color color);

#endif
