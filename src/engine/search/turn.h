/* What the two ways of playing, engine/mcts_player.h and engine/puct_player.h, have in common. */
#ifndef TENGEN_ENGINE_SEARCH_TURN_H
#define TENGEN_ENGINE_SEARCH_TURN_H

#include "engine/search/position.h"

typedef enum {
    MANNER_USUAL,
    MANNER_NO_RESIGNING,
    MANNER_CLEAN_UP, /* it also captures all dead stones before it passes */
} Manner;

/* A root move's results, for the side to move. */
typedef struct {
    Point move;
    int visits;
    float win_rate;
    float margin;
} Choice;

typedef struct {
    bool resigns;
    Point move;
} Decision;

#endif
