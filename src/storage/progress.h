/* The file "progress": what the player did with each lesson, puzzle and game, which it knows only
 * by name. See tengen-formats(5). */
#ifndef TENGEN_STORAGE_PROGRESS_H
#define TENGEN_STORAGE_PROGRESS_H

#include "base/text.h"

#include <time.h>

typedef enum {
    PROGRESS_LEARNED,
    PROGRESS_SOLVED,
    PROGRESS_MISSED,
    PROGRESS_DAILY, /* this puzzle was tried as the day's */
    PROGRESS_KEPT,  /* this puzzle was made of a mistake of the player's */
    /* These name a game's file. */
    PROGRESS_PLAYED,
    PROGRESS_LOST, /* to the computer, after enough moves for a review */
    PROGRESS_REVIEWED,
} ProgressEvent;

typedef struct {
    const char *root; /* the data folder, or NULL */
    Text unsaved;     /* lines */
} Progress;

/* `when` is 0 for a line that does not say. */
typedef void ProgressReader(void *context, ProgressEvent event, const char *name, time_t when);

/* Passes on every event that it can, oldest first, even when it returns false to report damage. */
bool progress_open(Progress *progress, const char *root, ProgressReader *reader, void *context,
                   Error *error);
void progress_free(Progress *progress);

void progress_add(Progress *progress, ProgressEvent event, const char *name);

/* Writes what is not on disk yet. If another try could help, that is kept for it. */
bool progress_save(Progress *progress, Error *error);

static inline bool progress_is_saved(const Progress *progress)
{
    return progress->unsaved.length == 0;
}

/* True the first time that it is asked in a data folder with no such file. */
bool progress_offer_once(const char *root);

#endif
