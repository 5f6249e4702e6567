#include "record/sgf.h"

#include "record/notes.h"

#include <string.h>

#define OWN_ROOT "GM[1]FF[4]CA[UTF-8]AP[tengen:"

enum { LINE_WIDTH = 72, UNTOUCHED = BORDER };

/* Edits may overlap, which FF[4] forbids, so their net effect is written. */
static void write_edits(const Game *game, NodeId node, Text *text)
{
    static const char *const names[] = {[EMPTY] = "AE", [BLACK] = "AB", [WHITE] = "AW"};
    uint8_t colors[POINT_LIMIT];
    memset(colors, UNTOUCHED, sizeof colors);
    tree_apply_edits(&game->tree, node, colors);
    for (Color color = EMPTY; color <= WHITE; color++) {
        const char *name = names[color];
        FOR_EACH_POINT (point, game->board.size) {
            if (colors[point] == color) {
                text_add(text, name);
                value_add_point(text, game->board.size, point);
                name = "";
            }
        }
    }
}

/* If the game's last text leaves a bracket open, a reader that forgives unescaped brackets, as ours
 * does, could pair it with the one that ends the text, and read on past the game. So it is escaped.
 */
static void write_last_notes(const char *notes, Text *text)
{
    for (const char *open; (open = strchr(notes, '['));) {
        const char *tail = open + 1; /* of the value, after its last escaped closing bracket */
        const char *end = tail;
        for (; *end != ']'; end++)
            if (*end == '\\' && *++end == ']')
                tail = end + 1;
        text_add_bytes(text, notes, (size_t)(tail - notes));
        for (; tail < end; tail++) {
            if (*tail == '\\' || *tail == '[')
                text_add_char(text, '\\');
            tail += *tail == '\\';
            text_add_char(text, *tail);
        }
        notes = end;
    }
    text_add(text, notes);
}

static void write_node(const Game *game, NodeId id, bool is_last, Text *text)
{
    const Node *node = &game->tree.nodes[id];
    text_add_char(text, ';');
    if (id == ROOT)
        text_printf(text, OWN_ROOT "%s]SZ[%d]", PACKAGE_VERSION, game->board.size);
    if (node->mover != EMPTY) {
        text_add_char(text, node->mover == BLACK ? 'B' : 'W');
        value_add_point(text, game->board.size, node->point);
    }
    if (node->edit_count > 0)
        write_edits(game, id, text);
    if (node->to_move != EMPTY)
        text_add(text, node->to_move == BLACK ? "PL[B]" : "PL[W]");
    if (is_last)
        write_last_notes(tree_notes(&game->tree, id), text);
    else
        text_add(text, tree_notes(&game->tree, id));
}

/* Closes the variations that end at a leaf, and opens the next. NO_NODE when there is none. */
static NodeId leave_leaf(const Tree *tree, NodeId node, Text *text)
{
    for (; node != ROOT; node = tree->nodes[node].parent) {
        const Node *parent = &tree->nodes[tree->nodes[node].parent];
        if (parent->child != parent->last_child)
            text_add_char(text, ')');
        if (tree->nodes[node].sibling != NO_NODE) {
            text_add(text, "\n(");
            return tree->nodes[node].sibling;
        }
    }
    return NO_NODE;
}

bool sgf_is_ours(const char *text)
{
    return strncmp(text, "(;" OWN_ROOT, strlen("(;" OWN_ROOT)) == 0;
}

void sgf_write(const Game *game, Text *text)
{
    text_add_char(text, '(');
    size_t line_start = text->length;
    NodeId id = ROOT;
    NodeId last = ROOT;
    while (game->tree.nodes[last].child != NO_NODE)
        last = game->tree.nodes[last].last_child;
    do {
        write_node(game, id, id == last, text);
        if (id == ROOT || text->length - line_start > LINE_WIDTH) {
            text_add_char(text, '\n');
            line_start = text->length;
        }
        const Node *node = &game->tree.nodes[id];
        if (node->child != node->last_child)
            text_add_char(text, '(');
        id = node->child != NO_NODE ? node->child : leave_leaf(&game->tree, id, text);
    } while (id != NO_NODE);
    text_add(text, ")\n");
}
