#include "engine/final_status.h"

/* Ownership, for the stones' own colour, below which a chain is dead. */
#define DEAD_BELOW (-0.1F)
/* Ownership from which a point is settled. */
#define SETTLED_FROM 0.6F

static float chain_ownership(const float *ownership, const Board *board, Point head)
{
    float sum = 0;
    FOR_EACH_STONE (stone, board, head)
        sum += ownership[stone];
    return sum * (float)color_sign(board_at(board, head)) / (float)board_chain_size(board, head);
}

void final_status_mark(FinalStatus *status, const Board *board, Point head, bool dead)
{
    FOR_EACH_STONE (stone, board, head)
        status->dead.has[stone] = dead;
}

void final_status_update(FinalStatus *status, const PlayoutOwnership *playouts_ownership,
                         const PointSet *certain)
{
    status->unsettled = (PointSet){0};
    status->unsettled_count = status->unfilled = 0;
    const Board *board = &playouts_ownership->board;
    Score score;
    score_count(&score, board, SCORING_AREA, 0, &status->dead);
    FOR_EACH_POINT (point, board->size) {
        Color owner = (Color)score.owner[point];
        if (certain->has[point])
            continue;
        if (owner != EMPTY) {
            status->unsettled.has[point] =
                status->ownership[point] * (float)color_sign(owner) < SETTLED_FROM;
        } else if (2 * playouts_ownership->held[point][EMPTY] < playouts_ownership->playouts) {
            status->unsettled.has[point] = true;
            status->unfilled++;
        }
        status->unsettled_count += status->unsettled.has[point];
    }
}

void final_status_from_ownership(FinalStatus *status, const PlayoutOwnership *playouts_ownership,
                                 const float *opinion)
{
    const Board *board = &playouts_ownership->board;
    float votes[POINT_LIMIT] = {0};
    *status = (FinalStatus){0};
    FOR_EACH_POINT (point, board->size) {
        status->ownership[point] = playout_ownership_at(playouts_ownership, point);
        votes[point] = status->ownership[point] + (opinion ? opinion[point] : 0);
    }
    FOR_EACH_POINT (head, board->size)
        if (board->head[head] == head)
            final_status_mark(status, board, head,
                              chain_ownership(votes, board, head) < DEAD_BELOW);
    final_status_update(status, playouts_ownership, &(PointSet){0});
}

bool final_status_is_settled(const FinalStatus *status, int size, int slack)
{
    return status->unfilled <= slack && status->unsettled_count <= size + slack * size / 2;
}

double final_status_margin(const FinalStatus *status, const Board *board, const Score *score,
                           Color color, Color taker)
{
    double margin = score_margin(score);
    FOR_EACH_POINT (point, board->size)
        if (status->unsettled.has[point])
            margin += color_sign(taker) - color_sign((Color)score->owner[point]);
    return margin * color_sign(color);
}
