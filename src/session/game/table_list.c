#include "session/game/table_list.h"

#include "base/numbers.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define LIST_INTERVAL 1.0
#define ONLINE_TOO                                                                                 \
    "For people all over the world, {press} {online}: that connects to online-go.com."

typedef struct {
    Activity activity;
    TableListing *listings;
    int count;
    bool failing;
    Seconds listed_at;
} TableList;

/* The same table stays selected. */
static void refresh(TableList *list)
{
    Activity *activity = &list->activity;
    TableList old = *list;
    const Profile *profile = activity->profile;
    Visitor visitor = visitor_of(&profile->quota, profile->settings.name, &profile->storage.rating);
    Lobby lobby;
    Error error;
    list->listings = NULL;
    list->count = 0;
    list->listed_at = clock_now();
    list->failing = !lobby_open(&lobby, &profile->quota, &error);
    if (!list->failing) {
        list->count = (int)listings_find(&lobby, &visitor, &list->listings);
        lobby_close(&lobby);
    } else if (!old.failing) {
        messages_warn(activity_messages(activity), "%s", error.text);
    }
    for (int i = 0; old.activity.selected < old.count && i < list->count; i++)
        if (strcmp(list->listings[i].name, old.listings[old.activity.selected].name) == 0)
            activity->selected = i;
    activity->selected = clamp_int(activity->selected, 0, list->count - 1);
    free(old.listings);
    messages_note_change(activity_messages(activity), CHANGE_MINOR);
}

static Seconds next_refresh(const Activity *activity)
{
    return ((const TableList *)activity)->listed_at + LIST_INTERVAL;
}

static void add_waits(const Activity *activity, Wait *wait)
{
    wait_add_deadline(wait, next_refresh(activity));
}

static void work(Activity *activity, Seconds until)
{
    (void)until;
    if (clock_now() >= next_refresh(activity))
        refresh((TableList *)activity);
}

static void set_paused(Activity *activity, bool paused)
{
    if (!paused)
        refresh((TableList *)activity);
}

static void close_list(Activity *activity)
{
    free(((TableList *)activity)->listings);
}

static int count_rows(const Activity *activity)
{
    return ((const TableList *)activity)->count;
}

static void view_row(const Activity *activity, int row, RowView *view)
{
    const TableListing *listing = &((const TableList *)activity)->listings[row];
    text_add(&view->cells[0], listing->name);
    text_add(&view->cells[1], listing->summary);
}

static void view_page(const Activity *activity, PageView *page)
{
    bool empty = count_rows(activity) == 0;
    text_add(&page->title, "Tables");
    if (empty)
        text_add(&page->text,
                 "No table is open. Open one and give it a name. Whoever names the same "
                 "table on this machine plays you, and later arrivals watch.");
    if (!activity->profile->quota.guest)
        face_fill(activity_face(activity), &page->text, empty ? "\n\n" ONLINE_TOO : ONLINE_TOO);
    face_fill(activity_face(activity), &page->prompt,
              empty ? "{Press} {join} to open a table, or {set_up} to choose its terms first."
                    : "{select} takes a free seat or your own, and otherwise watches.");
}

static void narrate(Activity *activity, Text *text)
{
    const TableList *list = (const TableList *)activity;
    for (int i = 0; i < list->count; i++) {
        text_printf(text, "%d. %s: ", i + 1, list->listings[i].name);
        utf8_add_printable(text, list->listings[i].summary);
        text_add_char(text, '\n');
    }
    text_add(text, list->count ? "A number joins that table. " : "No table is open. ");
    face_fill(activity_face(activity), text, "Type {join} and a name to open one.\n");
}

Activity *table_list_open(Profile *profile)
{
    static const ActivityType type = {.screen = IN_TABLES,
                                      .work = work,
                                      .add_waits = add_waits,
                                      .set_paused = set_paused,
                                      .close = close_list,
                                      .view_page = view_page,
                                      .count_rows = count_rows,
                                      .view_row = view_row,
                                      .narrate = narrate};
    return activity_new(sizeof(TableList), &type, profile);
}

const TableListing *table_list_selected(const Activity *list)
{
    return count_rows(list) > 0 ? &((const TableList *)list)->listings[list->selected] : NULL;
}

TableUse table_list_find_use(Profile *profile, const char *name)
{
    TableList list = {.activity.profile = profile, .failing = true};
    TableUse use = {0};
    refresh(&list);
    for (int i = 0; i < list.count; i++) {
        const TableListing *listing = &list.listings[i];
        if (strcasecmp(listing->name, name) != 0)
            continue;
        *(listing->is_study ? &use.study : &use.game) = true;
        use.has_seat |= !listing->is_study && listing->interest <= INTEREST_OWN;
    }
    free(list.listings);
    return use;
}
