/* Faults of the move that was played. Ladders are read to the end. Any other fault says that the
 * move does next to nothing, so it must gain little where it stands, and a trial must confirm what
 * is said of stones. */
#include "teach/reasons/case.h"

#include "engine/tactics/ladder.h"

#include <string.h>

#define LIKELY 0.1F
#define SURE 0.6F
#define CERTAIN 0.8F
/* A move does next to nothing if it gains less than these points, or this share of its loss. */
#define LITTLE 1.0F
#define LITTLE_SHARE 0.25F

enum {
    SHORTEST_LADDER = 3 /* stones added */,
    LONG_LADDER = 6,
    GAIN_LINES = 3,
    SMALLEST_GROUP = 3
};

static Fault about(const Case *c, Fault fault, const Board *board, const PointSet *stones,
                   Color color)
{
    Reason *reason = c->reason;
    reason->faulted = stones_among(board, color, stones);
    FOR_EACH_POINT (point, board->size)
        reason->marked.has[point] |= stones->has[point];
    bool wasted_on_dead = fault == FAULT_ADDS_TO_DEAD || fault == FAULT_RUNS_IN_LADDER;
    if (wasted_on_dead && (reason->claim == CLAIM_NONE || claim_is_of_area(reason->claim)))
        reason->stakes = *stones;
    return fault;
}

static PointSet chain_at(const Board *board, Point first)
{
    PointSet chain = {0};
    FOR_EACH_STONE (stone, board, first)
        chain.has[stone] = true;
    return chain;
}

/* The nearest stone without which the ladder would work. */
static Point find_breaker(const Case *c, Point prey)
{
    Point breaker = NO_POINT;
    FOR_EACH_POINT (point, c->before->size) {
        if (board_at(c->before, point) != c->foe ||
            (breaker != NO_POINT && point_distance(point, prey) >= point_distance(breaker, prey)))
            continue;
        PointSet chain = chain_at(c->before, point);
        if (case_is_near(c, &chain, prey, LOCAL_LINES))
            continue;
        uint8_t colors[POINT_LIMIT];
        Board without = *c->before;
        memcpy(colors, without.color, sizeof colors);
        FOR_EACH_STONE (stone, c->before, point)
            colors[stone] = EMPTY;
        board_arrange(&without, colors);
        without.to_move = c->color;
        if (board_liberties(&without, prey) == 2 &&
            ladder_atari_works(&without, prey, c->reason->played))
            breaker = point;
    }
    return breaker;
}

/* A short ladder may be part of a fight that the runner wins, so the network must agree. A long one
 * it can misread. */
static bool is_lost_ladder(const Case *c, Point head)
{
    return ladder_is_caught(c->before, head) &&
           ladder_length(c->before, head) >=
               (c->played[head] <= -LIKELY ? SHORTEST_LADDER : LONG_LADDER);
}

static Fault find_ladder(const Case *c)
{
    Point played = c->reason->played;
    Neighbours chains = board_neighbours(c->before, played);
    for (int i = 0; i < chains.count; i++) {
        Point head = chains.heads[i];
        int liberties = board_liberties(c->before, head);
        if (board_at(c->before, head) == c->color) {
            if (liberties == 1 && board_liberties(&c->after, head) == 2 &&
                is_lost_ladder(c, head)) {
                PointSet chain = chain_at(&c->after, head);
                return about(c, FAULT_RUNS_IN_LADDER, &c->after, &chain, c->color);
            }
        } else if (liberties == 2 && board_liberties(&c->after, head) == 1 &&
                   board_last_liberty(&c->after, head) == c->evidence->loss.refutation.moves[0] &&
                   !ladder_atari_works(c->before, head, played) &&
                   ladder_length(&c->after, head) >= SHORTEST_LADDER) {
            Point breaker = find_breaker(c, head);
            if (breaker == NO_POINT)
                continue;
            PointSet chain = chain_at(c->before, breaker);
            return about(c, FAULT_BROKEN_LADDER, c->before, &chain, c->foe);
        }
    }
    return FAULT_NONE;
}

/* The chains of a colour beside the move, if they all have one owner whatever is played: +1 for the
 * mover, or -1. Returns how many stones they have. */
static int find_settled_neighbours(const Case *c, Color color, float owner, PointSet *stones)
{
    Neighbours chains = board_neighbours(c->before, c->reason->played);
    int count = 0;
    *stones = (PointSet){0};
    for (int i = 0; i < chains.count; i++) {
        Point head = chains.heads[i];
        if (board_at(c->before, head) != color)
            continue;
        if (owner * case_chain_mean(c, c->before, c->evidence->now, head) < CERTAIN ||
            owner * case_chain_mean(c, c->before, c->better, head) < SURE ||
            owner * case_chain_mean(c, c->before, c->played, head) < SURE)
            return 0;
        FOR_EACH_STONE (stone, c->before, head)
            stones->has[stone] = true;
        count += board_chain_size(c->before, head);
    }
    return count;
}

