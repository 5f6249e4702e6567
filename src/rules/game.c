#include "rules/game.h"

#include "base/memory.h"
#include "rules/region.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { RETURNS_FOR_NO_RESULT = 3 };

static const Node *node_at(const Game *game, size_t index)
{
    return &game->tree.nodes[game->line[index].node];
}

void game_init(Game *game, int size, Rules rules, double komi)
{
    *game = (Game){.rules = rules, .komi = komi, .board.size = size};
    tree_init(&game->tree);
    game_go_to(game, ROOT);
}

void game_free(Game *game)
{
    tree_free(&game->tree);
    free(game->line);
    game->line = NULL;
    game->length = game->capacity = 0;
}

void game_copy(Game *copy, const Game *game)
{
    *copy = (Game){.rules = game->rules,
                   .komi = game->komi,
                   .handicap = game->handicap,
                   .board.size = game->board.size};
    tree_copy(&copy->tree, &game->tree);
    game_go_to(copy, game_node(game));
}

void game_copy_line(Game *copy, const Game *game)
{
    game_init(copy, game->board.size, game->rules, game->komi);
    copy->handicap = game->handicap;
    NodeId last = ROOT;
    for (size_t i = 0; i < game->length; i++) {
        const Node *node = node_at(game, i);
        if (i > 0)
            last = tree_add(&copy->tree, last, (Color)node->mover, node->point);
        copy->tree.nodes[last].numbering = node->numbering;
        if (node->mover == EMPTY)
            copy->tree.nodes[last].to_move = game->line[i].to_move;
        for (uint32_t k = 0; k < node->edit_count; k++) {
            const Edit *edit = &game->tree.edits[node->first_edit + k];
            tree_add_edit(&copy->tree, last, (Color)edit->color, edit->low, edit->high);
        }
    }
    game_go_to(copy, last);
}

void game_place_handicap(Game *game, const Point *points, int count)
{
    for (int i = 0; i < count; i++)
        tree_add_edit(&game->tree, ROOT, BLACK, points[i], points[i]);
    game->tree.nodes[ROOT].to_move = WHITE;
    game->handicap = count;
    game_go_to(game, ROOT);
}

void game_add_handicap_stone(Game *game, Point point)
{
    Node *root = &game->tree.nodes[ROOT];
    tree_add_edit(&game->tree, ROOT, BLACK, point, point);
    root->to_move = (int)root->edit_count < game->handicap ? BLACK : WHITE;
    game_go_to(game, ROOT);
}

void game_take_back_handicap_stone(Game *game)
{
    assert(game->tree.nodes[ROOT].edit_count > 0);
    Node *root = &game->tree.nodes[ROOT];
    game->tree.edit_count = root->first_edit + --root->edit_count;
    root->to_move = BLACK;
    game_go_to(game, ROOT);
}

int game_count_handicap_moves(const Game *game)
{
    const Node *nodes = game->tree.nodes;
    int stones = 0;
    for (const Node *node = nodes; node->edit_count == 0; node = &nodes[node->child]) {
        /* Two white moves in a row set up a position. */
        if (node->mover == WHITE && nodes[node->child].mover == WHITE)
            break;
        stones += node->mover == BLACK && node->point != PASS;
        if (node->child == NO_NODE || (node->mover == WHITE && node->point != PASS))
            return stones >= 2 && stones <= AREA_MAX ? stones : 0;
    }
    return 0;
}

void game_arrange(Game *game, const Board *board)
{
    FOR_EACH_POINT (point, board->size)
        if (board_at(board, point) != EMPTY)
            tree_add_edit(&game->tree, ROOT, board_at(board, point), point, point);
    game->tree.nodes[ROOT].to_move = (uint8_t)board->to_move;
    game_go_to(game, ROOT);
}

double game_white_points(const Game *game)
{
    return game->komi + rules_handicap_points(game->rules.set, game->handicap);
}

