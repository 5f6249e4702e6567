/* The folder of tables, which other accounts can write to. Each seat is one file there, and its
 * owner is the proof of who wrote it. No link in the folder is ever followed. */
#ifndef TENGEN_TABLE_FOLDER_H
#define TENGEN_TABLE_FOLDER_H

#include "base/error.h"
#include "base/text.h"
#include "table/log.h"

#include <fcntl.h>
#include <sys/types.h>

#define TABLE_FILE_PREFIX "tengen-table."
#define SAFE_OPEN (O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC)

typedef struct {
    int fd;
    char *path; /* resolved */
} TableFolder;

/* Opens $TENGEN_TABLES, making it if need be, or /var/tmp. */
bool table_folder_open(TableFolder *folder, Error *error);
void table_folder_close(TableFolder *folder);

typedef enum {
    LOG_READ,
    LOG_MISSING,
    LOG_UNFIT,      /* a link, too large, open to others' writing, or not headed as this table's */
    LOG_UNREADABLE, /* for now: the fault is this machine's */
} LogStatus;

/* Sets `log` to the whole lines of a seat's file. */
LogStatus table_folder_read(const TableFolder *folder, const TableId *id, Seat seat, Text *log,
                            uid_t *owner);

/* The same for a file that is open. */
LogStatus table_file_read(int fd, const TableId *id, Text *log, uid_t *owner);

/* Fails with EEXIST if the seat is taken. */
bool table_folder_create(const TableFolder *folder, const TableId *id, Seat seat, const Text *log,
                         Error *error);

/* Likewise any file, which others can read and only ever see whole. */
bool table_folder_create_file(const TableFolder *folder, const char *name, const Text *log,
                              Error *error);

/* Adds a line to a file of ours that begins with `known`. It is on disk when this returns. */
bool table_folder_append(const TableFolder *folder, const TableId *id, Seat seat, const Text *known,
                         const Text *line, Error *error);

/* Removes a file of ours that begins with `known`. */
void table_folder_remove(const TableFolder *folder, const TableId *id, Seat seat,
                         const Text *known);

/* Locks the byte numbered `visit` of a file of ours, until the descriptor is closed or the process
 * dies. Only the file's owner can take such a lock, and anyone can see it. -1 if it cannot. */
int table_folder_lock(const TableFolder *folder, const TableId *id, Seat seat, const Text *known,
                      int visit);

/* True only if that lock is certainly not held. */
bool table_folder_is_unlocked(const TableFolder *folder, const TableId *id, Seat seat, int visit);

/* Whether a seat has a file, or anything else in its place. */
bool table_folder_has(const TableFolder *folder, const TableId *id, Seat seat);

/* The tables of one name, or of all for NULL, by name and number. The caller frees them. */
size_t table_folder_list(const TableFolder *folder, const char *name, TableId **ids);

/* A descriptor that is readable after a change in the folder; -1 if the caller must poll. */
int table_folder_watch(const TableFolder *folder);
/* Empties that descriptor, and returns whether any change may have been to a table of this name. */
bool table_folder_take_changes(int watch, const TableId *id);

#endif
