#include "storage/rating.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "play/odds.h"

#include <stdlib.h>

#define POINTS_PER_RANK 80.0
/* The first guess is a poor one. */
#define FIRST_DEVIATION (7 * POINTS_PER_RANK)
#define STATED_DEVIATION (3 * POINTS_PER_RANK)
/* Glickman's 0.06 suits settled players. Ours are learning. */
#define FIRST_VOLATILITY 0.15
#define LEVEL_DEVIATION POINTS_PER_RANK
/* Each game is a rating period, and so is each such span without one. */
#define IDLE_PERIOD (14 * 86400.0)
/* A run of wins against the top rank, or of losses to the bottom one, shows little beyond this. */
#define FARTHEST_BEYOND 9

static Glicko rest(Glicko player, time_t from, time_t until)
{
    if (from && until > from)
        player = glicko_rest(player, difftime(until, from) / IDLE_PERIOD);
    player.deviation = fmin(player.deviation, FIRST_DEVIATION);
    return player;
}

static double within_reach(double rating)
{
    return fmin(fmax(rating, (RANK_WEAKEST - FARTHEST_BEYOND) * POINTS_PER_RANK),
                (LEVEL_TOP_RANK + FARTHEST_BEYOND) * POINTS_PER_RANK);
}

static GlickoGame game_of(const Result *result)
{
    double advantage = odds_advantage(result->size, result->color, result->handicap, result->komi);
    return (GlickoGame){within_reach((result->level - advantage) * POINTS_PER_RANK),
                        LEVEL_DEVIATION, (result->outcome + 1) / 2.0};
}

/* The first opponent that the player did not lose to. Anyone can lose to a dan. */
static double first_guess(const Results *results)
{
    for (size_t i = 0; i < results->count; i++)
        if (rating_counts(&results->list[i]) && results->list[i].outcome >= 0)
            return game_of(&results->list[i]).rating;
    return BEGINNER_RANK * POINTS_PER_RANK;
}

void rating_compute(Rating *rating, const Results *results, Rank stated, time_t now)
{
    *rating = (Rating){.stated = stated, .history = memory_new(results->count + 1, sizeof(float))};
    Glicko player = {first_guess(results), FIRST_DEVIATION, FIRST_VOLATILITY};
    size_t first = 0;
    if (stated != RANK_NONE) {
        player = (Glicko){stated * POINTS_PER_RANK, STATED_DEVIATION, FIRST_VOLATILITY};
        first = results->count;
        while (first > 0 && results->list[first - 1].stated == stated)
            first--;
    }
    time_t last = 0;
    for (size_t i = first; i < results->count; i++) {
        const Result *result = &results->list[i];
        if (!rating_counts(result))
            continue;
        GlickoGame game = game_of(result);
        player = glicko_update(rest(player, last, result->began), &game, 1);
        player.rating = within_reach(player.rating);
        last = result->began > last ? result->began : last;
        rating->history[rating->games++] = (float)(player.rating / POINTS_PER_RANK);
        rating->wins += result->outcome > 0;
        rating->losses += result->outcome < 0;
    }
    rating->known = rating->games > 0 || stated != RANK_NONE;
    rating->rank = player.rating / POINTS_PER_RANK;
    rating->deviation = rest(player, last, now).deviation / POINTS_PER_RANK;
}

void rating_free(Rating *rating)
{
    free(rating->history);
    *rating = (Rating){0};
}

Rank rating_nearest_rank(double rank)
{
    return (Rank)lround(fmin(fmax(rank, RANK_WEAKEST), RANK_STRONGEST));
}

bool rating_is_new_best(const Rating *rating)
{
    Rank best = rating->stated;
    for (int i = 0; i + 1 < rating->games; i++)
        best = max_int(best, rating_nearest_rank(rating->history[i]));
    return rating->wins > 0 && rating_nearest_rank(rating->rank) > best;
}
