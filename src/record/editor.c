#include "record/editor.h"

#include <string.h>

void editor_init(Editor *editor, const Game *game)
{
    *editor = (Editor){.game = *game};
    navigator_init(&editor->navigator, &editor->game);
    navigator_go_to_move(&editor->navigator, 0);
}

void editor_free(Editor *editor)
{
    history_free(&editor->history);
    navigator_free(&editor->navigator);
    game_free(&editor->game);
}

/* Begins a change to the current node. */
static NodeId begin(Editor *editor)
{
    NodeId node = game_node(&editor->game);
    history_begin(&editor->history, node);
    history_touch(&editor->history, &editor->game.tree, node);
    return node;
}

/* For after a change that may have altered the boards along the line. */
static void replay_to(Editor *editor, NodeId node)
{
    navigator_free(&editor->navigator);
    navigator_init(&editor->navigator, &editor->game);
    navigator_go_to_node(&editor->navigator, node);
}

static NodeId add_child(Editor *editor, NodeId parent, Color mover, Point point)
{
    history_touch_family(&editor->history, &editor->game.tree, parent);
    return tree_add(&editor->game.tree, parent, mover, point);
}

bool editor_play(Editor *editor, Point move, Error *why)
{
    Game *game = &editor->game;
    Color color = game->board.to_move;
    NodeId child = tree_find_child(&game->tree, game_node(game), color, move);
    if (child == NO_NODE) {
        Ruling ruling = game_check(game, color, move);
        if (ruling.legality != MOVE_LEGAL) {
            ruling_explain(ruling, move, why);
            return false;
        }
        child = add_child(editor, begin(editor), color, move);
        history_end(&editor->history, child);
    }
    navigator_branch(&editor->navigator, child);
    return true;
}

static NodeId begin_setup(Editor *editor)
{
    NodeId node = begin(editor);
    if (editor->game.tree.nodes[node].mover != EMPTY) {
        node = add_child(editor, node, EMPTY, NO_POINT);
        history_end(&editor->history, node);
    }
    return node;
}

void editor_set_stone(Editor *editor, Point point, Color color)
{
    Tree *tree = &editor->game.tree;
    if (board_at(&editor->game.board, point) == color)
        return;
    NodeId node = begin_setup(editor);
    uint8_t colors[POINT_LIMIT];
    memset(colors, BORDER, sizeof colors);
    tree_apply_edits(tree, node, colors);
    colors[point] = (uint8_t)(node == ROOT && color == EMPTY ? BORDER : color);
    tree->nodes[node].edit_count = 0;
    FOR_EACH_POINT (other, editor->game.board.size)
        if (colors[other] != BORDER)
            tree_add_edit(tree, node, (Color)colors[other], other, other);
    replay_to(editor, node);
}

void editor_set_turn(Editor *editor, Color color)
{
    NodeId node = begin_setup(editor);
    editor->game.tree.nodes[node].to_move = (uint8_t)color;
    replay_to(editor, node);
}

void editor_set_mark(Editor *editor, Point point, const char *property, const char *label)
{
    notes_set_mark(&editor->game, begin(editor), point, property, label);
}

void editor_set_comment(Editor *editor, const char *text)
{
    Text old = {0};
    notes_get(&editor->game.tree, game_node(&editor->game), "C", &old);
    if (strcmp(text_string(&old), text) != 0)
        notes_set(&editor->game.tree, begin(editor), "C", text[0] ? text : NULL);
    text_free(&old);
}

void editor_set_info(Editor *editor, const char *property, const char *text)
{
    Tree *tree = &editor->game.tree;
    NodeId node = notes_find_info(tree, property);
    begin(editor);
    history_touch(&editor->history, tree, node);
    notes_set(tree, node, property, text[0] ? text : NULL);
}

bool editor_delete(Editor *editor)
{
    Tree *tree = &editor->game.tree;
    if (game_node(&editor->game) == ROOT)
        return false;
    NodeId node = begin(editor);
    NodeId parent = tree->nodes[node].parent;
    history_touch_family(&editor->history, tree, parent);
    navigator_rewind(&editor->navigator, editor->game.length - 1);
    navigator_forget_ahead(&editor->navigator);
    tree_unlink(tree, node);
    history_end(&editor->history, parent);
    return true;
}

bool editor_promote(Editor *editor)
{
    Tree *tree = &editor->game.tree;
    bool changed = false;
    for (NodeId node = game_node(&editor->game); node != ROOT; node = tree->nodes[node].parent) {
        if (tree->nodes[tree->nodes[node].parent].child == node)
            continue;
        if (!changed)
            begin(editor);
        changed = true;
        history_touch_family(&editor->history, tree, tree->nodes[node].parent);
        tree_make_first(tree, node);
    }
    return changed;
}

static bool travel(Editor *editor, bool (*way)(History *, Tree *, NodeId *))
{
    NodeId node = ROOT;
    if (!way(&editor->history, &editor->game.tree, &node))
        return false;
    replay_to(editor, node);
    return true;
}

bool editor_undo(Editor *editor)
{
    return travel(editor, history_undo);
}

bool editor_redo(Editor *editor)
{
    return travel(editor, history_redo);
}
