#include "teach/reasons/evidence.h"

enum { VIEW_SYMMETRIES = 2, ALL_VIEWS = 1 + 2 * LINE_VIEWS };

static void start_view(Viewing *viewing)
{
    static const int depths[LINE_VIEWS] = {2, 4, VARIATION_LIMIT};
    const MoveLoss *loss = &viewing->evidence->loss;
    EvaluatorInput input = viewing->evidence->before;
    Variation line = viewing->seen > LINE_VIEWS ? move_loss_played_line(loss) : loss->better;
    int depth = viewing->seen == 0 ? 0 : depths[(viewing->seen - 1) % LINE_VIEWS];
    /* Another engine's line may hold a move that cannot be played, and then ends there. */
    for (int i = 0; i < min_int(line.count, depth) &&
                    (line.moves[i] == PASS || board_at(&input.board, line.moves[i]) == EMPTY);
         i++)
        evaluator_input_play(&input, line.moves[i]);
    ownership_start(&viewing->ownership, viewing->evaluator, &input, VIEW_SYMMETRIES);
}

void viewing_start(Viewing *viewing, const Evaluator *evaluator, Evidence *evidence)
{
    viewing->evidence = evidence;
    viewing->evaluator = evaluator;
    viewing->seen = 0;
    start_view(viewing);
}

void viewing_free(Viewing *viewing)
{
    ownership_free(&viewing->ownership);
}

bool viewing_step(Viewing *viewing)
{
    Evidence *evidence = viewing->evidence;
    const Board *board = &evidence->before.board;
    if (viewing->seen < ALL_VIEWS && ownership_step(&viewing->ownership)) {
        int seen = viewing->seen++;
        float *view = seen == 0            ? evidence->now
                      : seen <= LINE_VIEWS ? evidence->better[seen - 1]
                                           : evidence->played[seen - 1 - LINE_VIEWS];
        FOR_EACH_POINT (point, board->size)
            view[point] = viewing->ownership.of_points[point] * (float)color_sign(board->to_move);
        if (viewing->seen < ALL_VIEWS)
            start_view(viewing);
    }
    return viewing->seen == ALL_VIEWS;
}
