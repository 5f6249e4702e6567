/* Plays a 9x9 game against the computer through the terminal. */
#ifndef TENGEN_SUPPORT_WHOLE_GAME_H
#define TENGEN_SUPPORT_WHOLE_GAME_H

#include "support/tty.h"

/* Two ways to enter a move, with the cursor at `from`. */
void enter_by_mouse(Tty *tty, Point from, Point move);
void enter_by_keys(Tty *tty, Point from, Point move);

/* Plays Black, about as well as the opponent, until the count. */
void play_to_the_count(Tty *tty, void (*enter)(Tty *, Point from, Point move));

/* The line on the screen is the one that `tengen score` prints for the saved game. */
void assert_counted_right(Tty *tty);

#endif
