/* A game's variations around its current node, from left to right. */
#ifndef TENGEN_UI_WIDGETS_TREE_H
#define TENGEN_UI_WIDGETS_TREE_H

#include "rules/game.h"
#include "ui/widgets/canvas.h"

/* Takes at most `most_rows` off the top of `area`. A click on a node is ACTION_GO_TO_NODE. */
void tree_draw(Canvas *canvas, Rect *area, int most_rows, const Game *game);

#endif
