/* A visit to a table, as a player or to watch. */
#ifndef TENGEN_TABLE_TABLE_H
#define TENGEN_TABLE_TABLE_H

#include "table/gallery.h"
#include "table/lobby.h"

typedef struct {
    Ticket ticket;  /* its seat is SEAT_NONE for one who watches */
    bool displaced; /* the player has taken this seat up at another terminal */
    bool unsaved;   /* the ticket or the finished game is not on disk */
    Error save_error;
    bool is_studied; /* the game is over, and a shared study of it is open */
    Gallery gallery;
    Visitor visitor;
    const Quota *quota;

    TableFolder folder;
    Text seats;
    /* Descriptors, or -1: the locks on the ticket and on the log, and the watch on the folder. */
    int hold, presence, watch;
    int visit;
    Seconds look_at;      /* when to read the logs without being told to */
    uint64_t kept_result; /* a digest of what was archived */
} Table;

/* NULL on failure. */
Table *table_open(const SeatRequest *request, Error *error);
/* Leaves the table, and frees it. The seat stays the player's until the game is over. */
void table_close(Table *table);

static inline const Referee *table_referee(const Table *table)
{
    return &table->ticket.snapshot.referee;
}

static inline const Match *table_match(const Table *table)
{
    return &table_referee(table)->match;
}

static inline const char *table_name(const Table *table)
{
    return table->ticket.snapshot.id.name;
}

/* EMPTY for one who watches. */
static inline Color table_color(const Table *table)
{
    return snapshot_color(&table->ticket.snapshot, table->ticket.seat);
}

static inline bool table_is_present(const Table *table, Color color)
{
    return snapshot_is_present(&table->ticket.snapshot, color);
}

/* Whether one who watches could still take the second seat. */
static inline bool table_offers_seat(const Table *table)
{
    return table->ticket.seat == SEAT_NONE && !table->displaced &&
           lobby_has_seat_for(&table->ticket.snapshot, &table->visitor);
}

/* Whether its files were removed or tampered with. */
static inline bool table_is_broken(const Table *table)
{
    return table->ticket.snapshot.broken;
}

/* Does something in answer to the game as it was last shown, or says why not. */
bool table_do(Table *table, TableEvent event, Error *why);
/* A watcher is heard by the watchers alone. */
bool table_say(Table *table, const char *remark, Error *why);

/* Takes in what has happened, and runs the clock. True if more than the clock has changed. */
bool table_work(Table *table);

/* When table_work is due, unless `watch` is readable first. */
Seconds table_deadline(const Table *table);

/* For the same game again, with the colours changed round unless there was a handicap. */
SeatRequest table_rematch(const Table *table);

#endif
