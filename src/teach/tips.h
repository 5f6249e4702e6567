/* The tips of the guided game. */
#ifndef TENGEN_TEACH_TIPS_H
#define TENGEN_TEACH_TIPS_H

#include "play/match.h"

/* The guided game's choices. */
Setup guide_setup(void);

/* Adds the tip that suits the game as it stands. */
void guide_add_tip(const Match *match, Text *text);

#endif
