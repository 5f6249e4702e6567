/* What handicap stones and komi are worth in ranks, and the terms that make a game even. */
#ifndef TENGEN_PLAY_ODDS_H
#define TENGEN_PLAY_ODDS_H

#include "play/setup.h"

/* The first move is worth this, and each further move twice as much as the first. */
#define FAIR_KOMI 7.0

/* How many ranks stronger the terms make the player of `color`. `komi` is all of White's extra
 * points. */
double odds_advantage(int size, Color color, int handicap, double komi);

/* The stones that come nearest to making up for so many ranks, under area scoring. */
int odds_fair_handicap(int size, double ranks);

/* The rank that comes nearest to making these terms even, for a person of this rank. */
Level odds_even_level(const Setup *setup, double rank);

/* Chooses the level for a person of this rank, which may lie between two or beyond the ends. It
 * keeps the handicap and the colour, which is not EMPTY, if some level makes those even. */
void odds_make_even(Setup *setup, double rank);

#endif
