#include "rules/tree.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static NodeId append(Tree *tree, Node node)
{
    tree->nodes = memory_reserve(tree->nodes, &tree->capacity, tree->count + 1, sizeof(Node));
    tree->nodes[tree->count] = node;
    return (NodeId)tree->count++;
}

void tree_init(Tree *tree)
{
    *tree = (Tree){0};
    append(tree, (Node){0});
    text_add_char(&tree->notes, '\0'); /* offset 0 is the empty notes of every new node */
}

void tree_copy(Tree *copy, const Tree *tree)
{
    *copy = (Tree){.count = tree->count, .edit_count = tree->edit_count};
    copy->nodes = memory_reserve(NULL, &copy->capacity, tree->count, sizeof(Node));
    memcpy(copy->nodes, tree->nodes, tree->count * sizeof(Node));
    if (tree->edit_count > 0) {
        copy->edits = memory_reserve(NULL, &copy->edit_capacity, tree->edit_count, sizeof(Edit));
        memcpy(copy->edits, tree->edits, tree->edit_count * sizeof(Edit));
    }
    text_add_bytes(&copy->notes, tree->notes.bytes, tree->notes.length);
}

void tree_free(Tree *tree)
{
    free(tree->nodes);
    free(tree->edits);
    text_free(&tree->notes);
    *tree = (Tree){0};
}

NodeId tree_add(Tree *tree, NodeId parent, Color mover, Point point)
{
    NodeId node = append(
        tree, (Node){.parent = parent, .mover = (uint8_t)mover, .point = (PackedPoint)point});
    Node *above = &tree->nodes[parent];
    if (above->child == NO_NODE)
        above->child = node;
    else
        tree->nodes[above->last_child].sibling = node;
    above->last_child = node;
    return node;
}

void tree_add_edit(Tree *tree, NodeId node, Color color, Point low, Point high)
{
    tree->edits =
        memory_reserve(tree->edits, &tree->edit_capacity, tree->edit_count + 1, sizeof(Edit));
    if (tree->nodes[node].edit_count++ == 0)
        tree->nodes[node].first_edit = (uint32_t)tree->edit_count;
    tree->edits[tree->edit_count++] = (Edit){(PackedPoint)low, (PackedPoint)high, (uint8_t)color};
}

void tree_apply_edits(const Tree *tree, NodeId node, uint8_t colors[POINT_LIMIT])
{
    for (uint32_t i = 0; i < tree->nodes[node].edit_count; i++) {
        const Edit *edit = &tree->edits[tree->nodes[node].first_edit + i];
        int width = point_column(edit->high) - point_column(edit->low) + 1;
        for (Point start = edit->low; start <= edit->high; start += STRIDE)
            memset(&colors[start], edit->color, (size_t)width);
    }
}

NodeId tree_line_end(const Tree *tree, NodeId node)
{
    while (tree->nodes[node].child != NO_NODE)
        node = tree->nodes[node].child;
    return node;
}

bool tree_is_linked(const Tree *tree, NodeId node)
{
    for (; node != ROOT && node < tree->count; node = tree->nodes[node].parent) {
        NodeId child = tree->nodes[tree->nodes[node].parent].child;
        while (child != NO_NODE && child != node)
            child = tree->nodes[child].sibling;
        if (child == NO_NODE)
            return false;
    }
    return node == ROOT;
}

NodeId tree_next_below(const Tree *tree, NodeId node, NodeId top)
{
    if (tree->nodes[node].child != NO_NODE)
        return tree->nodes[node].child;
    while (node != top && tree->nodes[node].sibling == NO_NODE)
        node = tree->nodes[node].parent;
    return node == top ? NO_NODE : tree->nodes[node].sibling;
}

NodeId tree_elder(const Tree *tree, NodeId node)
{
    NodeId elder = NO_NODE;
    if (node != ROOT)
        for (NodeId other = tree->nodes[tree->nodes[node].parent].child; other != node;
             other = tree->nodes[other].sibling)
            elder = other;
    return elder;
}

void tree_unlink(Tree *tree, NodeId node)
{
    assert(node != ROOT && node < tree->count);
    Node *above = &tree->nodes[tree->nodes[node].parent];
    NodeId elder = tree_elder(tree, node);
    if (elder == NO_NODE)
        above->child = tree->nodes[node].sibling;
    else
        tree->nodes[elder].sibling = tree->nodes[node].sibling;
    if (above->last_child == node)
        above->last_child = elder;
}

void tree_remove(Tree *tree, NodeId node)
{
    tree_unlink(tree, node);
    if (node == tree->count - 1)
        tree->count--;
}

void tree_make_first(Tree *tree, NodeId node)
{
    Node *above = &tree->nodes[tree->nodes[node].parent];
    if (above->child == node)
        return;
    tree_unlink(tree, node);
    tree->nodes[node].sibling = above->child;
    above->child = node;
}

const char *tree_notes(const Tree *tree, NodeId node)
{
    return tree->notes.bytes + tree->nodes[node].notes;
}

void tree_set_notes(Tree *tree, NodeId node, const char *notes)
{
    if (strcmp(tree_notes(tree, node), notes) == 0)
        return;
    tree->nodes[node].notes = (uint32_t)tree->notes.length;
    text_add_bytes(&tree->notes, notes, strlen(notes) + 1);
}

NodeId tree_find_child(const Tree *tree, NodeId parent, Color mover, Point point)
{
    NodeId child = tree->nodes[parent].child;
    while (child != NO_NODE &&
           (tree->nodes[child].mover != mover || tree->nodes[child].point != point))
        child = tree->nodes[child].sibling;
    return child;
}
