/* What any computer player is asked for, and what it answers. */
#ifndef TENGEN_ENGINE_PLAYER_H
#define TENGEN_ENGINE_PLAYER_H

#include "rules/point.h"

typedef enum {
    MODE_MAY_RESIGN,
    MODE_NO_RESIGNING,
    MODE_CLEANUP,   /* it also captures all dead stones before it passes */
    MODE_PLAYS_OUT, /* for a beginner: it never resigns, but may offer to */
} MoveMode;

typedef struct {
    bool resigns;
    Point move;
    bool offers_to_resign; /* beside its move, in MODE_PLAYS_OUT: the game is long lost */
} Decision;

#endif
