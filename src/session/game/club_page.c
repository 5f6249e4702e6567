#include "session/game/club_page.h"

#include "table/club.h"

static void close_page(Activity *activity)
{
    text_free(&((ClubPage *)activity)->text);
}

ClubPage *club_page_open(Profile *profile)
{
    static const ActivityType type = {.kind = ACTIVITY_CLUB, .close = close_page};
    ClubPage *page = activity_new(sizeof *page, &type, profile);
    club_describe(&profile->quota, &page->text);
    return page;
}
