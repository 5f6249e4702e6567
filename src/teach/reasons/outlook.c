#include "teach/reasons/outlook.h"

enum { EARLY_MOVES = 2, OUTLOOK_SYMMETRIES = 2 };

/* Another engine's line may hold a move that cannot be played, and then ends there. */
static void follow(Board *board, const Variation *line, int limit)
{
    for (int i = 0; i < line->count && i < limit; i++) {
        if (line->moves[i] != PASS && board_at(board, line->moves[i]) != EMPTY)
            return;
        board_play(board, board->to_move, line->moves[i]);
    }
}

static void start_view(Outlook *outlook)
{
    const Comparison *comparison = &outlook->comparison;
    Board board = comparison->board;
    bool early = outlook->view == VIEW_BETTER_EARLY || outlook->view == VIEW_PLAYED_EARLY;
    int moves = early ? EARLY_MOVES : VARIATION_LIMIT;
    if (outlook->view >= VIEW_PLAYED_EARLY) {
        board_play(&board, board.to_move, comparison->played);
        follow(&board, &comparison->refutation, moves - 1);
    } else if (outlook->view != VIEW_NOW) {
        follow(&board, &comparison->better, moves);
    }
    net_ownership_start(&outlook->job, outlook->network, &board, comparison->komi,
                        OUTLOOK_SYMMETRIES);
}

void outlook_start(Outlook *outlook, const Network *network, const Comparison *comparison)
{
    outlook->comparison = *comparison;
    outlook->network = network;
    outlook->view = VIEW_NOW;
    start_view(outlook);
}

bool outlook_step(Outlook *outlook)
{
    const Board *board = &outlook->comparison.board;
    if (outlook->view < OUTLOOK_VIEWS && net_ownership_step(&outlook->job)) {
        FOR_EACH_POINT (point, board->size)
            outlook->ownership[outlook->view][point] =
                outlook->job.of_points[point] * (float)color_sign(board->to_move);
        if (++outlook->view < OUTLOOK_VIEWS)
            start_view(outlook);
    }
    return outlook->view == OUTLOOK_VIEWS;
}