Ruling game_check(const Game *game, Color color, Point point)
{
    const Board *board = &game->board;
    if (point == PASS)
        return (Ruling){MOVE_LEGAL, 0};
    if (board_at(board, point) != EMPTY)
        return (Ruling){MOVE_OCCUPIED, 0};
    if (board_is_ko(board, color, point))
        return (Ruling){MOVE_KO, 0};
    if (board_is_suicide(board, color, point) &&
        !(game->rules.suicide && board_count_beside(board, point, color) > 0))
        return (Ruling){MOVE_SUICIDE, 0};
    if (game->rules.ko == KO_SIMPLE)
        return (Ruling){MOVE_LEGAL, 0};

    uint64_t hash = board_hash_after(board, color, point);
    for (const Step *step = game->line; step < game->line + game->length; step++)
        if (step->hash == hash && (game->rules.ko == KO_POSITIONAL || step->to_move != color))
            return (Ruling){MOVE_REPEATS, step->number};
    return (Ruling){MOVE_LEGAL, 0};
}

void ruling_explain(Ruling ruling, Point point, Error *why)
{
    PointName name = point_name(point);
    if (ruling.legality == MOVE_OCCUPIED)
        fail(why, "%s is occupied.", name.text);
    else if (ruling.legality == MOVE_SUICIDE)
        fail(why, "%s is suicide: it would have no liberty, and captures nothing.", name.text);
    else if (ruling.legality == MOVE_KO)
        fail(why, "%s is ko: play elsewhere before you take back.", name.text);
    else if (ruling.repeats == 0)
        fail(why, "%s would repeat the starting position.", name.text);
    else
        fail(why, "%s would repeat the position after move %d.", name.text, ruling.repeats);
}

static void clear_point(Board *board, Point point)
{
    uint8_t colors[POINT_LIMIT];
    memcpy(colors, board->color, sizeof colors);
    colors[point] = EMPTY;
    board_arrange(board, colors);
}

/* Records seldom say whose turn follows a setup; the next move or the handicap does. */
static Color turn_after_setup(const Game *game, const Node *node, int number)
{
    if (node->to_move != EMPTY)
        return (Color)node->to_move;
    if (node->child != NO_NODE && game->tree.nodes[node->child].mover != EMPTY)
        return (Color)game->tree.nodes[node->child].mover;
    return number == 0 && game->handicap >= 2 && node->edit_count > 0 ? WHITE : game->board.to_move;
}

void game_enter(Game *game, NodeId child)
{
    const Node *node = &game->tree.nodes[child];
    Board *board = &game->board;
    Step step = {.node = child};
    if (game->length > 0) {
        step.number = game_move_number(game);
        step.shown = game_shown_number(game);
    }
    if (node->mover != EMPTY) {
        /* In SGF a move on a stone replaces it. */
        if (is_stone(board_at(board, node->point)))
            clear_point(board, node->point);
        step.captured = (uint16_t)board_play(board, (Color)node->mover, node->point);
        step.number++;
        step.shown = node->numbering ? node->numbering : step.shown + 1;
    } else {
        if (node->edit_count > 0) {
            uint8_t colors[POINT_LIMIT];
            memcpy(colors, board->color, sizeof colors);
            tree_apply_edits(&game->tree, child, colors);
            board_arrange(board, colors);
        }
        Color turn = turn_after_setup(game, node, step.number);
        if (turn != board->to_move)
            board->ko = NO_POINT;
        board->to_move = turn;
    }
    step.hash = board->hash;
    step.to_move = (uint8_t)board->to_move;
    game->line = memory_reserve(game->line, &game->capacity, game->length + 1, sizeof(Step));
    game->line[game->length++] = step;
}

void game_go_to(Game *game, NodeId node)
{
    size_t length = 1;
    for (NodeId up = node; up != ROOT; up = game->tree.nodes[up].parent)
        length++;
    game->line = memory_reserve(game->line, &game->capacity, length, sizeof(Step));
    for (size_t i = length; i-- > 0; node = game->tree.nodes[node].parent)
        game->line[i].node = node;

    board_init(&game->board, game->board.size);
    game->length = 0;
    for (size_t i = 0; i < length; i++)
        game_enter(game, game->line[i].node);
}

