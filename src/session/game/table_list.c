#include "session/game/table_list.h"

#include "base/numbers.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

#define LIST_INTERVAL 1.0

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

static Wait next_wait(const Activity *activity)
{
    return (Wait){((const TableList *)activity)->listed_at + LIST_INTERVAL, -1};
}

static void work(Activity *activity, Seconds until)
{
    (void)until;
    if (clock_now() >= next_wait(activity).deadline)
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

TableList *table_list_open(Profile *profile)
{
    static const ActivityType type = {.kind = ACTIVITY_TABLE_LIST,
                                      .work = work,
                                      .wait = next_wait,
                                      .set_paused = set_paused,
                                      .close = close_list};
    return activity_new(sizeof(TableList), &type, profile);
}

void table_list_narrate(const TableList *list, Text *text)
{
    for (int i = 0; i < list->count; i++) {
        text_printf(text, "%d. %s: ", i + 1, list->listings[i].name);
        utf8_add_printable(text, list->listings[i].summary);
        text_add_char(text, '\n');
    }
    text_add(text, list->count ? "A number joins that table. " : "No table is open. ");
    text_add(text, "Type table and a name to open one.\n");
}
