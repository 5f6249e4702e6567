/* A game's terms in SGF: komi, handicap and rules. */
#ifndef TENGEN_RECORD_TERMS_H
#define TENGEN_RECORD_TERMS_H

#include "rules/game.h"

/* Reads a KM value in points, whatever unit the server meant. False if it holds no number. */
bool terms_parse_komi(const char *value, bool from_fox, double *komi);

/* Adds a komi in a form that terms_parse_komi gives back unchanged. */
void terms_add_komi(Text *text, double komi);

/* Sets the game's terms from its notes. What cannot be understood goes into `warning`. */
void terms_read(Game *game, Error *warning);

/* Some servers state a handicap, leave its stones out, and start with White's move. */
void terms_supply_handicap(Game *game, Error *warning);

/* Corrects the terms of a record from Fox, and its notes with them. */
void terms_supply_for_fox(Game *game);

/* Sets the root's notes from the game's terms, so that other programs count it as we do. */
void terms_write(Game *game);

#endif
