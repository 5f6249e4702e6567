#include "engine/final_status.h"

/* Ownership, for the stones' own colour, below which a chain is dead. */
#define DEAD_BELOW (-0.1F)
/* Ownership from which a point is settled. */
#define SETTLED_FROM 0.6F

static float chain_ownership(const Verdict *verdict, const Board *board, Point head)
{
    float sum = 0;
    FOR_EACH_STONE (stone, board, head)
        sum += verdict->ownership[stone];
    return sum * (float)color_sign(board_at(board, head)) / (float)board_chain_size(board, head);
}

void verdict_mark(Verdict *verdict, const Board *board, Point head, bool dead)
{
    FOR_EACH_STONE (stone, board, head)
        verdict->dead.has[stone] = dead;
}

static void find_dead(Verdict *verdict, const Board *board)
{
    FOR_EACH_POINT (point, board->size)
        if (board->head[point] == point)
            verdict_mark(verdict, board, point,
                         chain_ownership(verdict, board, point) < DEAD_BELOW);
}

void verdict_review(Verdict *verdict, const Survey *survey, const PointSet *certain)
{
    verdict->unsettled = (PointSet){0};
    verdict->unsettled_count = verdict->unfilled = 0;
    const Board *board = &survey->board;
    Score score;
    score_count(&score, board, SCORING_AREA, 0, &verdict->dead);
    FOR_EACH_POINT (point, board->size) {
        Color owner = (Color)score.owner[point];
        if (certain->has[point])
            continue;
        if (owner != EMPTY) {
            verdict->unsettled.has[point] =
                verdict->ownership[point] * (float)color_sign(owner) < SETTLED_FROM;
        } else if (2 * survey->held[point][EMPTY] < survey->playouts) {
            verdict->unsettled.has[point] = true;
            verdict->unfilled++;
        }
        verdict->unsettled_count += verdict->unsettled.has[point];
    }
}

void verdict_reach(Verdict *verdict, const Survey *survey)
{
    const Board *board = &survey->board;
    *verdict = (Verdict){.hash = board->hash};
    FOR_EACH_POINT (point, board->size)
        verdict->ownership[point] = survey_ownership(survey, point);
    find_dead(verdict, board);
    verdict_review(verdict, survey, &(PointSet){0});
}

bool verdict_is_final(const Verdict *verdict, int size, int slack)
{
    return verdict->unfilled <= slack && verdict->unsettled_count <= size + slack * size / 2;
}

double verdict_margin(const Verdict *verdict, const Board *board, const Score *score, Color color,
                      Color taker)
{
    double margin = score_margin(score);
    FOR_EACH_POINT (point, board->size)
        if (verdict->unsettled.has[point])
            margin += color_sign(taker) - color_sign((Color)score->owner[point]);
    return margin * color_sign(color);
}
