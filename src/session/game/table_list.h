/* The list of open tables, which keeps itself current while it is not paused. */
#ifndef TENGEN_SESSION_GAME_TABLE_LIST_H
#define TENGEN_SESSION_GAME_TABLE_LIST_H

#include "session/common/activity.h"
#include "table/listing.h"

/* NULL if there is none. */
const TableListing *table_list_selected(const Activity *list);

/* Whether that name is a shared study's, and no game's. */
bool table_list_names_study(Profile *profile, const char *name);

#endif
