#include "engine/puct/graph.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>

enum { SLOTS_PER_NODE = 2 };

static size_t slot_count(const Graph *graph)
{
    return (size_t)graph->capacity * SLOTS_PER_NODE;
}

/* The slot that holds a key, or the free one where it belongs. */
static SearchNodeId *slot_of(const Graph *graph, uint64_t key)
{
    size_t at = key % slot_count(graph);
    while (graph->slots[at] != NO_SEARCH_NODE && graph->nodes[graph->slots[at]].key != key)
        at = (at + 1) % slot_count(graph);
    return &graph->slots[at];
}

SearchNodeId graph_find(const Graph *graph, uint64_t key)
{
    return graph->count > 0 ? *slot_of(graph, key) : NO_SEARCH_NODE;
}

SearchNodeId graph_add(Graph *graph, uint64_t key)
{
    assert(!graph_is_full(graph) && graph_find(graph, key) == NO_SEARCH_NODE);
    if (!graph->nodes)
        graph->nodes = memory_new(graph->capacity + 1, sizeof(SearchNode));
    if (!graph->slots)
        graph->slots = memory_new(slot_count(graph), sizeof(SearchNodeId));
    SearchNodeId id = ++graph->count;
    graph->nodes[id] = (SearchNode){.key = key};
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
    free(graph->nodes);
    graph->nodes = NULL;
}
