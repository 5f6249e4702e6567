/* The computer's play in a game that the first capture wins. It is meant to be beaten: it sees
 * every atari, but no ladder and no double atari. */
#ifndef TENGEN_TEACH_COURSE_FIRST_CAPTURE_H
#define TENGEN_TEACH_COURSE_FIRST_CAPTURE_H

#include "base/rng.h"
#include "engine/patterns/prior.h"

/* For the side to move. PASS only if it has no legal move. */
Point first_capture_choose(const Patterns *patterns, const Board *board, Rng *rng);

#endif
