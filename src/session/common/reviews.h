/* A person's reviews: on what terms they are made, and what is kept of them. */
#ifndef TENGEN_SESSION_COMMON_REVIEWS_H
#define TENGEN_SESSION_COMMON_REVIEWS_H

#include "session/common/profile.h"
#include "teach/review/review.h"
#include "teach/review/trends.h"

Shelf reviews_shelf(const Profile *profile);

/* With no analyst. `rank` is the subject's, or RANK_NONE. */
ReviewTerms reviews_terms(const Profile *profile, Color subject, Rank rank);

/* The rank for which advice in a game is meant. */
Rank reviews_rank_in(const Profile *profile, const Setup *setup);

/* Stores what there is of it, or says once why not. */
void reviews_keep(Profile *profile, Review *review);

/* Likewise for one that is done. The person's own mistakes become puzzles. */
void reviews_conclude(Profile *profile, Review *review);

/* The kinds of mistake that have cost the person most of late, worst first, and then SKILL_NONE. */
const Skill *reviews_weaknesses(Profile *profile);

#endif
