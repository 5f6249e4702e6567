#include "teach/reasons/line_ownership.h"

enum { EARLY_MOVES = 2, VIEW_SYMMETRIES = 2 };

/* Another engine's line may hold a move that cannot be played, and then ends there. */
static void follow(EvaluatorInput *input, const Variation *line, int limit)
{
    for (int i = 0; i < line->count && i < limit; i++) {
        if (line->moves[i] != PASS && board_at(&input->board, line->moves[i]) != EMPTY)
            return;
        evaluator_input_play(input, line->moves[i]);
    }
}

static void start_view(LineOwnership *lines)
{
    const Comparison *comparison = &lines->comparison;
    EvaluatorInput input = comparison->before;
    bool early = lines->view == VIEW_BETTER_EARLY || lines->view == VIEW_PLAYED_EARLY;
    int moves = early ? EARLY_MOVES : VARIATION_LIMIT;
    if (lines->view >= VIEW_PLAYED_EARLY) {
        evaluator_input_play(&input, comparison->played);
        follow(&input, &comparison->refutation, moves - 1);
    } else if (lines->view != VIEW_NOW) {
        follow(&input, &comparison->better, moves);
    }
    ownership_start(&lines->job, lines->evaluator, &input, VIEW_SYMMETRIES);
}

void line_ownership_start(LineOwnership *lines, const Evaluator *evaluator,
                          const Comparison *comparison)
{
    lines->comparison = *comparison;
    lines->evaluator = evaluator;
    lines->view = VIEW_NOW;
    start_view(lines);
}

void line_ownership_free(LineOwnership *lines)
{
    ownership_free(&lines->job);
}

bool line_ownership_step(LineOwnership *lines)
{
    const Board *board = &lines->comparison.before.board;
    if (lines->view < LINE_VIEWS && ownership_step(&lines->job)) {
        FOR_EACH_POINT (point, board->size)
            lines->ownership[lines->view][point] =
                lines->job.of_points[point] * (float)color_sign(board->to_move);
        if (++lines->view < LINE_VIEWS)
            start_view(lines);
    }
    return lines->view == LINE_VIEWS;
}
