/* The search tree's memory. A node is a chain of blocks, each with sixteen of its moves. A dropped
 * subtree is taken apart only as its blocks are needed again, so dropping takes no time. */
#ifndef TENGEN_ENGINE_MCTS_NODES_H
#define TENGEN_ENGINE_MCTS_NODES_H

#include "rules/point.h"

#include <stddef.h>

enum { BLOCK_MOVES = 16 };

typedef struct Block Block;

/* One array a field, so that the moves are compared with vector instructions. Rewards are summed
 * for the player who makes the move. */
struct Block {
    float visits[BLOCK_MOVES], reward[BLOCK_MOVES];
    float rave_visits[BLOCK_MOVES], rave_reward[BLOCK_MOVES];
    float prior[BLOCK_MOVES];      /* negative for a slot that may not be played */
    PackedPoint move[BLOCK_MOVES]; /* NO_POINT in an unused slot */
    Block *child[BLOCK_MOVES];
    Block *more; /* the node's next block */
    Block *next_dropped;
    float total;    /* in a node's first block: its visits */
    float widen_at; /* likewise: the visits at which it gets another block */
};

typedef struct Slab Slab;

/* A zeroed pool with a limit is ready for use. */
typedef struct {
    size_t limit; /* bytes */
    size_t bytes;
    Slab *slabs;
    int unused; /* blocks left in the newest slab */
    Block *dropped;
} NodePool;

/* A zeroed block, or NULL once the limit is reached. */
Block *node_pool_take(NodePool *pool);

/* Whether node_pool_take would fail. */
bool node_pool_is_full(const NodePool *pool);

/* Gives back a node, which may be NULL, with everything below it. */
void node_pool_drop(NodePool *pool, Block *node);

void node_pool_free(NodePool *pool);

#endif
