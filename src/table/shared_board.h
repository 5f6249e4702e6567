/* The board that follows from a shared study's files. The teacher's lines give the order. While a
 * student has the stones, that student's changes follow them; on taking the stones back the teacher
 * copies those, so a change that crosses with that is dropped by everyone alike. */
#ifndef TENGEN_TABLE_SHARED_BOARD_H
#define TENGEN_TABLE_SHARED_BOARD_H

#include "table/room_files.h"

enum { MOST_SHARED_NODES = 10000, LONGEST_SHARED_LINE = 2000 };

/* A zeroed one has read nothing. */
typedef struct {
    bool has_record;
    Editor editor;
    int holder;       /* the member who has the stones */
    int term;         /* how often they have been handed over */
    size_t read;      /* of the teacher's moves */
    size_t read_lent; /* of the holder's */
    json_t *lent;     /* the holder's changes in this term; NULL while the teacher has the stones */
    uint32_t revision; /* changes with the record, its place or the holder */
    uint32_t edition;  /* with the record alone */
} SharedBoard;

void shared_board_update(SharedBoard *board, const RoomFiles *files);
void shared_board_free(SharedBoard *board);

/* Whether a record is within the limits. */
bool shared_board_takes(const Game *game, Error *why);

/* With the talk as comments. */
void shared_board_copy_with_talk(const SharedBoard *board, const RoomFiles *files, Game *copy);

#endif
