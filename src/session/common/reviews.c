#include "session/common/reviews.h"

#include "teach/review/practice.h"

enum { RECENT_REVIEWS = 20 };

_Static_assert((int)MOST_KINDS <= (int)MOST_WEAKNESSES, "room for each kind that is found");

Shelf reviews_shelf(const Profile *profile)
{
    return (Shelf){profile->storage.root.bytes, profile->quota};
}

ReviewTerms reviews_terms(const Profile *profile, Color subject, Rank rank)
{
    return (ReviewTerms){.models = &profile->models,
                         .subject = subject,
                         .rank = rank,
                         .seconds = profile->quota.guest ? 0 : profile->settings.review_seconds};
}

/* With no rating yet, the opponent that they chose is the best sign. */
Rank reviews_rank_in(const Profile *profile, const Setup *setup)
{
    const Rating *rating = &profile->storage.rating;
    if (rating->known)
        return rating_nearest_rank(rating->rank);
    return setup->opponent == OPPONENT_COMPUTER && level_is_rank(setup->level) ? setup->level
                                                                               : KYU(15);
}

void reviews_keep(Profile *profile, Review *review)
{
    Shelf shelf = reviews_shelf(profile);
    Error error;
    bool kept = shelf_keep(&shelf, review, &error);
    /* A game that cannot be saved has been reported, and matters more. */
    if (!kept && !profile->reviews_failing && !profile->storage.failing)
        messages_warn(&profile->messages, "The review is not being kept: %s", error.text);
    profile->reviews_failing = !kept;
}

static bool is_own(const Profile *profile, const Review *review, Color color)
{
    return side_includes(review->subject, color) &&
           (review->own == color || review->subject == color ||
            settings_names_person(&profile->settings, review->names[color]));
}

void reviews_conclude(Profile *profile, Review *review)
{
    Error error;
    reviews_keep(profile, review);
    profile->knows_weaknesses = false;
    for (Color color = BLACK; color <= WHITE && !profile->reviews_failing; color++)
        if (is_own(profile, review, color) &&
            !practice_add_mistakes(profile_curriculum(profile), profile->storage.root.bytes, review,
                                   color, &error))
            messages_warn(&profile->messages, "Your mistakes are not being kept as puzzles: %s",
                          error.text);
}

const Skill *reviews_weaknesses(Profile *profile)
{
    if (profile->knows_weaknesses)
        return profile->weaknesses;
    Shelf shelf = reviews_shelf(profile);
    Trends trends;
    int count = 0;
    trends_read(&trends, &shelf, &profile->settings, NULL, RECENT_REVIEWS);
    for (int i = 0; i < trends.finding_count; i++)
        if (trends.findings[i].kind == FINDING_SKILL)
            profile->weaknesses[count++] = trends.findings[i].skill;
    profile->weaknesses[count] = SKILL_NONE;
    if (count > 0) {
        OwnSide latest = trends.sides[trends.side_count - 1];
        profile->reviewed_rank = latest.game->sides[latest.color].rank;
    }
    profile->knows_weaknesses = true;
    trends_free(&trends);
    return profile->weaknesses;
}
