#include "teach/tips.h"

#include "base/memory.h"

enum { MOVES_PER_TIP = 6 };

Setup tips_game_setup(void)
{
    Setup setup = setup_default();
    setup.level = KYU(30);
    return setup;
}

/* An atari that the last two moves did not bring about has been seen already. */
static Point chain_newly_in_atari(const Board *board, Color color)
{
    Point largest = NO_POINT;
    FOR_EACH_POINT (point, board->size) {
        bool touched = false;
        for (int i = 0; i < 2 && board->head[point] == point; i++) {
            Point move = i ? board->before_last : board->last;
            touched |=
                move > PASS && (board->head[move] == point || board_touches(board, move, point));
        }
        if (touched && board_at(board, point) == color && board_liberties(board, point) == 1 &&
            (largest == NO_POINT || board->stones[point] > board->stones[largest]))
            largest = point;
    }
    return largest;
}

static const char *tip_for_stage(int moves)
{
    static const char *const tips[] = {
        "Start anywhere at least two points in from the edge. Leave room between your stones.",
        "Spread along a side from your stones, to mark out an area. Stay off the edge for now.",
        "If White plays right next to one of your stones, answer there: add a stone beside yours.",
        "Keep your stones together. A group that is on its own needs two eyes of its own.",
        "Look along the border of your area. Where could White still walk in? Block there.",
        "Carry your walls to the edge of the board. Ask for a hint if you cannot find a move.",
    };
    size_t stage = (size_t)moves / MOVES_PER_TIP;
    return stage < COUNT_OF(tips) ? tips[stage]
                                  : "Play where ground is still open, or a wall has a gap. "
                                    "When none is left, pass.";
}

void tips_add(const Match *match, Text *text)
{
    const Board *board = &match->game.board;
    Point own = chain_newly_in_atari(board, match->person);
    Point enemy = chain_newly_in_atari(board, opponent(match->person));
    if (board->last == PASS)
        text_add(text, "If your borders are closed, pass too. If not, close them first.");
    else if (own != NO_POINT)
        text_printf(text,
                    "%s is in atari. Run or capture if that gains liberties; if not, let it go.",
                    point_name(own).text);
    else if (enemy != NO_POINT)
        text_printf(text, "White's %s is in atari. Capture it, unless it is shut in anyway.",
                    point_name(enemy).text);
    else
        text_add(text, tip_for_stage(game_move_number(&match->game)));
}

bool tips_is_new(const Match *match)
{
    const Board *board = &match->game.board;
    return board->last == PASS || game_move_number(&match->game) % MOVES_PER_TIP < 2 ||
           chain_newly_in_atari(board, BLACK) != NO_POINT ||
           chain_newly_in_atari(board, WHITE) != NO_POINT;
}