void game_play(Game *game, Color color, Point point)
{
    NodeId child = tree_find_child(&game->tree, game_node(game), color, point);
    if (child == NO_NODE)
        child = tree_add(&game->tree, game_node(game), color, point);
    game_enter(game, child);
}

void game_take_back(Game *game)
{
    NodeId node = game_node(game);
    NodeId parent = game->tree.nodes[node].parent;
    tree_remove(&game->tree, node);
    game_go_to(game, parent);
}

void game_advance(Game *game, int number)
{
    for (;;) {
        NodeId child = game->tree.nodes[game_node(game)].child;
        if (child == NO_NODE ||
            (game->tree.nodes[child].mover != EMPTY && game_move_number(game) >= number))
            return;
        game_enter(game, child);
    }
}

NodeId game_next_until(const Game *game, int number)
{
    return game_move_number(game) < number ? game->tree.nodes[game_node(game)].child : NO_NODE;
}

NodeId game_node(const Game *game)
{
    return game->line[game->length - 1].node;
}

int game_move_number(const Game *game)
{
    return game->line[game->length - 1].number;
}

int game_shown_number(const Game *game)
{
    return game->line[game->length - 1].shown;
}

int game_find_shown_number(const Game *game, NodeId end, int shown)
{
    /* Walking back, `run` counts the moves that follow a numbering, and `after` all moves. */
    int run = 0;
    int after = 0;
    int found_after = -1;
    for (NodeId id = end; id != ROOT; id = game->tree.nodes[id].parent) {
        const Node *node = &game->tree.nodes[id];
        if (node->mover == EMPTY)
            continue;
        if (node->numbering && shown >= node->numbering && shown - node->numbering <= run)
            found_after = after - (shown - node->numbering);
        run = node->numbering ? 0 : run + 1;
        after++;
    }
    return shown <= run || found_after < 0 ? shown : after - found_after;
}

int game_passes(const Game *game)
{
    size_t passes = 0;
    while (node_at(game, game->length - 1 - passes)->point == PASS)
        passes++;
    return (int)passes;
}

bool game_is_void(const Game *game)
{
    if (game->rules.ko != KO_SIMPLE || game->board.last <= PASS)
        return false;
    int returns = -1;
    for (size_t i = 0; i < game->length; i++)
        returns += game->line[i].hash == game->board.hash &&
                   (i == 0 || game->line[i - 1].hash != game->board.hash);
    return returns >= RETURNS_FOR_NO_RESULT;
}

/* A line keeps no boards, but its hashes tell which of the spaces beside the move were stones. */
void game_find_last_captures(const Game *game, PointSet *captured)
{
    const Board *board = &game->board;
    *captured = (PointSet){0};
    if (game->length < 2 || game->line[game->length - 1].captured == 0 || board->last <= PASS ||
        !is_stone(board_at(board, board->last)))
        return;
    for (unsigned sides = 1; sides < 16; sides++) {
        PointSet spaces = {0};
        PackedPoint points[AREA_MAX];
        uint8_t colors[POINT_LIMIT];
        memcpy(colors, board->color, sizeof colors);
        for (unsigned i = 0; i < 4; i++) {
            Point beside = board->last + AROUND[i];
            if (sides >> i & 1 && board_at(board, beside) == EMPTY && !spaces.has[beside])
                for (int k = region_flood(board->color, 1U << EMPTY, beside, &spaces, points);
                     k-- > 0;)
                    colors[points[k]] = (uint8_t)opponent(board_at(board, board->last));
        }
        colors[board->last] = EMPTY;
        Board before = *board;
        board_arrange(&before, colors);
        if (before.hash == game->line[game->length - 2].hash) {
            *captured = spaces;
            return;
        }
    }
}

int game_prisoners(const Game *game, Color color)
{
    int prisoners = game->board.captures[color];
    for (size_t i = 0; rules_have_pass_stones(game->rules) && i < game->length; i++)
        prisoners += node_at(game, i)->point == PASS && node_at(game, i)->mover == opponent(color);
    return prisoners;
}
