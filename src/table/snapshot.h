/* A table as one process has seen it. Logs only grow, so one that comes back different has been
 * tampered with; the game then ends as it was last seen. */
#ifndef TENGEN_TABLE_SNAPSHOT_H
#define TENGEN_TABLE_SNAPSHOT_H

#include "table/folder.h"
#include "table/referee.h"

/* The arrays of two are indexed by Seat. A zeroed snapshot with an `id` has seen nothing yet. */
typedef struct {
    TableId id;
    Text logs[2];
    uid_t owners[2];

    /* What follows from the logs, once `replayed`. */
    bool replayed;
    LogHeader header; /* the first seat's */
    Referee referee;
    bool broken;         /* a file is gone, or no longer what it was */
    int ended_visits[3]; /* by Color: the visit whose process died without leaving; or 0 */
} Snapshot;

/* Reads the logs again, and returns whether anything is new. If the snapshot is still not
 * `replayed` afterwards, there is no such table. */
bool snapshot_update(Snapshot *snapshot, const TableFolder *folder);

/* Works out the game from the logs in hand. */
void snapshot_replay(Snapshot *snapshot);

/* Runs the clock up to now. */
void snapshot_tick(Snapshot *snapshot);

Color snapshot_color(const Snapshot *snapshot, Seat seat); /* EMPTY for SEAT_NONE */

bool snapshot_is_present(const Snapshot *snapshot, Color color);

/* Whether a newcomer could sit down or watch. */
bool snapshot_is_open(const Snapshot *snapshot);

void snapshot_free(Snapshot *snapshot);

#endif
