#include "storage/suggestion.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "play/odds.h"

enum {
    WINS_TO_RISE = 2,
    LOSSES_TO_FALL = 3,
    FAR_TOO_EASY = 5, /* ranks, at which one win is enough */
};

/* One rank is a step that a player hardly notices, so without a rating the suggestions go by these.
 */
static const Level rungs[] = {KYU(30), KYU(25), KYU(20), KYU(18), KYU(15), KYU(12), KYU(10), KYU(8),
                              KYU(6),  KYU(4),  KYU(2),  KYU(1),  DAN(1),  DAN(2),  DAN(3)};

static bool make_harder(Setup *setup)
{
    if (setup->level == LEVEL_HARD)
        return false;
    Level next = level_is_rank(setup->level) ? LEVEL_HARD : setup->level + 1;
    for (size_t i = COUNT_OF(rungs); i-- > 0 && rungs[i] > setup->level;)
        next = rungs[i];
    setup->level = next;
    return true;
}

static bool make_easier(Setup *setup)
{
    if (setup->level != KYU(30) && setup->level != LEVEL_EASY) {
        Level next = setup->level - 1;
        for (size_t i = 0; level_is_rank(setup->level) && rungs[i] < setup->level; i++)
            next = rungs[i];
        setup->level = next;
        return true;
    }
    setup->handicap = max_int(2, setup->color == BLACK ? setup->handicap + 1 : 0);
    setup->color = BLACK;
    setup->given[SETUP_KOMI] = false;
    return setup->handicap <= handicap_game_limit(setup->size);
}

bool suggestion_find(const Results *results, const Rating *rating, const Setup *setup,
                     Suggestion *suggestion)
{
    int streak = results->tallies[setup->size][setup->level].streak;
    Setup *next = &suggestion->setup;
    *suggestion = (Suggestion){*setup, streak, false};
    if (setup->opponent != OPPONENT_COMPUTER)
        return false;
    bool follows_rating = rating->known && level_is_rank(setup->level);
    Level even = follows_rating ? odds_even_level(setup, rating->rank) : setup->level;
    if (streak <= -LOSSES_TO_FALL) {
        bool found = make_easier(next);
        next->level = min_int(next->level, even);
        suggestion->adds_stones = next->level == setup->level;
        return found;
    }
    if (!follows_rating || setup->level == LEVEL_TOP_RANK)
        return streak >= WINS_TO_RISE && make_harder(next);
    next->level = even;
    return streak > 0 && even - setup->level >= (streak >= WINS_TO_RISE ? 1 : FAR_TOO_EASY);
}
