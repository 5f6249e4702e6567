/* The list of open tables, which keeps itself current while it is not paused. */
#ifndef TENGEN_SESSION_GAME_TABLE_LIST_H
#define TENGEN_SESSION_GAME_TABLE_LIST_H

#include "session/common/activity.h"
#include "table/listing.h"

/* NULL if there is none. */
const TableListing *table_list_selected(const Activity *list);

typedef struct {
    bool game, study;
    bool has_seat; /* in that game */
} TableUse;

/* What the list has under that name. */
TableUse table_list_find_use(Profile *profile, const char *name);

#endif
