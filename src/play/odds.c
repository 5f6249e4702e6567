#include "play/odds.h"

#include "base/numbers.h"

/* A stone is a rank on 19x19, and by this power of the side about 2.5 on 13x13 and 6 on 9x9. */
#define SIZE_POWER 2.4
#define EVEN_ENOUGH 1.0 /* ranks */

double odds_advantage(int size, Color color, int handicap, double komi)
{
    double stones = max_int(handicap - 1, 0) + (FAIR_KOMI - komi) / (2 * FAIR_KOMI);
    return color_sign(color) * stones * pow((double)BOARD_MAX / size, SIZE_POWER);
}

int odds_fair_handicap(int size, double ranks)
{
    int best = 0;
    double least = ranks;
    for (int stones = 2; stones <= handicap_game_limit(size); stones++) {
        double miss = fabs(
            odds_advantage(size, BLACK, stones, rules_default_komi(RULES_CHINESE, stones)) - ranks);
        best = miss < least ? stones : best;
        least = fmin(least, miss);
    }
    return best;
}

static double even_rank(const Setup *setup, double rank)
{
    return rank + odds_advantage(setup->size, setup->color, setup->handicap, setup_komi(setup));
}

Level odds_even_level(const Setup *setup, double rank)
{
    return (Level)lround(fmin(fmax(even_rank(setup, rank), RANK_WEAKEST), LEVEL_TOP_RANK));
}

/* Takes the nearest level for these terms, and returns by how many ranks it is off. */
static double fit_level(Setup *setup, double rank)
{
    setup->level = odds_even_level(setup, rank);
    return fabs(even_rank(setup, rank) - setup->level);
}

void odds_make_even(Setup *setup, double rank)
{
    double least = fit_level(setup, rank);
    Setup other = *setup;
    other.given[SETUP_KOMI] = false;
    for (int stones = 0; stones <= handicap_game_limit(setup->size) && least > EVEN_ENOUGH;
         stones = max_int(2, stones + 1)) {
        other.handicap = stones;
        if (stones > 0)
            other.color = rank < LEVEL_TOP_RANK / 2.0 ? BLACK : WHITE;
        double miss = fit_level(&other, rank);
        if (miss < least) {
            least = miss;
            *setup = other;
        }
    }
}
