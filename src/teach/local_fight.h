/* Turns a position into the question that the local search answers: where may both sides play, and
 * what is at stake? */
#ifndef TENGEN_TEACH_LOCAL_FIGHT_H
#define TENGEN_TEACH_LOCAL_FIGHT_H

#include "engine/puct/local.h"
#include "rules/window.h"

/* About the group at `stone`, or all the stones for NO_POINT. The network is faster on a small
 * board, so the fight's board is only the window that is returned, which holds every stone. */
Window local_fight_frame(LocalFight *fight, const Board *whole, Point stone);

#endif
