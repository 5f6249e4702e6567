#include "session/common/activity.h"

#include "base/memory.h"

#include <stdlib.h>

void *activity_new(size_t size, const ActivityType *type, Profile *profile)
{
    Activity *activity = memory_new(1, size);
    activity->type = type;
    activity->profile = profile;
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
