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

/* The playouts are visits for each move that is drawn. */
static const HumanRow human[] = {
    {KYU(30), {1, 2, 1, 99}, {1, 1.4F, 1, 99}},
    {KYU(20), {1, 1.25F, 1.5F, 30}, {1, 1.09F, 1.1F, 60}},
    {KYU(15), {1, 1.1F, 2.1F, 15}, {1, 1, 1.45F, 28}},
    {KYU(10), {1, 0.98F, 3.2F, 8.5F}, {1, 0.95F, 2.2F, 13.5F}},
    {KYU(5), {2, 0.89F, 5.6F, 5.3F}, {1, 0.84F, 3.9F, 7.2F}},
    {KYU(1), {6, 0.86F, 9, 3}, {2.5F, 0.74F, 7.5F, 3.6F}},
    {LEVEL_TOP_RANK, {24, 0.9F, 14, 1.3F}, {8, 0.72F, 11, 2}},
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
    strength.imitates = strength.network = true;
    const HumanRow *low = human;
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
