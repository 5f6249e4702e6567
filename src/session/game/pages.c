/* Two pages on how people have done: the player's rank and record, and the club's ladder. */
#include "session/common/activity.h"
#include "session/common/rating_words.h"
#include "table/club.h"

static void view_rating(const Activity *activity, PageView *page)
{
    const Storage *storage = &activity->profile->storage;
    text_add(&page->title, "Your rank");
    rating_words_summary(&storage->rating, &page->subtitle);
    rating_words_record(&storage->results, &page->text);
    text_add(&page->prompt, "The level auto picks the opponent that gives you an even game.");
}

static void narrate_rating(Activity *activity, Text *text)
{
    const Storage *storage = &activity->profile->storage;
    rating_words_summary(&storage->rating, text);
    rating_words_history(&storage->rating, text);
    rating_words_record(&storage->results, text);
}

Activity *rating_page_open(Profile *profile)
{
    static const ActivityType type = {
        .screen = IN_RATING, .view_page = view_rating, .narrate = narrate_rating};
    return activity_new(sizeof(Activity), &type, profile);
}

/* As it stood when it was opened. */
typedef struct {
    Activity activity;
    Text text;
} ClubPage;

static void view_club(const Activity *activity, PageView *page)
{
    text_add(&page->title, "The club's ladder");
    text_add(&page->text, text_string(&((const ClubPage *)activity)->text));
    text_add(&page->prompt, "Everyone starts with 1500 points, and a handicap is allowed for.");
}

static void close_club(Activity *activity)
{
    text_free(&((ClubPage *)activity)->text);
}

Activity *club_page_open(Profile *profile)
{
    static const ActivityType type = {
        .screen = IN_CLUB, .view_page = view_club, .close = close_club};
    ClubPage *page = activity_new(sizeof *page, &type, profile);
    club_describe(&profile->quota, &page->text);
    return &page->activity;
}
