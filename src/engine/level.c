#include "engine/level.h"

#include "base/numbers.h"
#include "base/parse.h"
#include "rules/point.h"

#include <stdio.h>

static const struct {
    const char *name;
    int playouts;
    float sight, alertness, whim, looseness, stubborn;
    Seconds on_9x9, on_19x19;
} levels[LEVEL_COUNT] = {
    [LEVEL_30K] = {"30k", 3, 0.08F, 0.3F, 0.1F, 0, 0.5F, 0, 0},
    [LEVEL_25K] = {"25k", 8, 0.18F, 0.55F, 0.03F, 0, 0.5F, 0, 0},
    [LEVEL_20K] = {"20k", 16, 0.25F, 0.7F, 0, 0, 0.2F, 0, 0},
    [LEVEL_18K] = {"18k", 33, 0.36F, 0.8F, 0, 0, 0.2F, 0, 0},
    [LEVEL_15K] = {"15k", 66, 0.46F, 0.9F, 0, 0, 0.1F, 0, 0},
    [LEVEL_12K] = {"12k", 118, 0.58F, 1, 0, 0, 0.1F, 0, 0},
    [LEVEL_10K] = {"10k", 205, 0.74F, 1, 0, 0, 0.1F, 0, 0},
    [LEVEL_EASY] = {"easy", 200, 1, 1, 0, 0.9F, 0.2F, 0, 0},
    [LEVEL_MEDIUM] = {"medium", PLAYOUTS_MAX, 1, 1, 0, 0, 0.02F, 1.5, 2.5},
    [LEVEL_HARD] = {"hard", PLAYOUTS_MAX, 1, 1, 0, 0, 0.02F, 4, 6},
};

const char *level_name(Level level)
{
    return levels[level].name;
}

bool level_parse(const char *string, Level *level)
{
    for (Level candidate = LEVEL_30K; candidate <= LEVEL_HARD; candidate++) {
        char in_full[16];
        snprintf(in_full, sizeof in_full, "%syu", levels[candidate].name);
        if (same_word(string, levels[candidate].name) ||
            (candidate <= LEVEL_10K && same_word(string, in_full))) {
            *level = candidate;
            return true;
        }
    }
    return false;
}

Strength level_strength(Level level, int size)
{
    double largeness = max_int(0, size - 9) / (double)(BOARD_MAX - 9);
    Seconds seconds =
        levels[level].on_9x9 + largeness * (levels[level].on_19x19 - levels[level].on_9x9);
    return (Strength){
        .playouts = levels[level].playouts,
        .seconds = seconds > 0 ? seconds : NEVER,
        .sight = levels[level].sight,
        .alertness = levels[level].alertness,
        .whim = levels[level].whim,
        .looseness = levels[level].looseness,
        .stubborn = levels[level].stubborn,
    };
}
