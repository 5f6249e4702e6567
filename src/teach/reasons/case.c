#include "teach/reasons/case.h"

#include "rules/region.h"

#include <string.h>

/* A point belongs to a region from this share of the largest swing, or from this swing. */
#define REGION_SHARE 0.2F
#define REGION_SWING 0.18F

static void find_region(Case *c)
{
    int size = c->before->size;
    float largest = 0;
    FOR_EACH_POINT (point, size)
        largest = fmaxf(largest, c->swing[point]);
    uint8_t gains[POINT_LIMIT] = {0};
    FOR_EACH_POINT (point, size)
        gains[point] = c->swing[point] > fminf(REGION_SWING, REGION_SHARE * largest);
    PointSet seen = {0};
    PackedPoint points[AREA_MAX];
    FOR_EACH_POINT (start, size) {
        int count = gains[start] && !seen.has[start]
                        ? region_flood(gains, 1U << 1, start, &seen, points)
                        : 0;
        float worth = 0;
        for (int i = 0; i < count; i++)
            worth += c->swing[points[i]];
        if (worth <= c->worth)
            continue;
        c->worth = worth;
        c->region = (PointSet){0};
        for (int i = 0; i < count; i++)
            c->region.has[points[i]] = true;
    }
}

void case_open(Case *c, Evidence *evidence, Reason *reason, Solver *solver)
{
    const Board *board = &evidence->before.board;
    *c = (Case){.evidence = evidence,
                .reason = reason,
                .solver = solver,
                .before = board,
                .after = *board,
                .color = board->to_move,
                .foe = opponent(board->to_move),
                .loss = evidence->in_points ? evidence->loss.points : 0};
    board_play(&c->after, c->color, evidence->loss.played);
    FOR_EACH_POINT (point, board->size) {
        for (LineView view = VIEW_EARLY; view < LINE_VIEWS; view++) {
            c->better[point] += evidence->better[view][point] / LINE_VIEWS;
            c->played[point] += evidence->played[view][point] / LINE_VIEWS;
        }
        c->swing[point] = c->better[point] - c->played[point];
        c->loss += evidence->in_points ? 0 : c->swing[point];
    }
    c->loss = fmaxf(c->loss, 1);
    find_region(c);
}

const Trial *case_try(Case *c, Point move, const PointSet *stones)
{
    Evidence *evidence = c->evidence;
    if (c->pending)
        return NULL;
    for (const Trial *made = evidence->trials; made < evidence->trials + evidence->trial_count;
         made++)
        if (made->move == move && memcmp(&made->stones, stones, sizeof *stones) == 0)
            return made;
    c->pending = evidence->trial_count < MOST_TRIALS;
    if (c->pending)
        evidence->trials[evidence->trial_count++] = (Trial){.move = move, .stones = *stones};
    return NULL;
}

bool case_is_near(const Case *c, const PointSet *set, Point move, int lines)
{
    FOR_EACH_POINT (point, c->before->size)
        if (set->has[point] && point_is_within(move, point, lines))
            return true;
    return false;
}

float case_chain_mean(const Case *c, const Board *board, const float *values, Point stone)
{
    float sum = 0;
    int count = 0;
    FOR_EACH_STONE (member, board, stone) {
        sum += member == c->reason->played ? 0 : values[member];
        count += member != c->reason->played;
    }
    return count > 0 ? sum / (float)count : 0;
}

Tactic case_tactic(const Case *c, const Board *board, Point move)
{
    return move > PASS && board_is_legal(board, board->to_move, move)
               ? tactic_find(c->solver, board, move)
               : (Tactic){0};
}
