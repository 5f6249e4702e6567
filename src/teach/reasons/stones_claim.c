/* Claims on stones. The ownership along the two lines proposes the stones, and then two trials say
 * what becomes of them: one after the move that was played, and one after the better move. */
#include "teach/reasons/case.h"

/* Swings of a chain's ownership, out of 2. One is at stake from a share of the largest. */
#define LEAST_SWING 0.18F
#define AT_STAKE_SHARE 0.4F
#define DECIDED 1.1F
/* The ownership from which a trial settles the fate of stones. The lines must lean that way too. */
#define SETTLED 0.7F
#define LEANING 0.45F
/* Beyond this in both trials, stones are not in question, whatever the lines suggest. */
#define BEYOND_DOUBT 0.85F
/* The trials must differ by this share of what the lines do, or the fight be open in both. */
#define TRIALS_AGREE 0.3F
/* The stones themselves must make up this share of the loss; the rest is the ground around them. */
#define DECIDED_SHARE 0.28F
#define ENDANGERED_SHARE 0.09F
/* A cutting stone whose point is so much the other side's is a sacrifice, and cuts nothing. */
#define GIVEN_UP 0.2F

enum { FEW_LIBERTIES_LEFT = 3, FEWEST_TO_KILL = 3, LOPSIDED = 3 };

typedef struct {
    PointSet stones; /* as they stand once the move is played */
    Stones own, enemy;
    float swing; /* of the stones alone, in points */
} Stake;

static Stake stake_of(const Case *c, const PointSet *stones)
{
    Stake stake = {*stones, stones_among(&c->after, c->color, stones),
                   stones_among(&c->after, c->foe, stones), 0};
    FOR_EACH_POINT (point, c->after.size)
        stake.swing += stones->has[point] ? c->swing[point] : 0;
    return stake;
}

/* The chains that reach into the region, and swing by so much. */
static PointSet choose_chains(const Case *c, float least_swing)
{
    const Board *board = &c->after;
    PointSet chosen = {0};
    FOR_EACH_POINT (point, board->size)
        if (c->region.has[point] && !chosen.has[point] && is_stone(board_at(board, point)) &&
            case_chain_mean(c, board, c->swing, point) >= least_swing)
            FOR_EACH_STONE (stone, board, point)
                chosen.has[stone] = true;
    return chosen;
}

/* Words can point to only one group of a colour. This is the one that swings most, of those that
 * either move bears on. */
static Stake choose_group(const Case *c, const PointSet *chains, Color color)
{
    Stake best = {0};
    PointSet seen = {0};
    FOR_EACH_POINT (point, c->after.size) {
        if (!chains->has[point] || seen.has[point] || board_at(&c->after, point) != color)
            continue;
        PointSet group = {0};
        group_find_among(&c->after, point, chains, &group);
        FOR_EACH_POINT (member, c->after.size)
            seen.has[member] |= group.has[member];
        Stake stake = stake_of(c, &group);
        if (stake.swing > best.swing && (case_is_near(c, &group, c->reason->better, LOCAL_LINES) ||
                                         case_is_near(c, &group, c->reason->played, 1)))
            best = stake;
    }
    return best;
}

/* Of the chains in the region. A stone or two may change hands in any exchange, so they count less.
 */
static float largest_swing(const Case *c)
{
    float largest = 0;
    FOR_EACH_POINT (stone, c->after.size)
        if (c->region.has[stone] && is_stone(board_at(&c->after, stone)))
            largest =
                fmaxf(largest, case_chain_mean(c, &c->after, c->swing, stone) *
                                   (float)min_int(board_chain_size(&c->after, stone), LOPSIDED) /
                                   LOPSIDED);
    return largest;
}

static bool are_rivals(const Case *c, const Stake *own, const Stake *enemy)
{
    bool touch = false;
    FOR_EACH_POINT (point, c->after.size)
        touch |= own->stones.has[point] && case_is_near(c, &enemy->stones, point, 1);
    return touch && min_int(own->own.count, enemy->enemy.count) >= 2 &&
           LOPSIDED * fminf(own->swing, enemy->swing) > fmaxf(own->swing, enemy->swing);
}

