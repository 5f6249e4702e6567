#include "library/index.h"

#include "base/file.h"
#include "base/file_write.h"
#include "base/folder.h"
#include "base/memory.h"
#include "base/platform.h"
#include "record/file_names.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define SEGMENT_NAME "%s/%u.games"

enum {
    SEGMENT_GAMES = 1024,     /* so that one is written or searched in a few milliseconds */
    SEGMENT_BYTES = 64 << 20, /* of changes, for games of absurd length */
    /* A larger file has segments of its own, so that no change to another one makes it be read
       again. */
    SMALL_FILE = 256 << 10,
    /* A last segment with fewer is made again when there are new files, or each would get its own.
     */
    FEW_GAMES = 256,
};

static bool take_file(void *context, const char *path)
{
    Index *index = context;
    struct stat status = {0};
    Text on_disk = {0};
    size_t length = strcmp(path, index->path) == 0 ? path_archive_length(path) : 0;
    text_add_bytes(&on_disk, path, length > 0 ? length : strlen(path));
    stat(on_disk.bytes, &status);
    text_free(&on_disk);
    Stamp stamp = {status.st_size, platform_modified_nanoseconds(&status)};
    index->files = memory_reserve(index->files, &index->file_capacity, index->file_count + 1,
                                  sizeof(IndexedFile));
    index->bytes += stamp.size;
    index->files[index->file_count++] =
        (IndexedFile){.path = memory_copy_string(path + strlen(index->path)), .stamp = stamp};
    return true;
}

static void note_trouble(void *context, const Error *why)
{
    Index *index = context;
    if (!index->trouble.text[0])
        index->trouble = *why;
}

static void note_not_kept(Index *index, Error cause)
{
    fail_in(&cause, "the index is not being kept");
    note_trouble(index, &cause);
}

/* Its name is a digest of all that decides what is in it. */
static void find_folder(Index *index, const char *real_path)
{
    Text key = {0};
    Error error;
    text_printf(&key, "%s\n%s", real_path, index->encoding ? index->encoding : "");
    if (folder_xdg("XDG_CACHE_HOME", ".cache", &index->folder, &error)) {
        text_printf(&index->folder, "/library/%016" PRIx64, text_digest(&key));
    } else {
        text_free(&index->folder);
        note_not_kept(index, error);
    }
    text_free(&key);
}

static int by_path(const void *a, const void *b)
{
    return strcmp((*(IndexedFile *const *)a)->path, (*(IndexedFile *const *)b)->path);
}

static IndexedFile *file_of(const Index *index, const Segment *segment, const Piece *piece)
{
    const IndexedFile *key = &(IndexedFile){.path = (char *)segment->strings + piece->path};
    IndexedFile **found =
        bsearch(&key, index->sorted, index->file_count, sizeof(IndexedFile *), by_path);
    return found ? *found : NULL;
}

/* Whether each piece goes on from where the segments before it left its file. */
static bool is_current(const Index *index, const Segment *segment)
{
    for (const Piece *piece = segment->pieces;
         piece < segment->pieces + segment->counts[PART_PIECES]; piece++) {
        const IndexedFile *file = file_of(index, segment, piece);
        if (!file || file->is_whole || file->indexed != piece->first ||
            file->stamp.size != piece->stamp.size || file->stamp.modified != piece->stamp.modified)
            return false;
    }
    return true;
}

static void count_pieces(const Index *index, const Segment *segment, bool counted)
{
    for (const Piece *piece = segment->pieces;
         piece < segment->pieces + segment->counts[PART_PIECES]; piece++) {
        IndexedFile *file = file_of(index, segment, piece);
        file->indexed = piece->first + (counted ? piece->count : 0);
        file->is_whole = counted && piece->ends_file;
    }
}

static void add_segment(Index *index, Segment segment)
{
    index->segments = memory_reserve(index->segments, &index->segment_capacity,
                                     index->segment_count + 1, sizeof segment);
    index->segments[index->segment_count++] = segment;
}

static void pass_whole_files(Index *index)
{
    while (index->file < index->file_count && index->files[index->file].is_whole)
        index->whole_bytes += index->files[index->file++].stamp.size;
}

static void remove_segment_file(const Index *index, unsigned name)
{
    Text path = {0};
    text_printf(&path, SEGMENT_NAME, index->folder.bytes, name);
    unlink(path.bytes);
    text_free(&path);
}

