#include "engine/search/position.h"

#include "base/numbers.h"
#include "engine/tactics/tactics.h"

#include <string.h>

void restriction_bar(Restriction *restriction, Color color, Point move, int depth)
{
    depth = clamp_int(depth, restriction->until[color][move], UINT8_MAX);
    restriction->until[color][move] = (uint8_t)depth;
    restriction->depth = max_int(restriction->depth, depth);
}

void position_from_game(Position *position, const Game *game, Color to_move)
{
    *position =
        (Position){.board = game->board, .rules = game->rules, .komi = game_white_points(game)};
    Board *board = &position->board;
    if (board->to_move == to_move) {
        position->answers_pass = board->last == PASS;
        past_moves_from_game(&position->past, game);
    } else {
        board->to_move = to_move;
        board->ko = board->last = board->before_last = NO_POINT;
    }
    position->allowed.has[PASS] = true;
    int bans = 0;
    FOR_EACH_POINT (point, board->size) {
        if (!board_is_legal(board, to_move, point))
            continue;
        position->allowed.has[point] = game_check(game, to_move, point).legality == MOVE_LEGAL;
        if (!position->allowed.has[point] && bans < SUPERKO_BANS)
            position->bans.points[bans++] = (PackedPoint)point;
    }
    for (size_t i = game->length; i > 0 && position->recent_count < RECENT_POSITIONS; i--)
        position->recent[position->recent_count++] = game->line[i - 1].hash;
}

void position_play(Position *position, Point move)
{
    Board *board = &position->board;
    past_moves_add(&position->past, board, move);
    board_play(board, board->to_move, move);
    position->answers_pass = move == PASS;
    position->bans = (SuperkoBans){0};
    if (move != PASS) {
        position->recent_count += position->recent_count < RECENT_POSITIONS;
        memmove(position->recent + 1, position->recent,
                (position->recent_count - 1) * sizeof(uint64_t));
        position->recent[0] = board->hash;
    }
    FOR_EACH_POINT (point, board->size)
        position->allowed.has[point] = board_is_legal(board, board->to_move, point);
}

float position_area_komi(const Position *position)
{
    const Board *board = &position->board;
    if (position->rules.scoring == SCORING_AREA)
        return (float)position->komi;
    /* The two counts differ by the stones that each side has played. Of those still to come, the
     * side to move plays the same number or one more. */
    return (float)(position->komi + board_stones_played(board) + 0.5 * color_sign(board->to_move));
}

void position_to_input(const Position *position, EvaluatorInput *input)
{
    *input = (EvaluatorInput){.board = position->board,
                              .past = position->past,
                              .rules = position->rules,
                              .komi = (float)position->komi,
                              .area_komi = position_area_komi(position),
                              .bans = position->bans};
}

bool position_is_harmless(const Position *position, Point move)
{
    const Board *board = &position->board;
    return position->allowed.has[move] && !tactics_is_eye(board, board->to_move, move) &&
           !tactics_is_self_atari(board, board->to_move, move);
}

bool position_has_harmless_move(const Position *position)
{
    FOR_EACH_POINT (point, position->board.size)
        if (position_is_harmless(position, point))
            return true;
    return false;
}
