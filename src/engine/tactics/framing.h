/* Turns a fight over a chain into the exact question that the capture solver answers. */
#ifndef TENGEN_ENGINE_TACTICS_FRAMING_H
#define TENGEN_ENGINE_TACTICS_FRAMING_H

#include "engine/tactics/solver.h"

typedef enum {
    FIGHT_CHASE, /* in the open, until the chain is taken or has liberties enough */
    FIGHT_RACE,  /* the same, with time to fill its liberties one by one */
    FIGHT_LIFE,  /* inside a wall */
} Fight;

/* Nobody is master of ko. False for FIGHT_LIFE if the group is not shut in. */
bool framing_make(CaptureProblem *problem, Fight fight, const Board *board, Point target);

#endif
