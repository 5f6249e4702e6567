#include "engine/mcts/nodes.h"

#include "base/memory.h"

#include <stdlib.h>

enum { SLAB_BLOCKS = 512 };

struct Slab {
    Block blocks[SLAB_BLOCKS];
    Slab *older;
};

bool node_pool_is_full(const NodePool *pool)
{
    return !pool->dropped && pool->unused == 0 && pool->bytes + sizeof(Slab) > pool->limit;
}

Block *node_pool_take(NodePool *pool)
{
    if (node_pool_is_full(pool))
        return NULL;
    Block *block = pool->dropped;
    if (block) {
        pool->dropped = block->next_dropped;
        node_pool_drop(pool, block->more);
        for (int i = 0; i < BLOCK_MOVES; i++)
            node_pool_drop(pool, block->child[i]);
        *block = (Block){0};
        return block;
    }
    if (pool->unused == 0) {
        Slab *slab = memory_new(1, sizeof *slab);
        slab->older = pool->slabs;
        pool->slabs = slab;
        pool->unused = SLAB_BLOCKS;
        pool->bytes += sizeof *slab;
    }
    return &pool->slabs->blocks[--pool->unused];
}

void node_pool_drop(NodePool *pool, Block *node)
{
    if (node) {
        node->next_dropped = pool->dropped;
        pool->dropped = node;
    }
}

void node_pool_free(NodePool *pool)
{
    while (pool->slabs) {
        Slab *older = pool->slabs->older;
        free(pool->slabs);
        pool->slabs = older;
    }
    *pool = (NodePool){.limit = pool->limit};
}
