/* A player's private claim to a seat, in their state folder. It is named by the seat's token, and
 * holds both logs as the player last saw them. */
#ifndef TENGEN_TABLE_TICKET_H
#define TENGEN_TABLE_TICKET_H

#include "table/snapshot.h"

typedef struct {
    uint64_t token;
    Seat seat;
    bool archived; /* the finished game is in the player's history */
    Sight sight;
} Ticket;

typedef struct {
    Ticket *items;
    size_t count, capacity;
} Tickets;

/* Sets `folder` to where the tickets are. */
bool tickets_folder(Text *folder, Error *error);

/* Loads the tickets to this hall's tables, each brought up to date. */
void tickets_load(Tickets *tickets, const char *folder, const Hall *hall);
void tickets_free(Tickets *tickets);

bool ticket_save(const Ticket *ticket, const char *folder, const Hall *hall, Error *error);
void ticket_remove(const Ticket *ticket, const char *folder);

/* Marks the seat as in use until the descriptor is closed. -1 if it cannot. */
int ticket_hold(const Ticket *ticket, const char *folder);
bool ticket_is_held(const Ticket *ticket, const char *folder);

/* Writes the game, which is over, to the player's history. It is safe to repeat. */
bool ticket_archive(Ticket *ticket, Error *error);

#endif
