#include "engine/puct/graph.h"

#include "base/memory.h"

#include <stdlib.h>

enum { SLOTS_PER_VERTEX = 2 };

static size_t slot_count(const Graph *graph)
{
    return (size_t)graph->capacity * SLOTS_PER_VERTEX;
}

/* The slot that holds a key, or the free one where it belongs. */
static VertexId *slot_of(const Graph *graph, uint64_t key)
{
    size_t at = key % slot_count(graph);
    while (graph->slots[at] != NO_VERTEX && graph->vertices[graph->slots[at]].key != key)
        at = (at + 1) % slot_count(graph);
    return &graph->slots[at];
}

VertexId graph_find(const Graph *graph, uint64_t key)
{
    return graph->count > 0 ? *slot_of(graph, key) : NO_VERTEX;
}

VertexId graph_add(Graph *graph, uint64_t key)
{
    if (!graph->vertices)
        graph->vertices = memory_new(graph->capacity + 1, sizeof(Vertex));
    if (!graph->slots)
        graph->slots = memory_new(slot_count(graph), sizeof(VertexId));
    VertexId id = ++graph->count;
    graph->vertices[id] = (Vertex){.key = key};
    *slot_of(graph, key) = id;
    return id;
}

void graph_clear(Graph *graph)
{
    free(graph->slots);
    graph->slots = NULL;
    graph->count = 0;
}

void graph_free(Graph *graph)
{
    graph_clear(graph);
    free(graph->vertices);
    graph->vertices = NULL;
}
