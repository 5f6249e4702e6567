/* Mirror go, in which the opponent answers each move with its image through the centre.
 *
 * Each of our moves then decides one of theirs. So they can be made to build a chain that touches
 * its own image, or the centre. The race between the two is even, and whoever moves first wins it.
 */
#ifndef TENGEN_ENGINE_TACTICS_MIRROR_H
#define TENGEN_ENGINE_TACTICS_MIRROR_H

#include "rules/board.h"

/* Whether the last move was a copy, as were most before it, and too many for chance. */
bool mirror_is_being_played(const Board *board);

/* The moves that begin the shortest way to capture stones at the centre, if each is copied. None
 * of that way is a self-atari. False if there is no such way. */
bool mirror_find_trap(const Board *board, PointSet *moves);

#endif
