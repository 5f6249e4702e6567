#include "session/activity.h"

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
    activity->game = game;
    activity->cursor = point_at(game->board.size / 2, game->board.size / 2);
    activity->revision++;
}
