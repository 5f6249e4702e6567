/* The list of open tables, which keeps itself current while it is not paused. */
#ifndef TENGEN_SESSION_GAME_TABLE_LIST_H
#define TENGEN_SESSION_GAME_TABLE_LIST_H

#include "session/common/activity.h"

/* The name of the one that is selected; NULL if there is none. */
const char *table_list_selected(const Activity *list);

#endif
