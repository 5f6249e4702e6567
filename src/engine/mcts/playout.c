#include "engine/mcts/playout.h"

#include "engine/mcts/playout_policy.h"

void playout_run(const PlayoutPolicy *policy, Board *board, Rng *rng, Playout *playout)
{
    int limit = PLAYOUT_MOVES_PER_POINT * board->size * board->size;
    int passes = 0;
    int count = 0;
    while (passes < 2 && count < limit) {
        /* A pass that only waits out a ko does not help to end the playout. */
        bool waiting = board->ko != NO_POINT;
        Point move = playout_policy_choose(policy, board, rng);
        passes = move == PASS && !waiting ? passes + 1 : 0;
        board_play(board, board->to_move, move);
        playout->moves[count++] = (PackedPoint)move;
    }
    playout->count = count;
}

int playout_margin(const Board *board)
{
    int margin = 0;
    int end = point_at(0, board->size);
    for (Point point = 0; point < end; point++)
        margin += color_sign(board_at(board, point));
    for (int i = 0; i < board->empty_count; i++)
        margin += color_sign(playout_owner(board, board->empties[i]));
    return margin;
}
