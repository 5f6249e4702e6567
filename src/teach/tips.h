/* The tips of the guided game. */
#ifndef TENGEN_TEACH_TIPS_H
#define TENGEN_TEACH_TIPS_H

#include "play/match.h"

/* The guided game's choices. */
Setup tips_game_setup(void);

/* Adds the tip that suits the game as it stands. */
void tips_add(const Match *match, bool names_keys, Text *text);

#endif
