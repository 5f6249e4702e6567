/* The games that a search has found. The one that is chosen is read while the list is in use, since
 * it may lie deep in an archive. */
#ifndef TENGEN_SESSION_LISTS_HIT_LIST_H
#define TENGEN_SESSION_LISTS_HIT_LIST_H

#include "library/search.h"
#include "session/common/activity.h"

typedef struct {
    Activity activity;
    const PatternSearch *search;
    RecordReader reader; /* it has a path while a game is being read */
    Record record;       /* the last that was read; it has no name if there is none */
    int told;            /* the rows that have been narrated */
} HitList;

/* It borrows the search. */
Activity *hit_list_open(Profile *profile, const PatternSearch *search);

/* Whether it has the selected game's record. If not, it reads it, and then leads on to ACTION_OPEN.
 */
bool hit_list_fetch(HitList *list);

#endif
