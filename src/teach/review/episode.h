/* Whether two mistakes are one story. In each, `head` has been explained, and the review has
 * glanced at every position. */
#ifndef TENGEN_TEACH_REVIEW_EPISODE_H
#define TENGEN_TEACH_REVIEW_EPISODE_H

#include "teach/review/state.h"

/* Whether the stones that were at stake at the head were at stake at another move, of either side.
 */
bool episode_has_same_stones(const Review *review, int head, int number);

/* Whether another move of that side missed the same point, unless both are about stones. */
bool episode_misses_same_point(const Review *review, int head, int number);

/* Whether the head's stones have one owner from soon after a move to the end of the game. */
bool episode_is_decided(const Review *review, int head, int number);

#endif