/* Stones of both sides are at stake only in a fight between two groups of some size. */
static Stake choose_stake(const Case *c, float least_swing)
{
    PointSet chains = choose_chains(c, least_swing);
    Stake own = choose_group(c, &chains, c->color);
    Stake enemy = choose_group(c, &chains, c->foe);
    if (!are_rivals(c, &own, &enemy))
        return own.swing >= enemy.swing ? own : enemy;
    FOR_EACH_POINT (point, c->after.size)
        own.stones.has[point] |= enemy.stones.has[point];
    return stake_of(c, &own.stones);
}

/* Whether every chain of the stake is likely to be owned that way: +1 by the mover, or -1. */
static bool all_lean(const Case *c, const Stake *stake, const float *ownership, float sign)
{
    FOR_EACH_POINT (head, c->after.size)
        if (stake->stones.has[head] && c->after.head[head] == head &&
            sign * case_chain_mean(c, &c->after, ownership, head) < LEANING)
            return false;
    return true;
}

static bool cuts_stake(Tactic tactic, const Stake *stake)
{
    return (tactic.kind == TACTIC_CUTS || tactic.kind == TACTIC_PUSHES_BETWEEN) &&
           stake->stones.has[tactic.chain] != stake->stones.has[tactic.other];
}

static bool makes_second_eye(const Case *c, Point stone)
{
    Board better = *c->before;
    board_play(&better, c->color, c->reason->better);
    return board_at(c->before, stone) == c->color && board_at(&better, stone) == c->color &&
           group_count_eyes(&c->after, stone, NULL) == 1 &&
           group_count_eyes(&better, stone, NULL) == 2;
}

static Claim how_lost(const Case *c, const Stake *stake)
{
    const Reason *reason = c->reason;
    Point stone = stake->own.stone;
    bool one_chain = !stake->own.scattered;
    if (stake->enemy.count > 0)
        return CLAIM_LOSES_FIGHT;
    if (reason->reply == NO_POINT)
        return CLAIM_DOOMED;
    if (one_chain && board_liberties(&c->after, stone) == 1 &&
        board_last_liberty(&c->after, stone) == reason->reply)
        return reason->played > PASS && stake->stones.has[reason->played] ? CLAIM_SELF_ATARI
                                                                          : CLAIM_LEFT_IN_ATARI;
    if (one_chain && reason->answer.kind == TACTIC_LADDER &&
        stake->stones.has[reason->answer.chain])
        return CLAIM_LADDERED;
    if (one_chain && reason->tactic.kind != TACTIC_CAPTURES && makes_second_eye(c, stone))
        return CLAIM_ONE_EYE;
    if (cuts_stake(shape_find(&c->after, reason->reply), stake))
        return CLAIM_CUT_OFF;
    return stake->own.count < FEWEST_TO_KILL ||
                   (one_chain && board_liberties(&c->after, stone) <= FEW_LIBERTIES_LEFT)
               ? CLAIM_CAPTURED
               : CLAIM_KILLED;
}

static Claim how_taken(const Case *c, const Stake *stake)
{
    Point stone = stake->enemy.stone;
    bool short_of_liberties = !stake->enemy.scattered &&
                              board_liberties(c->before, stone) <= FEW_LIBERTIES_LEFT &&
                              group_count_eyes(c->before, stone, NULL) == 0;
    return stake->enemy.count < FEWEST_TO_KILL || short_of_liberties ? CLAIM_MISSES_CAPTURE
                                                                     : CLAIM_MISSES_KILL;
}

/* The opponent's move against the stake: that of the whole board's search if it is there, and
 * otherwise the trial's, whose line is then the one to show. */
static void find_reply(Case *c, const Stake *stake, const Trial *played)
{
    Reason *reason = c->reason;
    Point searched = c->evidence->loss.refutation.moves[0];
    Point tried = played->line.moves[0];
    bool is_expected = searched == tried || point_is_within(searched, reason->better, 1);
    if (case_is_near(c, &stake->stones, searched, is_expected ? LOCAL_LINES : 1)) {
        reason->reply = searched;
    } else if (case_is_near(c, &stake->stones, tried, LOCAL_LINES)) {
        reason->reply = tried;
        c->reply_line = played->line;
    }
    reason->answer = case_tactic(c, &c->after, reason->reply);
}

