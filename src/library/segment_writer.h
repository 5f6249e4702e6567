/* Gathers games into a new segment. A zeroed one is empty. */
#ifndef TENGEN_LIBRARY_SEGMENT_WRITER_H
#define TENGEN_LIBRARY_SEGMENT_WRITER_H

#include "library/segment.h"
#include "rules/game.h"

typedef struct {
    Text parts[SEGMENT_PARTS];
    uint32_t game_count;
    Piece piece;                         /* that is being added to */
    uint32_t record;                     /* in the strings: the name of the last game's */
    uint32_t open_blocks[BOARD_MAX + 1]; /* by size: one more than the number of the last block */
} SegmentWriter;

/* Games and skips come between these two. `first` is how many of the file's are in other pieces. */
void segment_writer_begin_piece(SegmentWriter *writer, const char *path, Stamp stamp,
                                uint32_t first);
void segment_writer_end_piece(SegmentWriter *writer, bool ends_file);

/* The game is at its root, and is left at the end of its main line. */
void segment_writer_add(SegmentWriter *writer, Game *game, const char *record, uint32_t number);
void segment_writer_skip(SegmentWriter *writer, const Error *cause);

static inline bool segment_writer_is_empty(const SegmentWriter *writer)
{
    return writer->parts[PART_PIECES].length == 0;
}

/* Adds the file's bytes, and leaves the writer empty. */
void segment_writer_finish(SegmentWriter *writer, Text *bytes);
void segment_writer_free(SegmentWriter *writer);

#endif
