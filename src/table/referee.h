/* What two logs come to. The players share no lock, so each replays both logs in one agreed order
 * and drops the events that the rules do not allow. That gives both the same game. */
#ifndef TENGEN_TABLE_REFEREE_H
#define TENGEN_TABLE_REFEREE_H

#include "play/match.h"
#include "table/log.h"

/* The arrays of three are indexed by Color. */
typedef struct {
    Match match;
    bool joined;          /* the second seat is taken */
    Timestamp turn_began; /* 0 until the clocks start: when both are there, or at the first move */
    int visits[3];        /* each player's latest */
    bool present[3];      /* as far as they have said */
    bool accepted[3];     /* the count, as it is marked now */
    bool finished[3];     /* see TABLE_FINISH */
    Color asks_undo;      /* or EMPTY */
    int lamport;          /* the highest so far */
    bool gapped;          /* a log answers events that are not there */
    Text story;           /* a printable line for each thing that happened */
    Text chat;            /* the remarks among them */
    char latest[128];     /* the last of the story's lines that is about the game itself */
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
