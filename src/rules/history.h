/* Undo and redo for changes to a tree. Notes and edits are only ever added to a tree, so a change
 * is undone by putting back the nodes that it touched. */
#ifndef TENGEN_RULES_HISTORY_H
#define TENGEN_RULES_HISTORY_H

#include "rules/tree.h"

typedef struct {
    NodeId id;
    Node other; /* as it was before the change; once that is undone, as it was after */
} SavedNode;

typedef struct {
    size_t first;         /* of its saved nodes */
    NodeId before, after; /* the current node */
    uint32_t serial;
} TreeChange;

/* A zeroed one is empty. */
typedef struct {
    SavedNode *nodes;
    size_t node_count, node_capacity;
    TreeChange *changes;
    size_t count, capacity;
    size_t done; /* the changes from here on have been undone */
    uint32_t serials;
} History;

void history_free(History *history);

/* A change is history_begin, a history_touch before each node is altered, and history_end. */
void history_begin(History *history, NodeId current);
void history_touch(History *history, const Tree *tree, NodeId node);
void history_touch_family(History *history, const Tree *tree, NodeId parent); /* and its children */
void history_end(History *history, NodeId current);

/* Each gives the node to go to. False if there is nothing to do. */
bool history_undo(History *history, Tree *tree, NodeId *current);
bool history_redo(History *history, Tree *tree, NodeId *current);

/* The same number whenever the tree is in the same state; 0 before any change. */
uint32_t history_state(const History *history);

/* The last change that stands, or NULL. */
const TreeChange *history_last(const History *history);

#endif
