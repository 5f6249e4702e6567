#include "rules/navigator.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>

/* When the checkpoints run out, every other one is dropped. They take 4 MB at most. */
enum { FIRST_INTERVAL = 16, CHECKPOINT_LIMIT = 512 };

static void note_board(Navigator *navigator)
{
    if (navigator->game->length - 1 != navigator->checkpoint_count * navigator->interval)
        return;
    if (navigator->checkpoint_count == CHECKPOINT_LIMIT) {
        navigator->checkpoint_count /= 2;
        navigator->interval *= 2;
        for (size_t i = 1; i < navigator->checkpoint_count; i++)
            navigator->checkpoints[i] = navigator->checkpoints[2 * i];
    }
    navigator->checkpoints = memory_reserve(navigator->checkpoints, &navigator->checkpoint_capacity,
                                            navigator->checkpoint_count + 1, sizeof(Board));
    navigator->checkpoints[navigator->checkpoint_count++] = navigator->game->board;
}

void navigator_init(Navigator *navigator, Game *game)
{
    *navigator = (Navigator){.game = game, .interval = FIRST_INTERVAL};
    game_go_to(game, ROOT);
    note_board(navigator);
}

void navigator_free(Navigator *navigator)
{
    free(navigator->checkpoints);
    free(navigator->ahead);
}

NodeId navigator_next(const Navigator *navigator)
{
    return navigator->ahead_count > 0
               ? navigator->ahead[navigator->ahead_count - 1]
               : navigator->game->tree.nodes[game_node(navigator->game)].child;
}

bool navigator_step_on(Navigator *navigator)
{
    NodeId next = navigator_next(navigator);
    if (next == NO_NODE)
        return false;
    navigator->ahead_count -= navigator->ahead_count > 0;
    game_enter(navigator->game, next);
    note_board(navigator);
    return true;
}

void navigator_rewind(Navigator *navigator, size_t length)
{
    assert(length >= 1);
    Game *game = navigator->game;
    if (length >= game->length)
        return;
    size_t checkpoint = (length - 1) / navigator->interval;
    size_t kept = checkpoint * navigator->interval + 1;
    navigator->ahead = memory_reserve(navigator->ahead, &navigator->ahead_capacity,
                                      navigator->ahead_count + game->length - kept, sizeof(NodeId));
    while (game->length > kept)
        navigator->ahead[navigator->ahead_count++] = game->line[--game->length].node;
    game->board = navigator->checkpoints[checkpoint];
    navigator->checkpoint_count = checkpoint + 1;
    while (game->length < length)
        navigator_step_on(navigator);
}

void navigator_go_to_move(Navigator *navigator, int number)
{
    const Game *game = navigator->game;
    size_t length = game->length;
    while (length > 1 && game->line[length - 1].number > number)
        length--;
    navigator_rewind(navigator, length);
    for (NodeId next; (next = navigator_next(navigator)) != NO_NODE &&
                      game_move_number(game) + (game->tree.nodes[next].mover != EMPTY) <= number;)
        navigator_step_on(navigator);
}

void navigator_go_to_node(Navigator *navigator, NodeId node)
{
    const Game *game = navigator->game;
    size_t length = 1;
    for (NodeId up = node; up != ROOT; up = game->tree.nodes[up].parent)
        length++;
    NodeId *path = memory_new(length, sizeof *path);
    for (size_t i = length; i-- > 0; node = game->tree.nodes[node].parent)
        path[i] = node;
    size_t shared = 1;
    while (shared < length && shared < game->length && game->line[shared].node == path[shared])
        shared++;
    navigator_rewind(navigator, shared);
    for (size_t i = shared; i < length; i++) {
        if (navigator_next(navigator) == path[i])
            navigator_step_on(navigator);
        else
            navigator_branch(navigator, path[i]);
    }
    free(path);
}

void navigator_forget_ahead(Navigator *navigator)
{
    navigator->ahead_count = 0;
}

void navigator_branch(Navigator *navigator, NodeId child)
{
    navigator_forget_ahead(navigator);
    game_enter(navigator->game, child);
    note_board(navigator);
}

bool navigator_visit_next(Navigator *navigator, NodeId top)
{
    const Game *game = navigator->game;
    NodeId next = tree_next_below(&game->tree, game_node(game), top);
    if (next == NO_NODE)
        return false;
    size_t length = game->length;
    while (game->line[length - 1].node != game->tree.nodes[next].parent)
        length--;
    navigator_rewind(navigator, length);
    navigator_branch(navigator, next);
    return true;
}

NodeId navigator_line_end(const Navigator *navigator)
{
    const Game *game = navigator->game;
    return tree_line_end(&game->tree,
                         navigator->ahead_count > 0 ? navigator->ahead[0] : game_node(game));
}
