/* A player's private claim to a seat, in their state folder. It is named by the seat's token, and
 * holds both logs as the player last saw them. */
#ifndef TENGEN_TABLE_TICKET_H
#define TENGEN_TABLE_TICKET_H

#include "play/quota.h"
#include "table/snapshot.h"

typedef struct {
    uint64_t token;
    Seat seat;
    bool archived; /* the finished game is in the player's history */
    Snapshot snapshot;
} Ticket;

typedef struct {
    Ticket *items;
    size_t count, capacity;
} Tickets;

/* Whether the player has seen the result, and left the table. */
static inline bool ticket_is_finished(const Ticket *ticket)
{
    return ticket->snapshot.referee.finished[snapshot_color(&ticket->snapshot, ticket->seat)];
}

/* Sets `seats` to where the tickets are. */
bool tickets_folder(Text *seats, Error *error);

/* Loads the tickets to this folder's tables, each brought up to date. */
void tickets_load(Tickets *tickets, const char *seats, const TableFolder *folder);
void tickets_free(Tickets *tickets);

bool ticket_save(const Ticket *ticket, const char *seats, const TableFolder *folder, Error *error);
void ticket_remove(const Ticket *ticket, const char *seats);

/* Marks the seat as in use until the descriptor is closed. -1 if it cannot. */
int ticket_hold(const Ticket *ticket, const char *seats);
bool ticket_is_held(const Ticket *ticket, const char *seats);

/* Writes the game, which is over, to the player's history and the club's. It is safe to repeat. */
bool ticket_archive(Ticket *ticket, const Quota *quota, Error *error);

/* A place at a shared study has an empty ticket, which tells apart people who share an account. */
bool place_keep(uint64_t token, Error *error);
bool place_is_kept(uint64_t token);
void place_drop(uint64_t token);

#endif
