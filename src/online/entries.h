/* The things that the server's lobby lists. */
#ifndef TENGEN_ONLINE_ENTRIES_H
#define TENGEN_ONLINE_ENTRIES_H

#include "online/server_terms.h"

enum { MOST_ENTRIES_OF_A_KIND = 500 };

typedef enum {
    ENTRY_INCOMING, /* a challenge to the person */
    ENTRY_OWN_GAME,
    ENTRY_OUTGOING, /* their challenge to someone */
    ENTRY_OFFERED,  /* and to anyone */
    ENTRY_AUTOMATCH,
    ENTRY_OPEN, /* someone else's, to anyone */
    ENTRY_LIVE, /* a game to watch */
} EntryKind;

enum { ENTRY_KINDS = ENTRY_LIVE + 1 };

typedef struct {
    EntryKind kind;
    ServerId id; /* of the challenge, or else of the game */
    ServerId game;
    ServerPlayer player; /* the other one; Black, in a game to watch */
    ServerPlayer white;
    ServerTerms terms;
    Color color; /* the person's, if that is settled */
    bool own_turn, counting;
    char speed[16];         /* of an automatch */
    double lowest, highest; /* rankings that may accept it */
    char key[64];           /* of its notification, or of the automatch; or empty */
} Entry;

typedef struct {
    Entry *items;
    size_t count, capacity;
    uint32_t revision;
} Entries;

/* In the place of any that has its kind and its id. One with no id, or past the limit, is dropped.
 */
void entries_put(Entries *entries, const Entry *entry);

/* NULL if there is none. An id of 0 stands for any. */
Entry *entries_find(const Entries *entries, EntryKind kind, ServerId id);

/* An id of 0 stands for all. */
void entries_remove(Entries *entries, EntryKind kind, ServerId id);
void entries_free(Entries *entries);

/* Each reads one of the server's forms. */
Entry entry_of_game(const json_t *json, ServerId self);
Entry entry_of_seek(const json_t *json, ServerId self);
Entry entry_of_challenge(const json_t *json, ServerId self);
Entry entry_of_notification(const json_t *json);

/* Adds the players and the terms. */
void entry_describe(const Entry *entry, Text *text);

#endif
