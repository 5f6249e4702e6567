#include "engine/position.h"

void position_from_game(Position *position, const Game *game, Color to_move)
{
    *position = (Position){
        .board = game->board, .scoring = game->rules.scoring, .komi = game_white_points(game)};
    Board *board = &position->board;
    if (board->to_move == to_move) {
        position->answers_pass = board->last == PASS;
    } else {
        board->to_move = to_move;
        board->ko = board->last = board->before_last = NO_POINT;
    }
    position->allowed.has[PASS] = true;
    FOR_EACH_POINT (point, board->size)
        position->allowed.has[point] = board_is_legal(board, to_move, point) &&
                                       game_check(game, to_move, point).legality == MOVE_LEGAL;
    for (size_t i = game->length; i > 0 && position->recent_count < RECENT_POSITIONS; i--)
        position->recent[position->recent_count++] = game->line[i - 1].hash;
}

void position_pass(Position *position)
{
    Board *board = &position->board;
    board_play(board, board->to_move, PASS);
    position->answers_pass = true;
    FOR_EACH_POINT (point, board->size)
        position->allowed.has[point] = board_is_legal(board, board->to_move, point);
}

float position_area_komi(const Position *position)
{
    const Board *board = &position->board;
    if (position->scoring == SCORING_AREA)
        return (float)position->komi;
    /* The two counts differ by the stones that each side has played. Of those still to come, the
     * side to move plays the same number or one more. */
    int played = board->captures[WHITE] - board->captures[BLACK];
    FOR_EACH_POINT (point, board->size)
        played += color_sign(board_at(board, point));
    return (float)(position->komi + played + 0.5 * color_sign(board->to_move));
}
