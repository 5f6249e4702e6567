/* Turns a record over: its moves, setups and marks, the points and colours that its comments name,
 * and with the colours the players, the komi and the result. The inverse brings all of it back. */
#ifndef TENGEN_RECORD_TRANSFORM_H
#define TENGEN_RECORD_TRANSFORM_H

#include "rules/game.h"
#include "rules/symmetry.h"

/* It stays at its node. With swapped colours its terms are read again from its notes. */
void game_transform(Game *game, Transform transform);

/* One node of the game's tree, or a copy of one. The game's line is left to the caller. */
void node_transform(Game *game, Node *node, Transform transform);

/* Adds a comment in which such words as "C3", "Black" and "upper left" are turned. */
void comment_transform(const char *comment, Transform transform, int size, Text *text);

/* Adds "turned a quarter to the right, with the colours swapped". */
void transform_describe(Transform transform, Text *text);

#endif
