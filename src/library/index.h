/* The index of one folder, collection or archive. It is kept in the cache as segments, each of
 * which is written whole, so a kill loses only the work on the last. A segment is dropped if it is
 * damaged, or if a file that it has read is no longer as it was. */
#ifndef TENGEN_LIBRARY_INDEX_H
#define TENGEN_LIBRARY_INDEX_H

#include "base/clock.h"
#include "library/segment_writer.h"
#include "record/reader.h"

typedef struct {
    char *path; /* after that of the index */
    Stamp stamp;
    uint32_t indexed; /* how many of its games the segments have */
    bool is_whole;
} IndexedFile;

typedef struct {
    char *path; /* as it was given */
    const char *encoding;
    Text folder;   /* in the cache; empty if there is none */
    Error trouble; /* the first folder that could not be read, or why the index is not being kept */

    Segment *segments;
    size_t segment_count, segment_capacity;
    unsigned next_name; /* of a segment's file */

    IndexedFile *files; /* in the order of folder_list */
    size_t file_count, file_capacity;

    /* The work that is left. */
    size_t file;
    RecordReader reader; /* of that file; it has no path between two */
    Record record;       /* it has no name between two */
    size_t game;         /* the next in that record */
    uint32_t passed;     /* the games of the file so far */
    SegmentWriter writer;
    size_t game_count; /* in the segments and the writer */
} Index;

/* Takes what the cache has. False if there is nothing at the path, and then nothing to free. */
bool index_open(Index *index, const char *path, const char *encoding, Error *error);
void index_free(Index *index);

/* Reads the games that it lacks. True once it has all. */
bool index_work(Index *index, Seconds until);

/* How many games or records could not be read, and why the first could not. */
size_t index_count_skipped(const Index *index, Error *cause);

/* Adds the path at which record_open finds a game's record. */
void index_add_path(const Index *index, const Segment *segment, const IndexedGame *game,
                    Text *path);

#endif
