#include "session/game/debriefing.h"

#include "record/game_info.h"
#include "session/common/reviews.h"
#include "session/game/game_words.h"

static void follow_with_debrief(Debriefing *debriefing, const GameStatus *status)
{
    Profile *profile = debriefing->profile;
    Rank rank =
        status->color == EMPTY ? RANK_NONE : reviews_rank_in(profile, &status->match->setup);
    debrief_follow(&debriefing->debrief, reviews_terms(profile, status->color, rank),
                   &status->match->game, status->stage == STAGE_OVER);
    debriefing->followed = status->match->revision + 1;
}

void debriefing_begin(Debriefing *debriefing, const GameStatus *status)
{
    follow_with_debrief(debriefing, status);
    Review *review = debriefing->debrief.review;
    if (!review)
        return;
    review->own = status->color;
    review->played = time(NULL);
    for (Color color = BLACK; color <= WHITE; color++) {
        Text name = {0};
        game_words_player(status, color, &name);
        game_info_fit(status->remote || color == status->color ? status->match->names[color]
                                                               : text_string(&name),
                      review->names[color], REVIEW_NAME_SIZE);
        text_free(&name);
    }
}

bool debriefing_is_behind(const Debriefing *debriefing, const GameStatus *status)
{
    return !status->guest && !status->remote && status->color != EMPTY &&
           (status->stage == STAGE_OWN_TURN || status->stage == STAGE_COUNT) &&
           (debriefing->debrief.behind || debriefing->followed != status->match->revision + 1);
}

/* Nobody waits for this, so it takes one step even where all the time is offered. */
void debriefing_catch_up(Debriefing *debriefing, const GameStatus *status, Seconds until)
{
    if (debriefing->followed != status->match->revision + 1)
        follow_with_debrief(debriefing, status);
    debrief_work(&debriefing->debrief, until == NEVER ? 0 : until);
}

bool debriefing_finish(Debriefing *debriefing, Seconds until)
{
    if (!debriefing->debrief.working || !debrief_work(&debriefing->debrief, until))
        return false;
    reviews_conclude(debriefing->profile, debriefing->debrief.review);
    debrief_drop_review(&debriefing->debrief);
    return true;
}

void debriefing_set_paused(Debriefing *debriefing, const Game *game, bool paused)
{
    Review *review = debriefing->debrief.review;
    Shelf shelf = reviews_shelf(debriefing->profile);
    if (!review)
        return;
    review_pause(review);
    if (debriefing->debrief.working && paused)
        reviews_keep(debriefing->profile, review);
    else if (debriefing->debrief.working)
        shelf_recall(&shelf, review, game, false);
}
