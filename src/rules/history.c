#include "rules/history.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>

void history_free(History *history)
{
    free(history->nodes);
    free(history->changes);
    *history = (History){0};
}

void history_begin(History *history, NodeId current)
{
    if (history->done < history->count)
        history->node_count = history->changes[history->done].first;
    history->changes =
        memory_reserve(history->changes, &history->capacity, history->done + 1, sizeof(TreeChange));
    history->changes[history->done++] =
        (TreeChange){history->node_count, current, current, ++history->serials};
    history->count = history->done;
}

void history_touch(History *history, const Tree *tree, NodeId node)
{
    history->nodes = memory_reserve(history->nodes, &history->node_capacity,
                                    history->node_count + 1, sizeof(SavedNode));
    history->nodes[history->node_count++] = (SavedNode){node, tree->nodes[node]};
}

void history_touch_family(History *history, const Tree *tree, NodeId parent)
{
    history_touch(history, tree, parent);
    for (NodeId child = tree->nodes[parent].child; child != NO_NODE;
         child = tree->nodes[child].sibling)
        history_touch(history, tree, child);
}

void history_end(History *history, NodeId current)
{
    assert(history->done > 0 && history->done == history->count);
    history->changes[history->done - 1].after = current;
}

/* A node may have been touched twice, so the order matters. */
static void exchange(History *history, Tree *tree, size_t change, bool backward)
{
    size_t first = history->changes[change].first;
    size_t end =
        change + 1 < history->count ? history->changes[change + 1].first : history->node_count;
    for (size_t i = 0; i < end - first; i++) {
        SavedNode *saved = &history->nodes[backward ? end - 1 - i : first + i];
        Node now = tree->nodes[saved->id];
        tree->nodes[saved->id] = saved->other;
        saved->other = now;
    }
}

bool history_undo(History *history, Tree *tree, NodeId *current)
{
    if (history->done == 0)
        return false;
    exchange(history, tree, --history->done, true);
    *current = history->changes[history->done].before;
    return true;
}

bool history_redo(History *history, Tree *tree, NodeId *current)
{
    if (history->done == history->count)
        return false;
    *current = history->changes[history->done].after;
    exchange(history, tree, history->done++, false);
    return true;
}

uint32_t history_state(const History *history)
{
    return history->done > 0 ? history->changes[history->done - 1].serial : 0;
}

const TreeChange *history_last(const History *history)
{
    return history->done > 0 ? &history->changes[history->done - 1] : NULL;
}
