#include "teach/course/sparring.h"

#include "engine/tactics/tactics.h"

static bool may_play(const Game *game, Point move)
{
    return game_check(game, WHITE, move).legality == MOVE_LEGAL;
}

Point sparring_capture_last(const Game *game)
{
    const Board *board = &game->board;
    if (board_at(board, board->last) != BLACK || board_liberties(board, board->last) != 1)
        return NO_POINT;
    Point move = board_last_liberty(board, board->last);
    return may_play(game, move) ? move : NO_POINT;
}

Point sparring_capture_beside(const Game *game, Point stone)
{
    MoveList moves = {0};
    tactics_counter_captures(&game->board, stone, &moves);
    for (int i = 0; i < moves.count; i++)
        if (may_play(game, moves.points[i]))
            return moves.points[i];
    return PASS;
}

Point sparring_extend(const Game *game, Point stone, int least_liberties)
{
    Point liberties[FEW_LIBERTIES];
    Point best = NO_POINT;
    for (int i = board_list_liberties(&game->board, stone, liberties, FEW_LIBERTIES); i-- > 0;) {
        int after = tactics_liberties_after(&game->board, WHITE, liberties[i], FEW_LIBERTIES);
        if (after >= least_liberties && may_play(game, liberties[i])) {
            best = liberties[i];
            least_liberties = after + 1;
        }
    }
    return best;
}

/* The atari that leaves the chain the narrower way out, as in a ladder. */
static Point chase(const Game *game, Point prey)
{
    const Board *board = &game->board;
    Point pair[2];
    Point best = NO_POINT;
    int narrowest = INT32_MAX;
    board_two_liberties(board, prey, pair);
    for (int i = 0; i < 2; i++) {
        if (!may_play(game, pair[i]) || tactics_is_self_atari(board, WHITE, pair[i]))
            continue;
        Board after = *board;
        board_play(&after, WHITE, pair[i]);
        int room = board_count_beside(&after, pair[1 - i], EMPTY);
        if (room < narrowest) {
            narrowest = room;
            best = pair[i];
        }
    }
    return best;
}

static bool captures(const Board *board, Point move)
{
    Board after = *board;
    return move > PASS && board_play(&after, WHITE, move) > 0;
}

Point sparring_resist(const Game *game, const SolverReply *reply)
{
    const CaptureProblem *problem = &reply->solver.problem;
    int liberties = board_liberties(&game->board, problem->target);
    Point plain = NO_POINT;
    if (problem->escape_liberties == 0 || captures(&game->board, reply->move))
        return reply->move;
    if (problem->defender == BLACK && liberties == 2)
        plain = chase(game, problem->target);
    else if (problem->defender == WHITE && (liberties == 1 || reply->move == NO_POINT))
        plain = sparring_extend(game, problem->target, 2);
    return plain == NO_POINT ? reply->move : plain;
}