static void drop_small_last_segment(Index *index)
{
    Segment *last = &index->segments[index->segment_count - 1];
    if (last->counts[PART_GAMES] >= FEW_GAMES || last->counts[PART_PIECES] == 0 ||
        last->pieces[0].stamp.size > SMALL_FILE)
        return;
    count_pieces(index, last, false);
    index->game_count -= last->counts[PART_GAMES];
    segment_free(last);
    index->segment_count--;
    index->file = 0;
    index->whole_bytes = 0;
    remove_segment_file(index, index->next_name - 1);
}

static void load_segment(Index *index, const char *name)
{
    Segment segment = {0};
    Text path = {0};
    text_printf(&path, "%s/%s", index->folder.bytes, name);
    if (segment_map(&segment, path.bytes) && is_current(index, &segment)) {
        count_pieces(index, &segment, true);
        add_segment(index, segment);
        index->game_count += segment.counts[PART_GAMES];
        index->next_name = (unsigned)strtoul(name, NULL, 10) + 1;
    } else {
        segment_free(&segment);
        unlink(path.bytes);
    }
    text_free(&path);
}

static void begin_loading(Index *index)
{
    index->sorted = memory_new(index->file_count + 1, sizeof(IndexedFile *));
    for (size_t i = 0; i < index->file_count; i++)
        index->sorted[i] = &index->files[i];
    qsort(index->sorted, index->file_count, sizeof(IndexedFile *), by_path);
    if (index->folder.length > 0)
        folder_list(&index->cached, index->folder.bytes, &(Error){""});
}

static void survey(Index *index)
{
    if (!walk_is_over(&index->walk)) {
        walk_step(&index->walk, &(Walker){take_file, note_trouble, index});
    } else if (!index->sorted) {
        begin_loading(index);
    } else if (index->loaded < index->cached.count) {
        load_segment(index, index->cached.entries[index->loaded++].name);
    } else {
        pass_whole_files(index);
        if (index->segment_count > 0 && index->file < index->file_count)
            drop_small_last_segment(index);
        pass_whole_files(index);
        index->is_surveyed = true;
    }
}

bool index_open(Index *index, const char *path, const char *encoding, Error *error)
{
    char *real_path = path_resolve(path);
    if (!real_path)
        return fail_errno(error, path);
    *index =
        (Index){.path = memory_copy_string(path), .real_path = real_path, .encoding = encoding};
    /* The names of the files must not depend on how the folder's was typed. */
    for (size_t length = strlen(path); length > 1 && index->path[length - 1] == '/'; length--)
        index->path[length - 1] = '\0';
    find_folder(index, real_path);
    walk_start(&index->walk, index->path);
    return true;
}

void index_free(Index *index)
{
    for (size_t i = 0; i < index->segment_count; i++)
        segment_free(&index->segments[i]);
    for (size_t i = 0; i < index->file_count; i++)
        free(index->files[i].path);
    free(index->segments);
    free(index->files);
    free(index->path);
    free(index->real_path);
    free(index->sorted);
    walk_free(&index->walk);
    folder_listing_free(&index->cached);
    text_free(&index->folder);
    record_reader_free(&index->reader);
    record_free(&index->record);
    segment_writer_free(&index->writer);
}

/* What has been written is mapped, so that the system may take its memory back. */
static void finish_segment(Index *index)
{
    Text bytes = {0};
    Text path = {0};
    Segment segment;
    Error error;
    if (segment_writer_is_empty(&index->writer))
        return;
    segment_writer_finish(&index->writer, &bytes);
    text_printf(&path, SEGMENT_NAME, text_string(&index->folder), index->next_name++);
    bool kept = index->folder.length > 0 && folder_make(index->folder.bytes, &error) &&
                file_write_cache(path.bytes, &bytes, &error);
    if (kept && index->segment_count == 0)
        file_sweep_drafts(path.bytes);
    else if (!kept && index->folder.length > 0)
        note_not_kept(index, error);
    /* Another process may have put a different one there since. */
    bool mapped = kept && segment_map(&segment, path.bytes);
    if (mapped && (segment.length != bytes.length ||
                   memcmp(segment.mapping, bytes.bytes, bytes.length) != 0)) {
        segment_free(&segment);
        mapped = false;
    }
    if (mapped || segment_take_bytes(&segment, &bytes))
        add_segment(index, segment);
    text_free(&bytes);
    text_free(&path);
}

static bool is_full(const SegmentWriter *writer)
{
    return writer->game_count >= SEGMENT_GAMES ||
           writer->parts[PART_CHANGES].length >= SEGMENT_BYTES;
}

