#include "engine/level.h"

#include "base/numbers.h"
#include "base/parse.h"
#include "rules/point.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    int playouts;
    float noticed_share, obvious_chance, random_chance, visit_margin, resign_margin;
    Seconds on_9x9, on_19x19;
    int visits; /* 0 for a level that never uses the network */
    float temperature, temperature_on_19x19;
} levels[LEVEL_COUNT] = {
    [LEVEL_30K] = {"30k", 3, 0.08F, 0.3F, 0.1F, 0, 0.5F, 0, 0, 0, 0, 0},
    [LEVEL_25K] = {"25k", 8, 0.18F, 0.55F, 0.03F, 0, 0.5F, 0, 0, 0, 0, 0},
    [LEVEL_20K] = {"20k", 16, 0.25F, 0.7F, 0, 0, 0.2F, 0, 0, 0, 0, 0},
    [LEVEL_18K] = {"18k", 33, 0.36F, 0.8F, 0, 0, 0.2F, 0, 0, 0, 0, 0},
    [LEVEL_15K] = {"15k", 66, 0.46F, 0.9F, 0, 0, 0.1F, 0, 0, 0, 0, 0},
    [LEVEL_12K] = {"12k", 118, 0.58F, 1, 0, 0, 0.1F, 0, 0, 0, 0, 0},
    [LEVEL_10K] = {"10k", 205, 0.74F, 1, 0, 0, 0.1F, 0, 0, 0, 0, 0},
    [LEVEL_8K] = {"8k", 400, 1, 1, 0, 0, 0.1F, 0, 0, 4, 0.4F, 1},
    [LEVEL_6K] = {"6k", 800, 1, 1, 0, 0, 0.1F, 0, 0, 9, 0.37F, 0.58F},
    [LEVEL_4K] = {"4k", 1500, 1, 1, 0, 0, 0.05F, 0, 0, 22, 0.32F, 0.44F},
    [LEVEL_2K] = {"2k", 3000, 1, 1, 0, 0, 0.05F, 0, 0, 50, 0.25F, 0.3F},
    [LEVEL_1K] = {"1k", 6000, 1, 1, 0, 0, 0.02F, 0, 0, 160, 0.15F, 0.15F},
    [LEVEL_1D] = {"1d", 12000, 1, 1, 0, 0, 0.02F, 0, 0, 700, 0, 0},
    [LEVEL_EASY] = {"easy", 200, 1, 1, 0, 0.9F, 0.2F, 0, 0, 0, 0, 0},
    [LEVEL_MEDIUM] = {"medium", PLAYOUTS_MAX, 1, 1, 0, 0, 0.02F, 1.5, 2.5, 0, 0, 0},
    [LEVEL_HARD] = {"hard", PLAYOUTS_MAX, 1, 1, 0, 0, 0.02F, 4, 6, PLAYOUTS_MAX, 0, 0},
};

const char *level_name(Level level)
{
    return levels[level].name;
}

bool level_parse(const char *string, Level *level)
{
    for (Level candidate = LEVEL_30K; candidate <= LEVEL_HARD; candidate++) {
        const char *name = levels[candidate].name;
        char in_full[16];
        snprintf(in_full, sizeof in_full, "%s%s", name, strchr(name, 'k') ? "yu" : "an");
        if (same_word(string, name) ||
            ((int)candidate < RANK_COUNT && same_word(string, in_full))) {
            *level = candidate;
            return true;
        }
    }
    return false;
}

Strength level_classic_strength(Level level, int size)
{
    double largeness = max_int(0, size - 9) / (double)(BOARD_MAX - 9);
    Seconds seconds =
        levels[level].on_9x9 + largeness * (levels[level].on_19x19 - levels[level].on_9x9);
    return (Strength){
        .playouts = levels[level].playouts,
        .seconds = seconds > 0 ? seconds : NEVER,
        .noticed_share = levels[level].noticed_share,
        .obvious_chance = levels[level].obvious_chance,
        .random_chance = levels[level].random_chance,
        .visit_margin = levels[level].visit_margin,
        .resign_margin = levels[level].resign_margin,
    };
}

Strength level_strength(Level level, int size)
{
    Strength strength = level_classic_strength(level, size);
    if (levels[level].visits > 0) {
        strength.network = true;
        strength.playouts = levels[level].visits;
        /* Playouts weaken as the board grows and the network does not, which would leave a wall
         * above 10k. */
        float largeness = (float)max_int(0, size - 13) / (BOARD_MAX - 13);
        strength.temperature = (1 - largeness) * levels[level].temperature +
                               largeness * levels[level].temperature_on_19x19;
    }
    return strength;
}
