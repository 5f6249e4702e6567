#include "engine/mcts/playout_ownership.h"

#include "engine/mcts/playout.h"

void playout_ownership_start(PlayoutOwnership *job, const PlayoutPolicy *policy, const Board *board,
                             OwnershipKind kind)
{
    *job =
        (PlayoutOwnership){.policy = policy, .kind = kind, .board = *board, .rng = {board->hash}};
    if (kind == OWNERSHIP_FINISHED)
        board_arrange(&job->board, board->color);
}

void playout_ownership_step(PlayoutOwnership *job)
{
    Board board = job->board;
    Playout playout;
    if (job->kind == OWNERSHIP_FINISHED)
        board.to_move = job->playouts % 2 ? WHITE : BLACK;
    playout_run(job->policy, &board, &job->rng, &playout);
    int margin = 0;
    FOR_EACH_POINT (point, board.size) {
        Color owner = playout_owner(&board, point);
        job->held[point][owner]++;
        margin += color_sign(owner);
    }
    job->margin_sum += margin;
    job->margin_squares += margin * margin;
    job->playouts++;
}

static double mean(const PlayoutOwnership *job, double sum)
{
    return job->playouts ? sum / job->playouts : 0;
}

float playout_ownership_at(const PlayoutOwnership *job, Point point)
{
    return (float)mean(job, job->held[point][BLACK] - job->held[point][WHITE]);
}

float playout_ownership_margin(const PlayoutOwnership *job)
{
    return (float)mean(job, job->margin_sum);
}

float playout_ownership_spread(const PlayoutOwnership *job)
{
    double margin = playout_ownership_margin(job);
    return (float)sqrt(fmax(0, mean(job, job->margin_squares) - margin * margin));
}
