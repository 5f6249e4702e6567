/* The tables as one player finds them: which are open, and which seat is theirs to take. */
#ifndef TENGEN_TABLE_LOBBY_H
#define TENGEN_TABLE_LOBBY_H

#include "table/ticket.h"
#include "table/visitor.h"

enum { GUEST_SEATS = 5 };

typedef struct {
    const Quota *quota;
    TableFolder folder;
    Text seats; /* the folder of the tickets */
    Tickets tickets;
    int lock; /* so that two of one player's processes choose their seats in turn */
} Lobby;

/* Also puts the games that ended in the player's absence into their history, and clears away the
 * tables that both players have finished with. On failure there is nothing to close. */
bool lobby_open(Lobby *lobby, const Quota *quota, Error *error);
void lobby_close(Lobby *lobby);

/* Does the upkeep of lobby_open alone, if the player has ever had a seat. */
void lobby_collect(const Quota *quota);

typedef struct {
    const char *name;
    Setup setup; /* for a new table; a colour that was given also picks among seats */
    const Quota *quota;
    Visitor visitor;
    Account invited; /* for whom a new table is kept; or empty */
    uint64_t agreed; /* a game whose terms the player has seen and accepted; or 0 */
    bool agrees_to_any;
    bool only_watches;
} SeatRequest;

/* Reclaims a seat, takes a free one, opens the table, or else watches with SEAT_NONE. Someone who
 * has yet to agree to a handicap or a clock watches until they do. */
bool lobby_enter(Lobby *lobby, const SeatRequest *request, Ticket *ticket, Error *error);

/* Whether the second seat is free, and not kept for someone else. */
bool lobby_has_seat_for(const Snapshot *snapshot, const Visitor *visitor);

#endif
