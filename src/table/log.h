/* The text of a seat's log: a header, then a line for each thing that its player did.
 * tengen-formats(5) gives the format. Nothing in a log is trusted. */
#ifndef TENGEN_TABLE_LOG_H
#define TENGEN_TABLE_LOG_H

#include "play/nickname.h"
#include "play/setup.h"
#include "rules/point.h"

#include <stdint.h>

enum {
    TABLE_NAME_LIMIT = 32,
    REMARK_LIMIT = 240, /* bytes */
    ACCOUNT_SIZE = 48,
    LOG_LIMIT = 256 << 10,
};

/* The first player opened the table. */
typedef enum { SEAT_FIRST, SEAT_SECOND, SEAT_NONE } Seat;

typedef int64_t Timestamp; /* milliseconds since 1970 */

Timestamp timestamp_now(void);

/* A name serves for one game after another, each with a number of its own. */
typedef struct {
    char name[TABLE_NAME_LIMIT + 1];
    int number;
} TableId;

/* Reads a name as typed, in any letter case. */
bool table_name_parse(const char *string, char name[TABLE_NAME_LIMIT + 1], Error *error);

typedef struct {
    TableId id;
    uint64_t game; /* the first seat's token */
    uint64_t token;
    Timestamp time;
    char tag[8]; /* a guest's, or empty */
    Setup setup; /* its colour is the first player's */
    /* The player gives these, and nothing checks them. */
    bool ranked;
    double rank;
    char invited[ACCOUNT_SIZE]; /* the account for which the other seat is kept; or empty */
    Nickname name;
} LogHeader;

void log_header_write(const LogHeader *header, Text *log);
bool log_header_read(const Text *log, LogHeader *header);

typedef enum {
    TABLE_PLAY,
    TABLE_RESIGN,
    TABLE_ASK_UNDO,
    TABLE_GRANT,
    TABLE_REFUSE,
    TABLE_MARK, /* the dead stones, as the engine sees them */
    TABLE_FLIP,
    TABLE_ACCEPT,
    TABLE_RESUME,
    /* The rest leave the game as it is. */
    TABLE_REMATCH, /* once the game is over, the player asks for another */
    TABLE_SAY,
    TABLE_ARRIVE,
    TABLE_LEAVE,
    TABLE_FINISH, /* the player has kept the result, and will not be back */
} TableEventKind;

typedef struct {
    TableEventKind kind;
    Point point;   /* to play or flip */
    PointSet dead; /* guessed or accepted */
    int visit;     /* the number of the player's visit that begins or ends */
    bool locked; /* the visit holds a lock, and is over once the lock is free: see table/folder.h */
    bool alone;  /* on arriving, the other player's lock was free, so they had been killed */
    char remark[REMARK_LIMIT + 1]; /* to say */
    /* Filled in when it is written. */
    int lamport; /* a Lamport timestamp: above that of every event that its player had seen */
    Timestamp time;
    int move; /* the number of the last move on its player's board */
} TableEvent;

void table_event_write(const TableEvent *event, int size, Text *log);

/* Reads the next event from `*offset` on, and skips lines that are not events. False at the end. */
bool table_event_read(const Text *log, size_t *offset, int size, TableEvent *event);

#endif
