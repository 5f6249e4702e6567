/* The moves of a game with their variations. Nodes sit in one array and link by index, so that no
 * depth of tree needs recursion. A node's first child continues its main line. */
#ifndef TENGEN_RULES_TREE_H
#define TENGEN_RULES_TREE_H

#include "base/text.h"
#include "rules/point.h"

typedef uint32_t NodeId;

/* The root is nobody's child or sibling, so its number also serves as "none". */
enum { ROOT = 0, NO_NODE = 0 };

/* Fills a rectangle with stones, or clears it. */
typedef struct {
    PackedPoint low, high; /* the bottom left and top right corners */
    uint8_t color;
} Edit;

/* A node has a move or edits, never both. The root has no move. */
typedef struct {
    NodeId parent, child, last_child, sibling;
    uint32_t first_edit, edit_count;
    uint32_t notes;
    int32_t numbering; /* the number that a record gives this move; or 0 */
    PackedPoint point; /* a point or PASS, if there is a mover */
    uint8_t mover;     /* a Color; EMPTY if the node has no move */
    uint8_t to_move;   /* a Color, if the node says whose turn follows; else EMPTY */
} Node;

typedef struct {
    Node *nodes;
    size_t count, capacity;
    Edit *edits;
    size_t edit_count, edit_capacity;
    Text notes;
} Tree;

void tree_init(Tree *tree);
void tree_copy(Tree *copy, const Tree *tree);
void tree_free(Tree *tree);

/* Adds a last child. `mover` is EMPTY for a node without a move. */
NodeId tree_add(Tree *tree, NodeId parent, Color mover, Point point);

/* A node's edits must be added together, with no other node's in between. */
void tree_add_edit(Tree *tree, NodeId node, Color color, Point low, Point high);

/* Paints a node's edits over `colors`. */
void tree_apply_edits(const Tree *tree, NodeId node, uint8_t colors[POINT_LIMIT]);

/* Both cut off a node and all that follows it. After tree_remove its NodeId may be used again. */
void tree_unlink(Tree *tree, NodeId node);
void tree_remove(Tree *tree, NodeId node);

/* Puts a node before its siblings. */
void tree_make_first(Tree *tree, NodeId node);

/* Notes are whatever else a record says about a node. They mean nothing to the rules. The string
 * lasts until notes are next set. */
const char *tree_notes(const Tree *tree, NodeId node);
void tree_set_notes(Tree *tree, NodeId node, const char *notes);

/* The child with this move, or NO_NODE. */
NodeId tree_find_child(const Tree *tree, NodeId parent, Color mover, Point point);

/* The node at which first children lead no further. */
NodeId tree_line_end(const Tree *tree, NodeId node);

/* Whether there is such a node, and it has not been cut off. */
bool tree_is_linked(const Tree *tree, NodeId node);

/* The node after this one in the order of a file, among `top` and all below it; or NO_NODE. */
NodeId tree_next_below(const Tree *tree, NodeId node, NodeId top);

/* The sibling before a node, or NO_NODE. */
NodeId tree_elder(const Tree *tree, NodeId node);

#endif
