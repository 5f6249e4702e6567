/* The player's rating, from their results against the ranks. It is worked out afresh from all of
 * them, and never stored. */
#ifndef TENGEN_STORAGE_RATING_H
#define TENGEN_STORAGE_RATING_H

#include "storage/glicko.h"
#include "storage/results.h"

enum { BEGINNER_RANK = KYU(25) };

typedef struct {
    bool known;  /* from a stated rank or a game; otherwise the rest means nothing */
    Rank stated; /* from which it started; or RANK_NONE */
    int games;   /* that count, since then */
    int wins, losses;
    double rank, deviation; /* on the scale of Rank, and possibly beyond its ends */
    float *history;         /* the rank after each game */
} Rating;

static inline bool rating_counts(const Result *result)
{
    return !result->assisted && level_is_rank(result->level);
}

/* With a `stated` rank it starts afresh, from the first game after that was stated. `now` widens
 * the deviation of someone who has not played for long. */
void rating_compute(Rating *rating, const Results *results, Rank stated, time_t now);
void rating_free(Rating *rating);

/* Someone who has no rating yet is taken for a beginner. */
static inline double rating_rank_or_guess(const Rating *rating)
{
    return rating->known ? rating->rank : BEGINNER_RANK;
}

/* Weaker than 15k. */
static inline bool rating_is_beginner(const Rating *rating)
{
    return rating_rank_or_guess(rating) < KYU(15) - 0.5;
}

/* Whether the last game has raised them to a rank that they never had. */
bool rating_is_new_best(const Rating *rating);

/* The nearest rank that has a name. */
Rank rating_nearest_rank(double rank);

#endif
