#include "session/learn/problem_set.h"

#include "base/folder.h"
#include "base/memory.h"
#include "record/reader.h"
#include "record/walk.h"
#include "teach/problem.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define KEY_PREFIX "own-"

typedef struct {
    ProblemSet *set;
    const char *encoding;
    size_t skipped; /* what cannot be read is counted, and the first cause kept */
    Error cause;
    bool overflows; /* there is a problem past the limit */
} Reader;

static void skip(Reader *reader, const Error *cause)
{
    if (reader->skipped++ == 0)
        reader->cause = *cause;
}

static void add_game(Reader *reader, Game *game, uint32_t index)
{
    ProblemSet *set = reader->set;
    NodeId branch = problem_next_branch(&game->tree, ROOT);
    do {
        reader->overflows = set->count == MOST_PROBLEMS;
        if (reader->overflows)
            return;
        game_go_to(game, branch);
        problem_go_to_start(game);
        set->entries =
            memory_reserve(set->entries, &set->capacity, set->count + 1, sizeof(ProblemEntry));
        set->entries[set->count++] =
            (ProblemEntry){(uint32_t)set->record_count, index, branch, problem_key(game), false};
        branch = problem_next_branch(&game->tree, branch);
    } while (branch != NO_NODE);
}

static void add_record(Reader *reader, Record record)
{
    ProblemSet *set = reader->set;
    Error error;
    for (uint32_t index = 0; index < record.count && !reader->overflows; index++) {
        Game game;
        if (!record_load(&record, index, &game, &error, &error)) {
            skip(reader, &error);
            continue;
        }
        add_game(reader, &game, index);
        game_free(&game);
    }
    set->records =
        memory_reserve(set->records, &set->record_capacity, set->record_count + 1, sizeof(Record));
    set->records[set->record_count++] = record;
}

static int by_name(const void *first, const void *second)
{
    return names_compare(((const Record *)first)->name, ((const Record *)second)->name);
}

/* An archive has its files in any order, and a graded set has to keep its own. */
static bool take_file(void *context, const char *path)
{
    Reader *reader = context;
    RecordReader file;
    Record *records = NULL;
    size_t count = 0;
    size_t capacity = 0;
    Error error;
    record_reader_init(&file, path, reader->encoding);
    for (ReaderStep step = READER_WORKS; step != READER_ENDS && count <= MOST_PROBLEMS;) {
        records = memory_reserve(records, &capacity, count + 1, sizeof *records);
        step = record_reader_next(&file, &records[count], &error);
        count += step == READER_GIVES;
        if (step == READER_SKIPS)
            skip(reader, &error);
    }
    record_reader_free(&file);
    qsort(records, count, sizeof *records, by_name);
    for (size_t i = 0; i < count; i++)
        add_record(reader, records[i]);
    free(records);
    return !reader->overflows;
}

static void skip_folder(void *context, const Error *why)
{
    skip(context, why);
}

static void apply_progress(void *context, ProgressEvent event, const char *name, time_t when)
{
    (void)when;
    ProblemSet *set = context;
    if (strncmp(name, KEY_PREFIX, strlen(KEY_PREFIX)) != 0)
        return;
    uint64_t key = strtoull(name + strlen(KEY_PREFIX), NULL, 16);
    for (size_t i = 0; i < set->count; i++)
        if (set->entries[i].key == key)
            set->entries[i].solved = event == PROGRESS_SOLVED;
}

bool problem_set_read(ProblemSet *set, Profile *profile, char *const *paths, int count,
                      Error *error)
{
    *set = (ProblemSet){0};
    Reader reader = {.set = set, .encoding = profile->encoding};
    fail(&reader.cause, "%.300s: it holds no records", paths[0]);
    for (int i = 0; i < count && !reader.overflows; i++)
        records_walk(&(Walker){take_file, skip_folder, &reader}, paths[i]);
    if (set->count == 0) {
        *error = reader.cause;
        problem_set_free(set);
        return false;
    }
    if (reader.skipped > 0)
        messages_warn(&profile->messages, "%zu left out. %s", reader.skipped, reader.cause.text);
    if (reader.overflows)
        messages_warn(&profile->messages,
                      "There are more than the limit of 100,000 problems. The rest are left out.");
    Progress progress;
    Error told_with_the_lessons;
    progress_open(&progress, profile->storage.root.bytes, apply_progress, set,
                  &told_with_the_lessons);
    progress_free(&progress);
    return true;
}

void problem_set_free(ProblemSet *set)
{
    for (size_t i = 0; i < set->record_count; i++)
        record_free(&set->records[i]);
    free(set->records);
    free(set->entries);
    *set = (ProblemSet){0};
}

const Record *problem_set_record(const ProblemSet *set, size_t index)
{
    return &set->records[set->entries[index].record];
}

void problem_set_load(const ProblemSet *set, size_t index, Game *game, Error *warning)
{
    record_load(problem_set_record(set, index), set->entries[index].game, game, warning, warning);
    game_go_to(game, set->entries[index].branch);
}

void problem_set_note(ProblemSet *set, Profile *profile, size_t index, bool solved)
{
    char name[32];
    set->entries[index].solved = solved;
    snprintf(name, sizeof name, KEY_PREFIX "%016" PRIx64, set->entries[index].key);
    progress_add(&profile_curriculum(profile)->progress, solved ? PROGRESS_SOLVED : PROGRESS_MISSED,
                 name);
    profile_save_progress(profile);
}

size_t problem_set_count_solved(const ProblemSet *set)
{
    size_t solved = 0;
    for (size_t i = 0; i < set->count; i++)
        solved += set->entries[i].solved;
    return solved;
}

size_t problem_set_next(const ProblemSet *set, size_t index)
{
    for (size_t i = 1; i <= set->count; i++)
        if (!set->entries[(index + i) % set->count].solved)
            return (index + i) % set->count;
    return index + 1 < set->count ? index + 1 : 0;
}
