/* A copy of a record's unsaved changes, kept in the data folder `root` while they are made. If the
 * program ends without the person's having saved or dropped them, it stays until they delete it. */
#ifndef TENGEN_STORAGE_RECOVERY_H
#define TENGEN_STORAGE_RECOVERY_H

#include "record/record.h"

/* A zeroed one has no copy. */
typedef struct {
    Text path;
    Text marker; /* the path of a file that names the copy */
    int lock;    /* on the marker, which shows that the copy is still in use */
} Recovery;

/* Makes the copy, or brings it up to date. Of a large collection it has only the edited games. */
bool recovery_keep(Recovery *recovery, const char *root, Revision revision, Error *error);

/* Both leave it zeroed. The first deletes the copy, and the second leaves it to be reported. */
void recovery_discard(Recovery *recovery);
void recovery_leave(Recovery *recovery);

/* True once for each copy that was left, and then sets `path`. */
bool recovery_take_news(const char *root, Text *path);

#endif
