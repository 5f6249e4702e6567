/* The index of one folder, collection or archive. It is kept in the cache as segments, each of
 * which is written whole, so a kill loses only the work on the last. A segment is dropped if it is
 * damaged, or if a file that it has read is no longer as it was. */
#ifndef TENGEN_LIBRARY_INDEX_H
#define TENGEN_LIBRARY_INDEX_H

#include "base/clock.h"
#include "library/segment_writer.h"
#include "record/reader.h"
#include "record/walk.h"

typedef struct {
    char *path; /* after that of the index */
    Stamp stamp;
    uint32_t indexed; /* how many of its games the segments have */
    bool is_whole;
} IndexedFile;

typedef struct {
    char *path; /* as it was given */
    char *real_path;
    const char *encoding;
    bool is_own;   /* it holds the games that the person has played here */
    Text folder;   /* in the cache; empty if there is none */
    Error trouble; /* the first folder that could not be read, or why the index is not being kept */

    Segment *segments;
    size_t segment_count, segment_capacity;
    unsigned next_name; /* of a segment's file */

    IndexedFile *files; /* in the order of folder_list */
    size_t file_count, file_capacity;
    int64_t bytes, whole_bytes; /* of them all, and of those before `file` */

    /* First it finds the files, and what the cache has of them. */
    Walk walk;
    IndexedFile **sorted; /* by path; NULL during the walk */
    FolderListing cached;
    size_t loaded;
    bool is_surveyed; /* from now on, segments are only added */

    /* Then it reads the rest. */
    size_t file;
    RecordReader reader; /* of that file; it has no path between two */
    Record record;       /* it has no name between two */
    size_t game;         /* the next in that record */
    uint32_t passed;     /* the games of the file so far */
    SegmentWriter writer;
    bool has_read;     /* any file, so the cache did not have all */
    size_t game_count; /* in the segments and the writer */
} Index;

/* False if there is nothing at the path, and then nothing to free. */
bool index_open(Index *index, const char *path, const char *encoding, Error *error);
void index_free(Index *index);

/* Takes what the cache has, and reads the games that it lacks. True once it has all. */
bool index_work(Index *index, Seconds until);

static inline bool index_is_whole(const Index *index)
{
    return index->is_surveyed && index->file == index->file_count;
}

/* From 0 to 1, by the sizes of the files. */
double index_progress(const Index *index);

/* How many games or records could not be read, and why the first could not. */
size_t index_count_skipped(const Index *index, Error *cause);

/* That in a sentence, or why it has no games at all. Empty if all is well. */
Error index_describe_losses(const Index *index);

/* Adds the path at which record_open finds a game's record. */
void index_add_path(const Index *index, const Segment *segment, const IndexedGame *game,
                    Text *path);

#endif
