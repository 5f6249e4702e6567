/* One file of the index: some thousands of games, in a form that is searched where it lies in
 * memory. It is a cache, in this machine's byte order, and any other version of it is thrown away.
 *
 * A game is there twice. Its changes give every position of its main line. Its fates, one byte for
 * each point, rule out most games at a glance, and lie beside those of others so that a block of
 * games is looked at together. */
#ifndef TENGEN_LIBRARY_SEGMENT_H
#define TENGEN_LIBRARY_SEGMENT_H

#include "base/text.h"
#include "rules/point.h"

/* A point that changes, with its colours before and after. A pass is a change of PASS. */
typedef uint16_t PointChange;

enum {
    CHANGE_POINT_MASK = 0x1ff,
    CHANGE_FROM_SHIFT = 9,
    CHANGE_TO_SHIFT = 11,
    CHANGE_IS_MOVE = 1 << 13,
    CHANGE_ENDS_NODE = 1 << 14, /* so the board now stands as it did in the game */
    CHANGE_IS_FINAL = 1 << 15,  /* the point stays so to the end */
};

_Static_assert(POINT_LIMIT <= CHANGE_POINT_MASK + 1, "a PointChange has room for any point");

static inline Point change_point(PointChange change)
{
    return change & CHANGE_POINT_MASK;
}

static inline Color change_from(PointChange change)
{
    return (Color)(change >> CHANGE_FROM_SHIFT & BORDER);
}

static inline Color change_to(PointChange change)
{
    return (Color)(change >> CHANGE_TO_SHIFT & BORDER);
}

/* A point that took one stone for good has an even number that grows with the time, plus one for
 * White. Late moves share the last such number. */
typedef uint8_t PointFate;

enum { FATE_MIXED = 0, FATE_FIRST = 2, FATE_LAST = 252, FATE_NEVER_TAKEN = 255, BLOCK_GAMES = 64 };

/* Games of one size of board. Those past the count never take a point. */
typedef struct {
    uint32_t size, count;
    uint32_t fates; /* where they start: by row, then column, then game */
    uint32_t games[BLOCK_GAMES];
} GameBlock;

typedef enum {
    NAME_BLACK,
    NAME_BLACK_RANK,
    NAME_WHITE,
    NAME_WHITE_RANK,
    NAME_DATE,
    NAME_RESULT,
    GAME_NAMES
} GameName;

typedef struct {
    uint32_t changes_end; /* they start at the last game's */
    uint32_t names;       /* in the strings: each GameName, one after another */
    uint32_t record;      /* likewise the name of its record, after the path of its file */
    uint32_t piece;
    uint32_t number; /* in its record, from 0 */
    uint32_t winner; /* a Color */
} IndexedGame;

/* By which a change to a file is noticed. */
typedef struct {
    int64_t size, modified; /* in nanoseconds */
} Stamp;

/* A run of one file's games. Games that cannot be read count too, and so does a whole record. */
typedef struct {
    Stamp stamp;
    uint32_t path; /* in the strings; it follows the path of the library */
    uint32_t first, count;
    uint32_t ends_file;
    uint32_t skipped,
        cause; /* how many could not be read, and in the strings why the first was not */
} Piece;

typedef enum {
    PART_PIECES,
    PART_GAMES,
    PART_BLOCKS,
    PART_FATES,
    PART_CHANGES,
    PART_STRINGS,
    SEGMENT_PARTS
} SegmentPart;

typedef struct {
    void *mapping; /* or NULL, if it lies in `bytes` */
    Text bytes;
    size_t length;
    const Piece *pieces;
    const IndexedGame *games;
    const GameBlock *blocks;
    const PointFate *fates;
    const PointChange *changes;
    const char *strings;
    uint32_t counts[SEGMENT_PARTS];
} Segment;

/* Makes the file's bytes from the arrays of its parts. */
void segment_pack(const Text parts[SEGMENT_PARTS], Text *bytes);

/* Both are false if it is damaged or of another version, and then there is nothing to free. The
 * first leaves `bytes` empty. */
bool segment_take_bytes(Segment *segment, Text *bytes);
bool segment_map(Segment *segment, const char *path);
void segment_free(Segment *segment);

const char *segment_game_name(const Segment *segment, const IndexedGame *game, GameName name);

#endif
