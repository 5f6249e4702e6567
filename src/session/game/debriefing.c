#include "session/game/debriefing.h"

#include "record/game_info.h"
#include "session/common/reviews.h"
#include "session/game/game_words.h"

static void follow_with_debrief(GameSession *game, const GameStatus *status)
{
    Profile *profile = game->activity.profile;
    Rank rank = status->color == EMPTY ? RANK_NONE : reviews_rank_in(profile, &game->match->setup);
    debrief_follow(&game->debrief, reviews_terms(profile, status->color, rank), &game->match->game,
                   status->stage == STAGE_OVER);
    game->debriefed = game->match->revision + 1;
}

void debriefing_begin(GameSession *game, const GameStatus *status)
{
    follow_with_debrief(game, status);
    Review *review = game->debrief.review;
    if (!review)
        return;
    review->own = status->color;
    review->played = time(NULL);
    for (Color color = BLACK; color <= WHITE; color++) {
        Text name = {0};
        game_words_player(status, color, &name);
        game_info_fit(status->remote || color == status->color ? game->match->names[color]
                                                               : text_string(&name),
                      review->names[color], REVIEW_NAME_SIZE);
        text_free(&name);
    }
}

bool debriefing_is_behind(const GameSession *game, const GameStatus *status)
{
    return !status->guest && !status->remote && status->color != EMPTY &&
           (status->stage == STAGE_OWN_TURN || status->stage == STAGE_COUNT) &&
           !game->activity.type->is_busy(&game->activity) &&
           (game->debrief.behind || game->debriefed != game->match->revision + 1);
}

/* Nobody waits for this, so it takes one step even where all the time is offered. */
void debriefing_catch_up(GameSession *game, const GameStatus *status, Seconds until)
{
    if (game->debriefed != game->match->revision + 1)
        follow_with_debrief(game, status);
    debrief_work(&game->debrief, until == NEVER ? 0 : until);
}

bool debriefing_finish(GameSession *game, Seconds until)
{
    if (!game->debrief.working || !debrief_work(&game->debrief, until))
        return false;
    reviews_conclude(game->activity.profile, game->debrief.review);
    debrief_drop_review(&game->debrief);
    return true;
}

void debriefing_set_paused(GameSession *game, bool paused)
{
    Review *review = game->debrief.review;
    Shelf shelf = reviews_shelf(game->activity.profile);
    if (!review)
        return;
    review_pause(review);
    if (game->debrief.working && paused)
        reviews_keep(game->activity.profile, review);
    else if (game->debrief.working)
        shelf_recall(&shelf, review, &game->match->game, false);
}
