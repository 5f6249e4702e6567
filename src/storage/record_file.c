#include "storage/record_file.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/memory.h"
#include "record/file_names.h"
#include "record/sgf.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LONGEST_ENDING = 8, MOST_ORIGINALS = 1000 };

void known_files_free(KnownFiles *known)
{
    for (size_t i = 0; i < known->count; i++)
        free(known->files[i].path);
    free(known->files);
    *known = (KnownFiles){0};
}

static bool are_one_file(const char *first, const char *second)
{
    struct stat a;
    struct stat b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

/* Such as ".png", but not the ".5" of "komi 6.5". Otherwise the end of the path. */
static const char *ending_of(const char *path)
{
    const char *dot = strrchr(path_last_part(path), '.');
    const char *end = path + strlen(path);
    bool has_letter = false;
    for (const char *at = dot ? dot + 1 : end; at < end; at++) {
        if (!isalnum((unsigned char)*at))
            return end;
        has_letter |= !isdigit((unsigned char)*at);
    }
    return has_letter && end - dot <= 1 + LONGEST_ENDING ? dot : end;
}

static bool may_name_sgf(const char *path)
{
    const char *ending = ending_of(path);
    return !ending[0] || strcasecmp(ending, ".sgf") == 0;
}

bool record_file_check(const char *path, const Record *source, Error *error)
{
    if (path_archive_length(path) > 0)
        return fail(error, "%.400s: nothing is written into an archive", path);
    char *target = realpath(path, NULL);
    bool named_well = may_name_sgf(path) && (!target || may_name_sgf(target));
    free(target);
    bool holds_sgf =
        source && source->is_file && !source->foreign && are_one_file(path, source->name);
    if (!named_well && !holds_sgf)
        return fail(error, "%.400s: a record is written as SGF, so end the name in .sgf", path);
    return file_may_write(path, error);
}

static SaveStatus check(const char *path, const Record *source, FileMode mode, Error *error)
{
    if (!record_file_check(path, source, error))
        return SAVE_FAILED;
    if (mode == FILE_REPLACE || access(path, F_OK) != 0)
        return SAVE_DONE;
    fail(error, "%.400s already exists", path);
    return SAVE_TAKEN;
}

static SaveStatus write_bytes(const char *path, const Text *bytes, FileMode mode, Error *error)
{
    file_sweep_drafts(path);
    return file_write(path, bytes, mode, error) ? SAVE_DONE : SAVE_FAILED;
}

SaveStatus record_file_save_text(const char *path, const Text *sgf, FileMode mode, Error *error)
{
    SaveStatus status = check(path, NULL, mode, error);
    return status == SAVE_DONE ? write_bytes(path, sgf, mode, error) : status;
}

static KnownFile *find_known(const KnownFiles *known, const char *path)
{
    for (size_t i = known->count; i-- > 0;)
        if (strcmp(known->files[i].path, path) == 0 || are_one_file(known->files[i].path, path))
            return &known->files[i];
    return NULL;
}

static void note_known(KnownFiles *known, const char *path, const Text *bytes, bool written)
{
    KnownFile *file = find_known(known, path);
    if (!file) {
        known->files =
            memory_reserve(known->files, &known->capacity, known->count + 1, sizeof(KnownFile));
        file = &known->files[known->count++];
        file->path = memory_copy_string(path);
    }
    file->digest = file->reported = text_digest(bytes);
    file->written = written;
}

/* Of what the file holds now. */
static uint64_t digest_of(const char *path)
{
    Text bytes = {0};
    Error unreadable;
    file_read_plain(path, 2 * (size_t)SGF_BYTE_LIMIT, &bytes, &unreadable);
    uint64_t digest = text_digest(&bytes);
    text_free(&bytes);
    return digest;
}

/* As game.original.sgf, or else game.original-2.sgf and so on. */
static bool keep_original(const char *path, const Text *bytes, Text *original, Error *error)
{
    const char *ending = ending_of(path);
    for (int number = 1; number <= MOST_ORIGINALS; number++) {
        text_cut(original, 0);
        text_printf(original, "%.*s.original", (int)(ending - path), path);
        if (number > 1)
            text_printf(original, "-%d", number);
        text_add(original, ending);
        if (file_write(original->bytes, bytes, FILE_MUST_BE_NEW, error))
            return true;
        if (errno != EEXIST)
            break;
        if (digest_of(original->bytes) == text_digest(bytes))
            return true;
    }
    text_cut(original, 0);
    return fail_in(error, "part of the file would be lost, and the original cannot be kept");
}

SaveStatus record_file_save(KnownFiles *known, const char *path, Revision revision, FileMode mode,
                            Text *original, Error *error)
{
    const Record *record = revision.record;
    if (known->count == 0 && record->is_file)
        note_known(known, record->name, &record->bytes, false);
    KnownFile *file = find_known(known, path);
    SaveStatus status = check(path, record, file && file->written ? FILE_REPLACE : mode, error);
    if (status == SAVE_FAILED)
        return status;
    bool exists = access(path, F_OK) == 0;
    uint64_t found = exists ? digest_of(path) : 0;
    if (file && exists && found != file->digest &&
        (mode != FILE_REPLACE || found != file->reported)) {
        file->reported = found;
        fail(error,
             file->written ? "%.400s has been changed by another program since it was saved"
                           : "%.400s has been changed by another program since it was opened",
             path);
        return SAVE_CHANGED;
    }
    if (status != SAVE_DONE)
        return status;

    bool over_source = exists && !known->original_is_kept &&
                       ((record->is_file && are_one_file(path, record->name)) ||
                        found == text_digest(&record->bytes));
    if (over_source && record_write_loses(revision) &&
        !keep_original(path, &record->bytes, original, error))
        return SAVE_FAILED;
    Text bytes = {0};
    record_write(revision, &bytes);
    status = write_bytes(path, &bytes, exists ? FILE_REPLACE : FILE_MUST_BE_NEW, error);
    if (status == SAVE_DONE) {
        note_known(known, path, &bytes, true);
        known->original_is_kept |= original->length > 0;
    }
    text_free(&bytes);
    return status;
}
