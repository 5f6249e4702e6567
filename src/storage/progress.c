#include "storage/progress.h"

#include "base/memory.h"
#include "storage/append_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const AppendFile file = {"progress", 1, "lessons and puzzles"};
static const char *const verbs[] = {
    [PROGRESS_LEARNED] = "learned",   [PROGRESS_SOLVED] = "solved", [PROGRESS_MISSED] = "missed",
    [PROGRESS_DAILY] = "daily",       [PROGRESS_PLAYED] = "played", [PROGRESS_LOST] = "lost",
    [PROGRESS_REVIEWED] = "reviewed", [PROGRESS_KEPT] = "kept"};

typedef struct {
    ProgressReader *reader;
    void *context;
} Listener;

static bool read_line(void *context, const char *line)
{
    const Listener *listener = context;
    char verb[16];
    char name[64];
    char seconds[16] = "0";
    int words = sscanf(line, "%15s %63s %15s", verb, name, seconds);
    if (words < 2)
        return words == 1 && strcmp(verb, "offered") == 0;
    for (size_t event = 0; event < COUNT_OF(verbs); event++) {
        if (strcmp(verb, verbs[event]) == 0) {
            listener->reader(listener->context, (ProgressEvent)event, name,
                             (time_t)strtoll(seconds, NULL, 10));
            return true;
        }
    }
    return false;
}

bool progress_open(Progress *progress, const char *root, ProgressReader *reader, void *context,
                   Error *error)
{
    *progress = (Progress){.root = root};
    return !root || append_file_read(&file, root, read_line, &(Listener){reader, context}, error);
}

void progress_free(Progress *progress)
{
    text_free(&progress->unsaved);
}

void progress_add(Progress *progress, ProgressEvent event, const char *name)
{
    text_printf(&progress->unsaved, "%s %s %lld\n", verbs[event], name, (long long)time(NULL));
}

bool progress_save(Progress *progress, Error *error)
{
    if (progress_is_saved(progress))
        return true;
    if (!progress->root)
        return fail(error, "there is no home folder");
    AppendStatus status =
        append_file_add(&file, progress->root, progress->unsaved.bytes, NULL, error);
    if (status != APPEND_TRY_AGAIN)
        text_cut(&progress->unsaved, 0);
    return status == APPEND_OK;
}

bool progress_offer_once(const char *root)
{
    Error ignored;
    if (!root || append_file_exists(&file, root))
        return false;
    append_file_add(&file, root, "offered\n", "offered\n", &ignored);
    return true;
}
