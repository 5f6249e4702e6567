/* Moves back and forth along a game's tree without replaying it from the start. Going back starts
 * from a stored board, and going on again retraces the same variation. */
#ifndef TENGEN_RULES_NAVIGATOR_H
#define TENGEN_RULES_NAVIGATOR_H

#include "rules/game.h"

typedef struct {
    Game *game;
    Board *checkpoints; /* the boards at every `interval` nodes of the game's line */
    size_t checkpoint_count, checkpoint_capacity, interval;
    NodeId *ahead; /* the nodes that were stepped back over, the nearest last */
    size_t ahead_count, ahead_capacity;
} Navigator;

/* Takes the game to its root. From then on its line must change only through the navigator. */
void navigator_init(Navigator *navigator, Game *game);
void navigator_free(Navigator *navigator);

/* The node that stepping on leads to, or NO_NODE. */
NodeId navigator_next(const Navigator *navigator);

/* False at the end of the line. */
bool navigator_step_on(Navigator *navigator);

/* Goes back until the line has this length, which is at least 1. */
void navigator_rewind(Navigator *navigator, size_t length);

/* Goes to the last node that is not past this move. */
void navigator_go_to_move(Navigator *navigator, int number);

/* Goes to any node. If that is on the line ahead, the rest of it stays ahead. */
void navigator_go_to_node(Navigator *navigator, NodeId node);

/* Goes to a child of the current node. From there first children lead on. */
void navigator_branch(Navigator *navigator, NodeId child);

/* Goes to the node that tree_next_below gives. False if there is none. */
bool navigator_visit_next(Navigator *navigator, NodeId top);

/* So that first children lead on from here. Call it before removing a node that lies ahead. */
void navigator_forget_ahead(Navigator *navigator);

/* The node at which stepping on would end. */
NodeId navigator_line_end(const Navigator *navigator);

#endif
