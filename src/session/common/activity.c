#include "session/common/activity.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

void *activity_new(size_t size, const ActivityType *type, Profile *profile)
{
    Activity *activity = memory_new(1, size);
    activity->type = type;
    activity->profile = profile;
    for (int toggle = 0; toggle < TOGGLE_COUNT; toggle++)
        activity->aids[toggle] = profile_is_on(profile, (Toggle)toggle);
    return activity;
}

void activity_free(Activity *activity)
{
    if (activity && activity->type->close)
        activity->type->close(activity);
    free(activity);
}

void activity_show(Activity *activity, const Game *game)
{
    activity_show_window(activity, game, window_whole(game->board.size));
}

void activity_show_window(Activity *activity, const Game *game, Window window)
{
    activity->game = game;
    activity->window = window;
    activity->cursor = window_leave(window, point_at(window.side / 2, window.side / 2));
    activity->revision++;
}

void activity_handle(Activity *activity, Command command)
{
    if (activity->type->handle)
        activity->type->handle(activity, command);
}

int activity_count_rows(const Activity *activity)
{
    return activity->type->count_rows ? activity->type->count_rows(activity) : 0;
}

void activity_narrate(Activity *activity)
{
    const ActivityType *type = activity->type;
    Text *text = messages_narration(activity_messages(activity));
    if (type->narrate) {
        type->narrate(activity, text);
        return;
    }
    PageView page = {0};
    if (type->view_page)
        type->view_page(activity, &page);
    for (char *rest = page.text.bytes; rest && *rest; text_add_char(text, '\n'))
        utf8_add_printable(text, strsep(&rest, "\n"));
    for (int row = 0; row < activity_count_rows(activity); row++) {
        RowView view = {0};
        type->view_row(activity, row, &view);
        messages_narrate(activity_messages(activity), "%d: %s", row + 1, text_string(view.cells));
        row_view_free(&view);
    }
    if (type->count_rows)
        messages_narrate(activity_messages(activity), "%s", text_string(&page.prompt));
    page_view_free(&page);
}
