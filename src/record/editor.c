#include "record/editor.h"

#include "record/transform.h"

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

static void tell(const Editor *editor, EditorCall call)
{
    call.node = game_node(&editor->game);
    call.property = call.property ? call.property : "";
    call.text = call.text ? call.text : "";
    if (editor->listen)
        editor->listen(editor->listener, &call);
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
        tell(editor, (EditorCall){REVISE_PLAY, .point = move});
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
    tell(editor, (EditorCall){REVISE_STONE, .point = point, .color = color});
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
    tell(editor, (EditorCall){REVISE_TURN, .color = color});
    NodeId node = begin_setup(editor);
    editor->game.tree.nodes[node].to_move = (uint8_t)color;
    replay_to(editor, node);
}

void editor_set_mark(Editor *editor, Point point, const char *property, const char *label)
{
    tell(editor, (EditorCall){REVISE_MARK, .point = point, .property = property, .text = label});
    notes_set_mark(&editor->game, begin(editor), point, property, label);
}

void editor_set_comment(Editor *editor, const char *text)
{
    Text old = {0};
    notes_get(&editor->game.tree, game_node(&editor->game), "C", &old);
    if (strcmp(text_string(&old), text) != 0) {
        tell(editor, (EditorCall){REVISE_COMMENT, .text = text});
        notes_set(&editor->game.tree, begin(editor), "C", text[0] ? text : NULL);
    }
    text_free(&old);
}

void editor_set_info(Editor *editor, const char *property, const char *text)
{
    Tree *tree = &editor->game.tree;
    NodeId node = notes_find_info(tree, property);
    tell(editor, (EditorCall){REVISE_INFO, .property = property, .text = text});
    begin(editor);
    history_touch(&editor->history, tree, node);
    notes_set(tree, node, property, text[0] ? text : NULL);
}

bool editor_delete(Editor *editor)
{
    Tree *tree = &editor->game.tree;
    if (game_node(&editor->game) == ROOT)
        return false;
    tell(editor, (EditorCall){.verb = REVISE_DELETE});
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
        if (!changed) {
            tell(editor, (EditorCall){.verb = REVISE_PROMOTE});
            begin(editor);
        }
        changed = true;
        history_touch_family(&editor->history, tree, tree->nodes[node].parent);
        tree_make_first(tree, node);
    }
    return changed;
}

static bool travel(Editor *editor, EditorVerb verb)
{
    NodeId node = ROOT;
    if (!(verb == REVISE_UNDO ? history_undo : history_redo)(&editor->history, &editor->game.tree,
                                                             &node))
        return false;
    tell(editor, (EditorCall){.verb = verb});
    replay_to(editor, node);
    return true;
}

bool editor_undo(Editor *editor)
{
    return travel(editor, REVISE_UNDO);
}

bool editor_redo(Editor *editor)
{
    return travel(editor, REVISE_REDO);
}

/* The line ahead stays. */
static void transform_game(Editor *editor, Transform transform)
{
    NodeId node = game_node(&editor->game);
    NodeId end = navigator_line_end(&editor->navigator);
    game_transform(&editor->game, transform);
    replay_to(editor, end);
    navigator_go_to_node(&editor->navigator, node);
}

void editor_transform(Editor *editor, Transform transform)
{
    begin(editor);
    for (NodeId node = ROOT; node < editor->game.tree.count; node++) {
        history_touch(&editor->history, &editor->game.tree, node);
        /* KaTrain's analysis, which would be of other points. */
        if (strstr(tree_notes(&editor->game.tree, node), "KT["))
            notes_set(&editor->game.tree, node, "KT", NULL);
    }
    transform_game(editor, transform);
}

void editor_transform_view(Editor *editor, Transform transform)
{
    for (size_t i = 0; i < editor->history.node_count; i++)
        node_transform(&editor->game, &editor->history.nodes[i].other, transform);
    transform_game(editor, transform);
}

static bool is_sound(const Editor *editor, const EditorCall *call)
{
    PropertyName name = {""};
    size_t length = strlen(call->property);
    memcpy(name.text, call->property, length < sizeof name.text ? length : 0);
    bool on_board = call->point > PASS && call->point < POINT_LIMIT &&
                    board_at(&editor->game.board, call->point) != BORDER;
    switch (call->verb) {
    case REVISE_PLAY:
        return on_board || call->point == PASS;
    case REVISE_STONE:
        return on_board && call->color != BORDER;
    case REVISE_TURN:
        return is_stone(call->color);
    case REVISE_MARK:
        return on_board && (length == 0 || property_is(&name, "TR SQ CR MA LB"));
    case REVISE_INFO:
        return property_is(&name, "PB BR PW WR KM HA RU RE DT GN EV PC GC");
    default:
        return true;
    }
}

bool editor_repeat(Editor *editor, const EditorCall *call)
{
    if (!tree_is_linked(&editor->game.tree, call->node) || !is_sound(editor, call))
        return false;
    navigator_go_to_node(&editor->navigator, call->node);
    switch (call->verb) {
    case REVISE_GO_TO:
        break;
    case REVISE_PLAY:
        return editor_play(editor, call->point, &(Error){""});
    case REVISE_STONE:
        editor_set_stone(editor, call->point, call->color);
        break;
    case REVISE_TURN:
        editor_set_turn(editor, call->color);
        break;
    case REVISE_MARK:
        editor_set_mark(editor, call->point, call->property[0] ? call->property : NULL, call->text);
        break;
    case REVISE_COMMENT:
        editor_set_comment(editor, call->text);
        break;
    case REVISE_INFO:
        editor_set_info(editor, call->property, call->text);
        break;
    case REVISE_DELETE:
        return editor_delete(editor);
    case REVISE_PROMOTE:
        return editor_promote(editor);
    case REVISE_UNDO:
    case REVISE_REDO:
        return travel(editor, call->verb);
    }
    return true;
}