static Claim judge(Case *c, const Stake *stake, const Trial *played, const Trial *better)
{
    Reason *reason = c->reason;
    bool lost = played->owned <= -SETTLED && all_lean(c, stake, c->played, -1);
    bool kept = better->owned >= SETTLED && all_lean(c, stake, c->better, 1);
    if (stake->own.count == 0) {
        reason->sure = lost;
        if (!reason->bears)
            return CLAIM_NONE;
        return kept && stake->swing >= DECIDED_SHARE * c->loss ? how_taken(c, stake)
               : cuts_stake(shape_find(c->before, reason->better), stake) &&
                       c->better[reason->better] > -GIVEN_UP
                   ? CLAIM_MISSES_CUT
                   : CLAIM_MISSES_ATTACK;
    }
    reason->sure = kept;
    /* A few stones that are lost do not explain much more than themselves. */
    if (lost && stake->swing >= DECIDED_SHARE * c->loss)
        return how_lost(c, stake);
    if (!reason->bears || stake->enemy.count > 0)
        return reason->bears ? CLAIM_FIGHT : CLAIM_NONE;
    return cuts_stake(shape_find(&c->after, reason->reply), stake) &&
                   c->played[reason->reply] < GIVEN_UP
               ? CLAIM_ALLOWS_CUT
               : CLAIM_LEAVES_WEAK;
}

static Claim try_stake(Case *c, const Stake *stake)
{
    Reason *reason = c->reason;
    PointSet tried = stake->stones;
    tried.has[reason->played] = false;
    reason->bears = case_is_near(c, &tried, reason->better, LOCAL_LINES);
    if (!reason->bears && !case_is_near(c, &tried, reason->played, 1))
        return CLAIM_NONE;
    const Trial *played = case_try(c, reason->played, &tried);
    const Trial *better = case_try(c, reason->better, &tried);
    if (!played || !better || played->owned > BEYOND_DOUBT || better->owned < -BEYOND_DOUBT)
        return CLAIM_NONE;
    float swing = stake->swing / (float)(stake->own.count + stake->enemy.count);
    float gain = better->owned - played->owned;
    bool is_open = fabsf(played->owned) < SETTLED && fabsf(better->owned) < SETTLED;
    if (gain < (is_open ? -LEAST_SWING : TRIALS_AGREE * swing))
        return CLAIM_NONE;
    find_reply(c, stake, played);
    return judge(c, stake, played, better);
}

/* Several chains are found most easily from the stone that is nearest to the action. */
static Stones as_named(const Case *c, const Stake *stake, Stones stones)
{
    Point focus = c->reason->bears ? c->reason->better : c->reason->played;
    if (!stones.scattered)
        return stones;
    FOR_EACH_POINT (point, c->after.size)
        if (stake->stones.has[point] && point != c->reason->played &&
            board_at(&c->after, point) == board_at(&c->after, stones.stone) &&
            point_distance(point, focus) < point_distance(stones.stone, focus))
            stones.stone = point;
    return stones;
}

void find_stones_claim(Case *c)
{
    Reason *reason = c->reason;
    Stake stake = choose_stake(c, DECIDED);
    if (stake.swing < DECIDED_SHARE * c->loss)
        stake = choose_stake(c, fmaxf(LEAST_SWING, AT_STAKE_SHARE * largest_swing(c)));
    if (stake.swing < ENDANGERED_SHARE * c->loss || c->worth < MOST_OF_THE_LOSS * c->loss)
        return;
    Reason untouched = *reason;
    Claim claim = try_stake(c, &stake);
    if (claim == CLAIM_NONE) {
        *reason = untouched;
        c->reply_line.count = 0;
    } else {
        reason->claim = claim;
        reason->own = as_named(c, &stake, stake.own);
        reason->enemy = as_named(c, &stake, stake.enemy);
        reason->worth = fminf(c->worth, c->loss);
        reason->marked = stake.stones;
    }
    reason->stakes = stake.stones;
}
