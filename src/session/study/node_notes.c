#include "session/study/node_notes.h"

#include "base/memory.h"

/* A comment is wrapped for every frame, so an enormous one is shown only this far. */
enum { COMMENT_LIMIT = 1 << 16, NAME_LIMIT = 200, MOST_BRANCHES_LETTERED = 26 };

StudyPlace study_place(const Game *game)
{
    const Node *nodes = game->tree.nodes;
    NodeId node = game_node(game);
    StudyPlace place = {.number = game_shown_number(game), .last = game_shown_number(game)};
    for (NodeId next = nodes[node].child; next != NO_NODE; next = nodes[next].child)
        place.last = nodes[next].numbering ? nodes[next].numbering
                                           : place.last + (nodes[next].mover != EMPTY);
    for (NodeId child = nodes[node].child; child != NO_NODE; child = nodes[child].sibling)
        place.branches++;
    for (NodeId other = nodes[nodes[node].parent].child; node != ROOT && other != NO_NODE;
         other = nodes[other].sibling) {
        place.siblings++;
        place.variation = other == node ? place.siblings : place.variation;
    }
    return place;
}

void study_letter_branches(const Game *game, Label labels[POINT_LIMIT])
{
    const Node *nodes = game->tree.nodes;
    const Node *node = &nodes[game_node(game)];
    FOR_EACH_POINT (point, game->board.size)
        if (labels[point].text[0] > ' ' && labels[point].text[0] <= '~')
            return;
    NodeId child = node->child == node->last_child ? NO_NODE : node->child;
    for (int i = 0; child != NO_NODE && i < MOST_BRANCHES_LETTERED; i++) {
        Label *label = &labels[nodes[child].point];
        if (!label->text[0])
            label->text[0] = (char)('a' + i);
        child = nodes[child].sibling;
    }
}

void study_territory(const Game *game, uint8_t owner[POINT_LIMIT], PointSet *dead)
{
    *dead = (PointSet){0};
    for (Point point = 0; point < POINT_LIMIT; point++)
        owner[point] = EMPTY;
    for (Color color = BLACK; color <= WHITE; color++) {
        PointSet territory;
        notes_get_points(game, game_node(game), color == BLACK ? "TB" : "TW", &territory);
        FOR_EACH_POINT (point, game->board.size) {
            owner[point] = (uint8_t)(territory.has[point] ? color : owner[point]);
            dead->has[point] |=
                territory.has[point] && board_at(&game->board, point) == opponent(color);
        }
    }
}

void study_add_player(const Game *game, Color color, Text *text)
{
    size_t start = text->length;
    notes_get_info(&game->tree, color == BLACK ? "PB" : "PW", text);
    text_cut(text, start + NAME_LIMIT);
    if (text->length > start)
        text_add_char(text, ' ');
    notes_get_info(&game->tree, color == BLACK ? "BR" : "WR", text);
}

static void add_note(const Game *game, NodeId node, const char *name, const char *label, Text *text)
{
    Text value = {0};
    bool found = node == ROOT && label[0] ? notes_get_info(&game->tree, name, &value)
                                          : notes_get(&game->tree, node, name, &value);
    text_cut(&value, COMMENT_LIMIT);
    if (found && value.length > 0)
        text_printf(text, "%s%s\n", label, value.bytes);
    text_free(&value);
}

void study_add_comment(const Game *game, Text *text)
{
    static const char *const judgements[][2] = {{"BM", "A bad move."},
                                                {"TE", "A good move."},
                                                {"DO", "A doubtful move."},
                                                {"IT", "An interesting move."}};
    NodeId node = game_node(game);
    if (game_move_number(game) == 0) {
        add_note(game, ROOT, "GN", "Game: ", text);
        add_note(game, ROOT, "EV", "Event: ", text);
        add_note(game, ROOT, "DT", "Date: ", text);
        add_note(game, ROOT, "GC", "About: ", text);
    }
    if (game_move_number(game) == 0 ||
        (game->tree.nodes[node].child == NO_NODE && node == tree_line_end(&game->tree, ROOT)))
        add_note(game, ROOT, "RE", "Result: ", text);
    for (size_t i = 0; i < COUNT_OF(judgements); i++) {
        Text ignored = {0};
        if (notes_get(&game->tree, node, judgements[i][0], &ignored))
            text_printf(text, "%s\n", judgements[i][1]);
        text_free(&ignored);
    }
    if (game_move_number(game) == 0 && node != ROOT)
        add_note(game, ROOT, "C", "", text);
    add_note(game, node, "N", "", text);
    add_note(game, node, "C", "", text);
}