static bool trial_confirms(Case *c, Point move, const PointSet *stones, float owner)
{
    const Trial *trial = case_try(c, move, stones);
    return trial && owner * trial->owned >= CERTAIN;
}

static Fault find_lost_cause(Case *c)
{
    Point played = c->reason->played;
    PointSet stones;
    if (find_settled_neighbours(c, c->color, -1, &stones) > 0)
        return trial_confirms(c, NO_POINT, &stones, -1)
                   ? about(c, FAULT_ADDS_TO_DEAD, c->before, &stones, c->color)
                   : FAULT_NONE;
    stones.has[played] = true;
    if (board_chain_size(&c->after, played) == 1 && board_liberties(&c->after, played) == 1 &&
        c->after.last_captured == 0)
        return FAULT_ONE_LIBERTY;
    return board_count_beside(c->before, played, c->color) == 0 && c->played[played] <= -CERTAIN &&
                   trial_confirms(c, played, &stones, -1)
               ? FAULT_CANNOT_LIVE
               : FAULT_NONE;
}

static bool is_inside_own(const Case *c, Point move)
{
    for (int i = 0; i < 8; i++)
        if (board_at(c->before, move + AROUND[i]) != BORDER &&
            fminf(c->evidence->now[move + AROUND[i]], c->better[move + AROUND[i]]) < SURE)
            return false;
    return fminf(c->evidence->now[move], c->better[move]) >= CERTAIN && c->played[move] >= SURE;
}

static Fault find_needless_move(Case *c)
{
    PointSet stones;
    if (find_settled_neighbours(c, c->foe, 1, &stones) > 0)
        return trial_confirms(c, PASS, &stones, 1)
                   ? about(c, FAULT_ATTACKS_DEAD, c->before, &stones, c->foe)
                   : FAULT_NONE;
    if (is_inside_own(c, c->reason->played))
        return FAULT_INSIDE_OWN;
    return find_settled_neighbours(c, c->color, 1, &stones) >= SMALLEST_GROUP &&
                   c->after.last_captured == 0 && trial_confirms(c, PASS, &stones, 1)
               ? about(c, FAULT_DEFENDS_SAFE, c->before, &stones, c->color)
               : FAULT_NONE;
}

static bool is_too_low(const Board *board, Point move)
{
    if (point_edge_distance(move, board->size) > (board->size >= 9) ||
        4 * board->empty_count < 3 * board->size * board->size)
        return false;
    FOR_EACH_POINT (point, board->size)
        if (is_stone(board_at(board, point)) && point_is_within(point, move, 1))
            return false;
    return true;
}

/* In the better line that place is left as it was, so this is what the move is worth there. */
static float local_gain(const Case *c)
{
    float gain = 0;
    FOR_EACH_POINT (point, c->before->size)
        if (point_is_within(point, c->reason->played, GAIN_LINES))
            gain += fmaxf(0, c->evidence->played[VIEW_EARLY][point] -
                                 c->evidence->better[VIEW_EARLY][point]);
    return gain;
}

/* It is away from the fight, and makes no threat that a player would see at once. */
static bool is_quiet(const Case *c)
{
    TacticKind kind = case_tactic(c, c->before, c->reason->played).kind;
    return (kind == TACTIC_NONE || kind > TACTIC_CONNECTS) &&
           !case_is_near(c, &c->reason->stakes, c->reason->played, 1);
}

static Fault find_waste(Case *c)
{
    Reason *reason = c->reason;
    bool apart = !point_is_within(reason->played, reason->better, LOCAL_LINES);
    float gain = local_gain(c);
    if (reason->better != PASS && is_too_low(c->before, reason->played) &&
        point_edge_distance(reason->better, c->before->size) > 1 && gain < c->loss &&
        (reason->claim == CLAIM_NONE || reason->claim == CLAIM_BIGGER_AREA))
        return FAULT_TOO_LOW;
    if (gain > LITTLE + LITTLE_SHARE * c->loss || (!apart && reason->claim != CLAIM_NONE))
        return FAULT_NONE;
    Fault fault = c->played[reason->played] <= -SURE ? find_lost_cause(c) : find_needless_move(c);
    return fault == FAULT_NONE && apart && gain < LITTLE && is_quiet(c) &&
                   reason->claim != CLAIM_NONE && reason->bears
               ? FAULT_SMALL
               : fault;
}

void find_fault(Case *c)
{
    Reason *reason = c->reason;
    /* What the claim says of the move itself is fault enough. */
    if (reason->played == PASS || board_at(&c->after, reason->played) != c->color ||
        reason->claim == CLAIM_SELF_ATARI)
        return;
    reason->fault = find_ladder(c);
    if (reason->fault == FAULT_NONE)
        reason->fault = find_waste(c);
}
