/* Those who watch a table. Each has a file beside the seats', with what they have said, and holds a
 * lock on it while they are there. Nothing in it affects the game. */
#ifndef TENGEN_TABLE_GALLERY_H
#define TENGEN_TABLE_GALLERY_H

#include "table/folder.h"
#include "table/visitor.h"

enum { MOST_WATCHERS = 64 };

typedef struct {
    uint64_t token;
    char name[PLAYER_NAME_SIZE];
    size_t heard; /* the bytes of their file that have been read */
} Watcher;

/* A zeroed one is empty. */
typedef struct {
    int count;
    Watcher watchers[MOST_WATCHERS];
    Text talk; /* a safe line for each remark; only a watcher hears any */

    uint64_t token; /* of our own file, or 0 */
    int fd;
} Gallery;

/* Does nothing the second time. If it fails, the visitor watches unseen. */
void gallery_enter(Gallery *gallery, const TableFolder *folder, const LogHeader *game,
                   const Visitor *visitor, const char *tag);

/* Removes our own file, and frees the gallery. */
void gallery_leave(Gallery *gallery, const TableFolder *folder, const TableId *id);

/* Returns whether anything is new. */
bool gallery_update(Gallery *gallery, const TableFolder *folder, const LogHeader *game);

bool gallery_say(Gallery *gallery, TableEvent *remark, Error *why);

#endif
