/* The tips of the guided game. */
#ifndef TENGEN_TEACH_TIPS_H
#define TENGEN_TEACH_TIPS_H

#include "play/match.h"

/* The guided game's choices. */
Setup tips_game_setup(void);

/* Adds the tip that suits a game in play. */
void tips_add(const Match *match, Text *text);

/* False if the tip is the one of the move before. */
bool tips_is_new(const Match *match);

#endif
