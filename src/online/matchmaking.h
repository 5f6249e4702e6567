/* Challenges, to and from the person or open to anyone, and automatch. */
#ifndef TENGEN_ONLINE_MATCHMAKING_H
#define TENGEN_ONLINE_MATCHMAKING_H

#include "online/connection.h"
#include "online/entries.h"

typedef struct {
    Connection *connection;
    Entries *entries;
    Seconds list_at; /* when to ask for the person's challenges; or NEVER */
    json_t *terms;   /* of the one that is being made; or NULL */
    Entry making, accepted;

    /* A challenge to a live game lasts only while its maker says that they are there. */
    Entry live;
    Seconds keep_at, missing_since;

    ServerId begun; /* a game that is now to be opened; or 0 */
    char mark[13];  /* the last part of each uuid that is made here */
} Matchmaking;

void matchmaking_init(Matchmaking *self, Connection *connection, Entries *entries);

/* Withdraws what would start a game with nobody there. */
void matchmaking_end(Matchmaking *self);

void matchmaking_take(Matchmaking *self, const Incoming *incoming);
void matchmaking_work(Matchmaking *self);
void matchmaking_add_waits(const Matchmaking *self, Wait *wait);

/* Whether the person waits for a live game. */
bool matchmaking_is_waiting(const Matchmaking *self);

/* The rest fail with a sentence. With an empty name, a challenge is open to anyone. */
bool matchmaking_challenge(Matchmaking *self, const char *name, const Setup *setup, bool ranked,
                           Error *why);

/* `speed` is blitz, rapid, live or correspondence. */
bool matchmaking_automatch(Matchmaking *self, int size, const char *speed, Error *why);

/* The first only tells whether the second would. */
bool matchmaking_may_accept(const Matchmaking *self, const Entry *entry, Error *why);
bool matchmaking_accept(Matchmaking *self, const Entry *entry, Error *why);

/* Or withdraws the person's own. */
bool matchmaking_decline(Matchmaking *self, const Entry *entry, Error *why);

#endif
