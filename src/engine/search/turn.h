/* What the two ways of playing, engine/mcts_player.h and engine/puct_player.h, have in common. */
#ifndef TENGEN_ENGINE_SEARCH_TURN_H
#define TENGEN_ENGINE_SEARCH_TURN_H

#include "engine/search/position.h"

typedef enum {
    MODE_MAY_RESIGN,
    MODE_NO_RESIGNING,
    MODE_CLEANUP, /* it also captures all dead stones before it passes */
} MoveMode;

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
