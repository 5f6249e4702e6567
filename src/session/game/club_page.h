/* The club's ladder and results, as they stood when it was opened. */
#ifndef TENGEN_SESSION_GAME_CLUB_PAGE_H
#define TENGEN_SESSION_GAME_CLUB_PAGE_H

#include "session/common/activity.h"

typedef struct {
    Activity activity;
    Text text;
} ClubPage;

ClubPage *club_page_open(Profile *profile);

#endif
