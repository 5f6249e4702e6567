#include "engine/level.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/parse.h"
#include "rules/point.h"

/* The ranks between two rows of a table are interpolated, and so are the sizes between 9x9 and
 * 19x19. A short game has few moves in which to show a difference, so its ranks lie further apart.
 */

typedef struct {
    float playouts, temperature, draws, tolerance;
} LevelParameters;

typedef struct {
    Rank rank;
    LevelParameters small, large;
} HumanRow;

static const HumanRow with_playouts[] = {
    {KYU(30), {3, 2.4F, 2, 0}, {3, 1.36F, 2, 0}},
    {KYU(25), {5, 1.75F, 2, 0}, {4, 1.15F, 2, 0}},
    {KYU(20), {9, 1.45F, 2, 0}, {15, 1.07F, 2, 0}},
    {KYU(15), {22.5F, 1.216F, 2, 0}, {36, 1.03F, 2, 0}},
    {KYU(12), {39, 1.094F, 2, 0}, {68, 1, 2.15F, 0}},
    {KYU(10), {56, 1.02F, 2, 0}, {130, 0.95F, 2.8F, 0}},
};

/* The playouts are visits for each move that is drawn. */
static const HumanRow with_network[] = {
    {KYU(9), {2, 0.9F, 5, 11}, {1, 0.8F, 4.2F, 8.4F}},
    {KYU(4), {8, 0.85F, 10, 3.6F}, {2, 0.7F, 7.5F, 5}},
    {KYU(1), {24, 0.9F, 14, 1.5F}, {3.6F, 0.7F, 9, 2.7F}},
    {LEVEL_TOP_RANK, {96, 1.1F, 20, 0.4F}, {14, 0.75F, 13, 1.3F}},
};

typedef struct {
    Rank rank;
    float playouts, noticed_share, obvious_chance, random_chance;
} ClassicRow;

static const ClassicRow classic[] = {
    {KYU(30), 3, 0.08F, 0.3F, 0.1F}, {KYU(25), 8, 0.18F, 0.55F, 0.03F},
    {KYU(20), 16, 0.25F, 0.7F, 0},   {KYU(18), 33, 0.36F, 0.8F, 0},
    {KYU(15), 66, 0.46F, 0.9F, 0},   {KYU(12), 118, 0.58F, 1, 0},
    {KYU(10), 205, 0.74F, 1, 0},     {KYU(8), 400, 1, 1, 0},
    {KYU(6), 800, 1, 1, 0},          {KYU(4), 1500, 1, 1, 0},
    {KYU(2), 3000, 1, 1, 0},         {KYU(1), 6000, 1, 1, 0},
    {DAN(1), 12000, 1, 1, 0},        {LEVEL_TOP_RANK, 48000, 1, 1, 0},
};

static const char *const other_names[] = {"easy", "medium", "hard"};

const char *level_name(Level level)
{
    return level_is_rank(level) ? rank_name(level) : other_names[level - LEVEL_EASY];
}

bool level_parse(const char *string, Level *level)
{
    Level found = rank_parse(string);
    found = level_is_rank(found) ? found : RANK_NONE;
    for (Level other = LEVEL_EASY; other <= LEVEL_HARD; other++)
        found = same_word(string, level_name(other)) ? other : found;
    if (found != RANK_NONE)
        *level = found;
    return found != RANK_NONE;
}

static float between(float low, float high, float share)
{
    return (1 - share) * low + share * high;
}

/* For what grows by a factor from rank to rank. */
static float between_ratios(float low, float high, float share)
{
    return low > 0 ? low * powf(high / low, share) : 0;
}

static float largeness(int size)
{
    return (float)max_int(0, size - 9) / (BOARD_MAX - 9);
}

static Strength plain_rank(Rank rank)
{
    float resign_margin = rank < KYU(20)   ? 0.5F
                          : rank < KYU(15) ? 0.2F
                          : rank < KYU(4)  ? 0.1F
                          : rank < KYU(1)  ? 0.05F
                                           : 0.02F;
    return (Strength){.seconds = NEVER,
                      .resign_margin = resign_margin,
                      .rank = rank,
                      .finishes = true,
                      .minds_ladders = rank >= KYU(20),
                      .beginner = rank < KYU(20),
                      .noticed_share = 1,
                      .obvious_chance = 1};
}

static Strength classic_rank(Rank rank)
{
    const ClassicRow *low = classic;
    while (low[1].rank < rank)
        low++;
    const ClassicRow *high = low + 1;
    float share = (float)(rank - low->rank) / (float)(high->rank - low->rank);
    Strength strength = plain_rank(rank);
    strength.playouts = (int)lroundf(between_ratios(low->playouts, high->playouts, share));
    strength.noticed_share = between(low->noticed_share, high->noticed_share, share);
    strength.obvious_chance = between(low->obvious_chance, high->obvious_chance, share);
    strength.random_chance = between(low->random_chance, high->random_chance, share);
    return strength;
}

static LevelParameters parameters_between(LevelParameters low, LevelParameters high, float share)
{
    return (LevelParameters){between_ratios(low.playouts, high.playouts, share),
                             between_ratios(low.temperature, high.temperature, share),
                             between_ratios(low.draws, high.draws, share),
                             between_ratios(low.tolerance, high.tolerance, share)};
}

static Strength human_rank(Rank rank, int size)
{
    Strength strength = plain_rank(rank);
    strength.imitates = true;
    strength.network = rank >= with_network[0].rank;
    const HumanRow *low = strength.network ? with_network : with_playouts;
    while (low[1].rank < rank)
        low++;
    const HumanRow *high = low + 1;
    LevelParameters parameters =
        parameters_between(parameters_between(low->small, low->large, largeness(size)),
                           parameters_between(high->small, high->large, largeness(size)),
                           (float)(rank - low->rank) / (float)(high->rank - low->rank));
    strength.playouts = (int)lroundf(parameters.playouts);
    strength.temperature = parameters.temperature;
    strength.draws = parameters.draws;
    strength.tolerance = parameters.tolerance;
    return strength;
}

Strength level_classic_strength(Level level, int size)
{
    if (level_is_rank(level))
        return classic_rank(level);
    Strength strength = {.playouts = PLAYOUTS_MAX,
                         .resign_margin = 0.02F,
                         .rank = LEVEL_TOP_RANK,
                         .minds_ladders = level != LEVEL_HARD,
                         .noticed_share = 1,
                         .obvious_chance = 1};
    if (level == LEVEL_EASY) {
        strength.playouts = 200;
        strength.seconds = NEVER;
        strength.visit_margin = 0.9F;
        strength.resign_margin = 0.2F;
        strength.rank = KYU(15);
        strength.finishes = true;
    } else {
        strength.seconds = level == LEVEL_MEDIUM ? between(1.5F, 2.5F, largeness(size))
                                                 : between(4, 6, largeness(size));
    }
    return strength;
}

Strength level_strength(Level level, int size)
{
    if (level_is_rank(level))
        return human_rank(level, size);
    Strength strength = level_classic_strength(level, size);
    strength.network = level == LEVEL_HARD;
    return strength;
}
