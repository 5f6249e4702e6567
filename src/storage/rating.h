/* The player's rating, from their results against the ranks. It is worked out afresh from all of
 * them, and never stored. */
#ifndef TENGEN_STORAGE_RATING_H
#define TENGEN_STORAGE_RATING_H

#include "storage/glicko.h"
#include "storage/results.h"

enum { BEGINNER_RANK = KYU(25) };

typedef struct {
    int games; /* that count; with none, the rest means nothing */
    int wins, losses;
    double rank, deviation; /* on the scale of Rank, and possibly beyond its ends */
    float *history;         /* the rank after each game */
} Rating;

static inline bool rating_counts(const Result *result)
{
    return !result->assisted && level_is_rank(result->level);
}

/* `now` widens the deviation of someone who has not played for long. */
void rating_compute(Rating *rating, const Results *results, time_t now);
void rating_free(Rating *rating);

/* Someone who has no rating yet is taken for a beginner. */
static inline double rating_rank_or_guess(const Rating *rating)
{
    return rating->games > 0 ? rating->rank : BEGINNER_RANK;
}

/* The nearest rank that has a name. */
Rank rating_nearest_rank(double rank);

#endif
