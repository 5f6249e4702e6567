/* The list of open tables, which keeps itself current while it is not paused. */
#ifndef TENGEN_SESSION_GAME_TABLE_LIST_H
#define TENGEN_SESSION_GAME_TABLE_LIST_H

#include "session/common/activity.h"
#include "table/listing.h"

typedef struct {
    Activity activity;
    TableListing *listings;
    int count;

    bool failing;
    Seconds listed_at;
} TableList;

TableList *table_list_open(Profile *profile);

/* Adds a numbered line for each. */
void table_list_narrate(const TableList *list, Text *text);

#endif