static void begin_file(Index *index)
{
    const IndexedFile *file = &index->files[index->file];
    Text path = {0};
    text_printf(&path, "%s%s", index->path, file->path);
    if (file->stamp.size > SMALL_FILE)
        finish_segment(index);
    record_reader_init(&index->reader, path.bytes, index->encoding);
    segment_writer_begin_piece(&index->writer, file->path, file->stamp, file->indexed);
    index->passed = 0;
    index->has_read = true;
    text_free(&path);
}

static void end_file(Index *index)
{
    IndexedFile *file = &index->files[index->file];
    record_reader_free(&index->reader);
    segment_writer_end_piece(&index->writer, true);
    file->is_whole = true;
    pass_whole_files(index);
    if (file->stamp.size > SMALL_FILE || is_full(&index->writer) ||
        index->file == index->file_count)
        finish_segment(index);
}

/* Counts one more of the file's games. False if a segment has it already. */
static bool is_new(Index *index)
{
    return index->passed++ >= index->files[index->file].indexed;
}

static void next_record(Index *index)
{
    Error error;
    ReaderStep step = record_reader_step(&index->reader, &index->record, &error);
    index->game = 0;
    if (step == READER_ENDS)
        end_file(index);
    else if (step == READER_SKIPS && is_new(index))
        segment_writer_skip(&index->writer, &error);
}

static void add_game(Index *index, size_t number)
{
    const IndexedFile *file = &index->files[index->file];
    Game game;
    Error error;
    if (record_load(&index->record, number, &game, &error, &error)) {
        segment_writer_add(&index->writer, &game, index->record.name + strlen(index->reader.path),
                           (uint32_t)number);
        index->game_count++;
        game_free(&game);
    } else {
        segment_writer_skip(&index->writer, &error);
    }
    if (file->stamp.size > SMALL_FILE && is_full(&index->writer)) {
        segment_writer_end_piece(&index->writer, false);
        finish_segment(index);
        segment_writer_begin_piece(&index->writer, file->path, file->stamp, index->passed);
    }
}

static void step(Index *index)
{
    if (!index->is_surveyed)
        survey(index);
    else if (!index->reader.path)
        begin_file(index);
    else if (!index->record.name)
        next_record(index);
    else if (index->game == index->record.count)
        record_free(&index->record);
    else if (is_new(index))
        add_game(index, index->game++);
    else
        index->game++;
}

bool index_work(Index *index, Seconds until)
{
    while (!index_is_whole(index)) {
        step(index);
        if (clock_now() >= until)
            break;
    }
    return index_is_whole(index);
}

/* In a collection, finding the games and indexing them are taken for a half each. */
double index_progress(const Index *index)
{
    double part = 0;
    int64_t size = index->reader.path ? index->files[index->file].stamp.size : 0;
    if (size > 0)
        part = (double)record_reader_position(&index->reader) / (double)size;
    if (size > 0 && file_named_as(index->reader.path) != NAMED_AS_ARCHIVE)
        part =
            (part + (index->record.name ? (double)index->game / (double)index->record.count : 0)) /
            2;
    return ((double)index->whole_bytes + part * (double)size) / (double)(index->bytes + 1);
}

size_t index_count_skipped(const Index *index, Error *cause)
{
    size_t skipped = 0;
    for (const Segment *segment = index->segments; segment < index->segments + index->segment_count;
         segment++) {
        for (const Piece *piece = segment->pieces;
             piece < segment->pieces + segment->counts[PART_PIECES]; piece++) {
            if (skipped == 0 && piece->skipped > 0)
                fail(cause, "%s", segment->strings + piece->cause);
            skipped += piece->skipped;
        }
    }
    return skipped;
}

Error index_describe_losses(const Index *index)
{
    Error cause = {""};
    Error losses = {""};
    size_t skipped = index_count_skipped(index, &cause);
    if (index->game_count == 0 && skipped == 0)
        fail(&losses, "%.400s: it holds no records", index->path);
    else if (index->game_count == 0 && skipped == 1)
        losses = cause;
    else if (skipped > 0)
        fail(&losses, PLURAL(skipped, "%zu left out. %.450s", "%zu left out, such as %.450s"),
             skipped, cause.text);
    return losses;
}

void index_add_path(const Index *index, const Segment *segment, const IndexedGame *game, Text *path)
{
    text_printf(path, "%s%s%s", index->path, segment->strings + segment->pieces[game->piece].path,
                segment->strings + game->record);
}
