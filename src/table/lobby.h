/* The tables as one player finds them: which are open, and which seat is theirs to take. */
#ifndef TENGEN_TABLE_LOBBY_H
#define TENGEN_TABLE_LOBBY_H

#include "play/quota.h"
#include "table/ticket.h"

enum { GUEST_SEATS = 5 };

typedef struct {
    TableFolder folder;
    Text seats; /* the folder of the tickets */
    Tickets tickets;
    int lock; /* so that two of one player's processes choose their seats in turn */
} Lobby;

/* Also puts the games that ended in the player's absence into their history, and clears away the
 * tables that both players have finished with. On failure there is nothing to close. */
bool lobby_open(Lobby *lobby, Error *error);
void lobby_close(Lobby *lobby);

/* Does just that upkeep, if the player has ever had a seat. */
void lobby_collect(void);

typedef struct {
    const char *name;
    Setup setup; /* for a new table; a colour that was given also picks among seats */
    Quota quota;
} SeatRequest;

/* Reclaims a seat, takes a free one, opens the table, or else watches with SEAT_NONE. */
bool lobby_enter(Lobby *lobby, const SeatRequest *request, Ticket *ticket, Error *error);

typedef struct {
    char name[TABLE_NAME_LIMIT + 1];
    char summary[256]; /* "9x9, ann against bob, move 12; your turn" */
} TableListing;

/* The open tables, and those whose end the player has not seen. The caller frees them. */
size_t lobby_list(const Lobby *lobby, TableListing **listings);

#endif
