/* What any computer player is asked for, and what it answers. */
#ifndef TENGEN_ENGINE_PLAYER_H
#define TENGEN_ENGINE_PLAYER_H

#include "rules/point.h"

typedef enum {
    MODE_MAY_RESIGN,
    MODE_NO_RESIGNING,
    MODE_CLEANUP, /* it also captures all dead stones before it passes */
} MoveMode;

typedef struct {
    bool resigns;
    Point move;
} Decision;

#endif
