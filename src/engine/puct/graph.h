/* The positions that a search has evaluated, found by key. Lines that transpose share a node,
 * and a later search finds what an earlier one learned. */
#ifndef TENGEN_ENGINE_PUCT_GRAPH_H
#define TENGEN_ENGINE_PUCT_GRAPH_H

#include "rules/point.h"

enum { NODE_MOVES = 24, NO_SEARCH_NODE = 0 };

typedef uint32_t SearchNodeId;

/* For the side to move. */
typedef struct {
    float win, lead;
} NodeValue;

typedef struct {
    uint64_t key;
    NodeValue own;  /* the evaluator's */
    NodeValue mean; /* of that and of the visited moves */
    int32_t visits;
    int16_t count; /* of moves; 0 where the game has ended */
    int16_t tried; /* no move from this slot on has been visited */
    PackedPoint moves[NODE_MOVES];
    float priors[NODE_MOVES]; /* in falling order, except that the last may be any */
    int32_t move_visits[NODE_MOVES];
    SearchNodeId children[NODE_MOVES];
} SearchNode;

/* A zeroed graph with a capacity is ready for use. Its memory is touched only as it fills. */
typedef struct {
    uint32_t capacity;
    uint32_t count;
    SearchNode *nodes;   /* by SearchNodeId */
    SearchNodeId *slots; /* open addressing */
} Graph;

SearchNodeId graph_find(const Graph *graph, uint64_t key);

/* A zeroed node with a new key. The graph must not be full. */
SearchNodeId graph_add(Graph *graph, uint64_t key);

static inline bool graph_is_full(const Graph *graph)
{
    return graph->count == graph->capacity;
}

void graph_clear(Graph *graph);
void graph_free(Graph *graph);

#endif
