/* A table as one process has seen it. Logs only grow, so one that comes back different has been
 * tampered with; the game then ends as it was last seen. */
#ifndef TENGEN_TABLE_SNAPSHOT_H
#define TENGEN_TABLE_SNAPSHOT_H

#include "table/folder.h"
#include "table/referee.h"

/* The arrays of two are indexed by Seat. A zeroed sight with an `id` has seen nothing yet. */
typedef struct {
    TableId id;
    Text logs[2];
    uid_t owners[2];

    /* What those come to, once `judged`. */
    bool judged;
    Heading heading; /* the first seat's */
    Referee referee;
    bool broken; /* a file is gone, or no longer what it was */
} Sight;

/* Reads the logs again, and returns whether anything is new. Unless the sight is `judged` then,
 * there is no such table. */
bool sight_look(Sight *sight, const Hall *hall);

/* Works out the game from the logs in hand. */
void sight_judge(Sight *sight);

/* Runs the clock up to now. */
void sight_tick(Sight *sight);

Color sight_color(const Sight *sight, Seat seat); /* EMPTY for SEAT_NONE */

/* Whether a newcomer could sit down or watch. */
bool sight_is_open(const Sight *sight);

void sight_free(Sight *sight);

#endif
