#include "teach/reasons/outlook.h"

enum { EARLY_MOVES = 2, OUTLOOK_SYMMETRIES = 2 };

/* Another engine's line may hold a move that cannot be played, and then ends there. */
static void follow(EvaluatorInput *input, const Variation *line, int limit)
{
    for (int i = 0; i < line->count && i < limit; i++) {
        if (line->moves[i] != PASS && board_at(&input->board, line->moves[i]) != EMPTY)
            return;
        evaluator_input_play(input, line->moves[i]);
    }
}

static void start_view(Outlook *outlook)
{
    const Comparison *comparison = &outlook->comparison;
    EvaluatorInput input = comparison->before;
    bool early = outlook->view == VIEW_BETTER_EARLY || outlook->view == VIEW_PLAYED_EARLY;
    int moves = early ? EARLY_MOVES : VARIATION_LIMIT;
    if (outlook->view >= VIEW_PLAYED_EARLY) {
        evaluator_input_play(&input, comparison->played);
        follow(&input, &comparison->refutation, moves - 1);
    } else if (outlook->view != VIEW_NOW) {
        follow(&input, &comparison->better, moves);
    }
    ownership_start(&outlook->job, outlook->evaluator, &input, OUTLOOK_SYMMETRIES);
}

void outlook_start(Outlook *outlook, const Evaluator *evaluator, const Comparison *comparison)
{
    outlook->comparison = *comparison;
    outlook->evaluator = evaluator;
    outlook->view = VIEW_NOW;
    start_view(outlook);
}

void outlook_free(Outlook *outlook)
{
    ownership_free(&outlook->job);
}

bool outlook_step(Outlook *outlook)
{
    const Board *board = &outlook->comparison.before.board;
    if (outlook->view < OUTLOOK_VIEWS && ownership_step(&outlook->job)) {
        FOR_EACH_POINT (point, board->size)
            outlook->ownership[outlook->view][point] =
                outlook->job.of_points[point] * (float)color_sign(board->to_move);
        if (++outlook->view < OUTLOOK_VIEWS)
            start_view(outlook);
    }
    return outlook->view == OUTLOOK_VIEWS;
}
