#include "cli/output.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/parse.h"
#include "base/utf8.h"
#include "cli/commands.h"
#include "storage/record_file.h"

#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool agrees_to_replace(const char *path)
{
    char answer[16] = "";
    Text name = {0};
    if (!isatty(STDIN_FILENO) || !isatty(STDERR_FILENO))
        return false;
    utf8_add_printable(&name, path);
    fprintf(stderr, "tengen: %s already exists. Replace it? [y/N] ", name.bytes);
    text_free(&name);
    return fgets(answer, sizeof answer, stdin) &&
           (same_word(answer, "y") || same_word(answer, "yes"));
}

static bool has_folder(const char *path, Error *error)
{
    char *copy = memory_copy_string(path);
    const char *folder = dirname(copy);
    struct stat status;
    bool is_file = stat(folder, &status) == 0 ? !S_ISDIR(status.st_mode) : errno == ENOTDIR;
    bool ok =
        is_file
            ? fail(error, "%.400s is not in a folder, and nothing is written into an archive", path)
            : access(folder, X_OK) == 0 || fail_errno(error, path);
    free(copy);
    return ok;
}

bool output_may_replace(const Options *options, FileMode *mode, Error *error)
{
    const char *path = options->output;
    *mode = options->force ? FILE_REPLACE : FILE_MUST_BE_NEW;
    if (!has_folder(path, error))
        return false;
    if (options->force || access(path, F_OK) != 0)
        return true;
    *mode = FILE_REPLACE;
    return agrees_to_replace(path) ||
           fail(error, "%.400s already exists; --force replaces it", path);
}

bool output_choose_mode(const Options *options, const Record *source, FileMode *mode, Error *error)
{
    const char *path = options->output;
    *mode = FILE_MUST_BE_NEW;
    if (!path || strcmp(path, "-") == 0)
        return true;
    return has_folder(path, error) && record_file_check(path, source, error) &&
           output_may_replace(options, mode, error);
}

bool output_write_games(const Text *sgf, const char *path, FileMode mode, Error *error)
{
    if (strcmp(path, "-") != 0)
        return record_file_save_text(path, sgf, mode, error) == SAVE_DONE;
    return fwrite(sgf->bytes, sgf->length, 1, stdout) == 1 || fail_errno(error, "standard output");
}

bool output_write_record(const Record *record, const char *path, FileMode mode, Error *error)
{
    Revision revision = {.record = record};
    if (strcmp(path, "-") == 0) {
        Text sgf = {0};
        record_write(revision, &sgf);
        bool printed = output_write_games(&sgf, path, mode, error);
        text_free(&sgf);
        return printed;
    }
    KnownFiles known = {0};
    Text original = {0};
    bool ok = record_file_save(&known, path, revision, mode, &original, error) == SAVE_DONE;
    if (ok && original.length > 0) {
        fail(error, "some of it could not be read for certain, so the original is kept as %.400s",
             original.bytes);
        warn(error);
    }
    text_free(&original);
    known_files_free(&known);
    return ok;
}
