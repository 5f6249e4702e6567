/* The text of a seat's log: a heading, then a line for each thing that its player did.
 * tengen.conf(5) gives the format. Nothing in a log is trusted. */
#ifndef TENGEN_TABLE_LOG_H
#define TENGEN_TABLE_LOG_H

#include "play/setup.h"
#include "rules/point.h"

#include <stdint.h>

enum {
    TABLE_FORMAT = 1,
    TABLE_NAME_LIMIT = 32,
    REMARK_LIMIT = 240, /* bytes */
    LOG_LIMIT = 256 << 10,
};

/* The first player opened the table. */
typedef enum { SEAT_FIRST, SEAT_SECOND, SEAT_NONE } Seat;

typedef int64_t Stamp; /* milliseconds since 1970 */

Stamp stamp_now(void);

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
    Stamp time;
    char tag[8]; /* a guest's, or empty */
    Setup setup; /* its colour is the first player's */
} Heading;

void heading_write(const Heading *heading, Text *log);
bool heading_read(const Text *log, Heading *heading);

typedef enum {
    DEED_PLAY,
    DEED_RESIGN,
    DEED_ASK_UNDO,
    DEED_GRANT,
    DEED_REFUSE,
    DEED_GUESS, /* the dead stones, as the engine sees them */
    DEED_FLIP,
    DEED_ACCEPT,
    DEED_RESUME,
    /* The rest leave the game as it is. */
    DEED_SAY,
    DEED_ARRIVE,
    DEED_LEAVE,
    DEED_FINISH, /* the player has kept the result, and will not be back */
} DeedKind;

typedef struct {
    DeedKind kind;
    Point point;                   /* to play or flip */
    PointSet dead;                 /* guessed or accepted */
    int visit;                     /* that arrives or leaves */
    char remark[REMARK_LIMIT + 1]; /* to say */
    /* Filled in when it is written. */
    int order; /* above that of every deed that its player had seen */
    Stamp time;
    int move; /* the number of the last move on its player's board */
} Deed;

void deed_write(const Deed *deed, int size, Text *log);

/* Reads the next deed from `*offset` on, and skips lines that are none. False at the end. */
bool deed_read(const Text *log, size_t *offset, int size, Deed *deed);

#endif
