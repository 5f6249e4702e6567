/* A position as KataGo's networks take it: version 7 of its inputs. */
#ifndef TENGEN_ENGINE_KATAGO_FEATURES_H
#define TENGEN_ENGINE_KATAGO_FEATURES_H

#include "engine/katago/plan.h"
#include "engine/search/input.h"

/* Where a family has two members, the mover's comes first. */
enum {
    FEATURE_BOARD = 0,
    FEATURE_STONE = 1,
    FEATURE_LIBERTIES = 3, /* just 1, 2 or 3 */
    FEATURE_KO = 6,
    FEATURE_MOVES = 9,        /* the last five */
    FEATURE_LADDER_PREY = 14, /* now, and before each of the last two moves */
    FEATURE_LADDER_ATARI = 17,
    FEATURE_AREA = 18,
};

enum {
    GLOBAL_PASSES = 0, /* among the last five moves */
    GLOBAL_KOMI = 5,
    GLOBAL_SUPERKO = 6,
    GLOBAL_SUPERKO_KIND = 7,
    GLOBAL_SUICIDE = 8,
    GLOBAL_TERRITORY = 9,
    GLOBAL_NO_POINTS_IN_SEKI = 10,
    GLOBAL_PASS_ENDS = 14,
    GLOBAL_KOMI_WAVE = 18,
};

typedef struct {
    uint32_t planes[POINT_LIMIT]; /* a bit for each */
    float globals[INPUT_GLOBALS];
} KataGoFeatures;

void katago_features_find(KataGoFeatures *features, const EvaluatorInput *input,
                          bool assumes_suicide);

#endif
