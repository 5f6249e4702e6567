/* A game in sentences, for those who hear it or were not there to see it. */
#ifndef TENGEN_PLAY_WORDS_H
#define TENGEN_PLAY_WORDS_H

#include "base/text.h"
#include "play/match.h"

/* Adds "one stone", "two stones" or "14 stones". */
void words_count(int count, const char *one, const char *many, Text *text);

/* Adds "White plays C3 and captures two stones." or "White passes.", if there is a last move. */
void words_last_move(const Game *game, Text *text);

/* Adds "9x9, Chinese rules, komi 7.5", with any handicap and time limit. */
void words_terms(const Match *match, Text *text);

#endif
