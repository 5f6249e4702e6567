#include "engine/search/input.h"

#include <stdlib.h>
#include <string.h>

void past_moves_add(PastMoves *past, const Board *board, Point move)
{
    memmove(past->moves + 1, past->moves, sizeof past->moves - sizeof past->moves[0]);
    memmove(past->colors + 1, past->colors, sizeof past->colors - sizeof past->colors[0]);
    memmove(past->kos + 1, past->kos, sizeof past->kos - sizeof past->kos[0]);
    past->kos[0] = (PackedPoint)board->ko;
    past->moves[0] = (PackedPoint)move;
    memcpy(past->colors[0], board->color, sizeof board->color);
}

void past_moves_from_game(PastMoves *past, const Game *game)
{
    const Node *nodes = game->tree.nodes;
    size_t first = game->length;
    for (Color mover = opponent(game->board.to_move);
         game->length - first < PAST_MOVES && nodes[game->line[first - 1].node].mover == mover;
         mover = opponent(mover))
        first--;
    /* A game keeps no earlier boards, so a copy that borrows its tree replays the line. */
    Game replay = {.rules = game->rules, .tree = game->tree, .board.size = game->board.size};
    game_go_to(&replay, game->line[first - 1].node);
    *past = (PastMoves){0};
    for (size_t i = first; i < game->length; i++) {
        past_moves_add(past, &replay.board, nodes[game->line[i].node].point);
        game_enter(&replay, game->line[i].node);
    }
    free(replay.line);
}

void past_moves_board(const PastMoves *past, const Board *now, int age, Board *board)
{
    board_init(board, now->size);
    board_arrange(board, past->colors[age]);
    board->to_move = age % 2 ? now->to_move : opponent(now->to_move);
    board->ko = past->kos[age];
}

void evaluator_input_init(EvaluatorInput *input, const Board *board, float komi)
{
    *input = (EvaluatorInput){
        .board = *board, .rules = rules_of(RULES_CHINESE), .komi = komi, .area_komi = komi};
}

void evaluator_input_play(EvaluatorInput *input, Point move)
{
    past_moves_add(&input->past, &input->board, move);
    input->bans = (SuperkoBans){0};
    board_play(&input->board, input->board.to_move, move);
}
