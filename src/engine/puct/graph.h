/* The positions that a search has evaluated, found by key. Lines that transpose share a vertex,
 * and a later search finds what an earlier one learned. */
#ifndef TENGEN_ENGINE_PUCT_GRAPH_H
#define TENGEN_ENGINE_PUCT_GRAPH_H

#include "rules/point.h"

enum { VERTEX_MOVES = 24, NO_VERTEX = 0 };

typedef uint32_t VertexId;

/* For the side to move. */
typedef struct {
    float win, lead;
} NodeValue;

typedef struct {
    uint64_t key;
    NodeValue own;  /* the network's */
    NodeValue mean; /* of that and of the moves */
    int32_t visits;
    int16_t count; /* of moves, which come likeliest first; 0 where the game has ended */
    int16_t tried; /* the moves from here on have no visits */
    PackedPoint moves[VERTEX_MOVES];
    float priors[VERTEX_MOVES];
    int32_t move_visits[VERTEX_MOVES];
    VertexId children[VERTEX_MOVES];
} Vertex;

/* A zeroed graph with a capacity is ready for use. Its memory is touched only as it fills. */
typedef struct {
    uint32_t capacity;
    uint32_t count;
    Vertex *vertices; /* by VertexId */
    VertexId *slots;  /* open addressing */
} Graph;

VertexId graph_find(const Graph *graph, uint64_t key);

/* A zeroed vertex with a new key. The graph must not be full. */
VertexId graph_add(Graph *graph, uint64_t key);

static inline bool graph_is_full(const Graph *graph)
{
    return graph->count == graph->capacity;
}

void graph_clear(Graph *graph);
void graph_free(Graph *graph);

#endif
