#include "teach/reasons/diagnosis.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "engine/tactics/ladder.h"
#include "engine/tactics/tactics.h"
#include "teach/reasons/area_at_stake.h"

#include <assert.h>
#include <string.h>

/* Ownership from which something is said to happen. */
#define LIKELY 0.1F
#define SURE 0.45F
#define CERTAIN 0.75F
/* The swing from which stones are said to be in danger. */
#define ENDANGERED 0.45F
/* Stones are not the reason if each would have to stand for more points of the area than this. */
#define MOST_POINTS_A_STONE 14.0F

enum {
    LOCAL_LINES = 2,     /* from the area, for a move that is about it */
    ELSEWHERE_LINES = 2, /* beyond this, two moves are about different things */
    SHORTEST_LADDER = 3, /* stones added */
    LONG_LADDER = 6,
};

typedef struct {
    Reason *reason;
    Solver *solver;
    const Board *before;
    Board after, better; /* once either move is played */
    Color color, foe;
    AreaAtStake area;
} Case;

typedef bool PointTest(const AreaAtStake *area, Point point);

static bool changes_hands_for_certain(const AreaAtStake *area, Point point)
{
    return area->points.has[point] && area->better_low[point] >= LIKELY &&
           area->played_high[point] <= -SURE;
}

static bool is_missed_for_certain(const AreaAtStake *area, Point point)
{
    return area->points.has[point] && area->better_low[point] >= SURE &&
           area->played_high[point] <= -LIKELY;
}

static bool is_endangered(const AreaAtStake *area, Point point)
{
    return area->points.has[point] && area->swing[point] >= ENDANGERED;
}

static bool was_ours_anyway(const AreaAtStake *area, Point point)
{
    return area->now[point] >= CERTAIN && area->better_low[point] >= SURE &&
           area->played_low[point] >= SURE;
}

static bool was_theirs_anyway(const AreaAtStake *area, Point point)
{
    return area->now[point] <= -SURE && area->better_high[point] <= -SURE &&
           area->played_high[point] <= -SURE;
}

static bool passes_as_chain(const Case *c, Point head, PointTest *test)
{
    int balance = 0;
    FOR_EACH_STONE (stone, c->before, head)
        balance += test(&c->area, stone) ? 1 : -1;
    return balance > 0;
}

/* The chains of a colour that pass a test, among those beside `move`, or all for NO_POINT. */
static Stones select_chains(const Case *c, Color color, PointTest *test, Point move,
                            PointSet *chosen)
{
    *chosen = (PointSet){0};
    FOR_EACH_POINT (head, c->before->size)
        if (c->before->head[head] == head && board_at(c->before, head) == color &&
            board_at(&c->after, head) == color &&
            (move == NO_POINT || board_touches(c->before, move, head)) &&
            passes_as_chain(c, head, test))
            FOR_EACH_STONE (stone, c->before, head)
                chosen->has[stone] = true;
    return stones_among(c->before, color, chosen);
}

static void mark_chain(Reason *reason, const Board *board, Point head)
{
    FOR_EACH_STONE (stone, board, head)
        reason->marked.has[stone] = true;
}

/* Makes the reason about one chain of the mover's, as it stands after the move. */
static ReasonKind about_own_chain(const Case *c, Point stone, ReasonKind kind)
{
    c->reason->marked = (PointSet){0};
    mark_chain(c->reason, &c->after, stone);
    c->reason->own = (Stones){.stone = stone, .count = board_chain_size(&c->after, stone)};
    return kind;
}

static bool is_local(const Case *c, Point move)
{
    return area_at_stake_is_near(&c->area, c->before->size, move, LOCAL_LINES);
}

static bool stones_account_for_area(const Case *c)
{
    int stones = c->reason->own.count + c->reason->enemy.count;
    return stones > 0 && (float)stones * MOST_POINTS_A_STONE >= c->area.worth;
}

static bool captures_marked(const Case *c, const Board *board, Color color, Point move)
{
    for (int i = 0; i < 4 && move > PASS; i++) {
        Point stone = move + AROUND[i];
        if (board_at(board, stone) == color && board_liberties(board, stone) == 1 &&
            c->reason->marked.has[stone])
            return true;
    }
    return false;
}

/* Whether a move comes between two chains of `color`, one of them marked, that it keeps apart. */
static bool cuts(const Case *c, const Board *board, Color color, Point move)
{
    if (move <= PASS || board_at(board, move) != EMPTY || captures_marked(c, board, color, move))
        return false;
    for (int i = 0; i < 4; i++) {
        Point one = move + AROUND[i];
        for (int k = 0; k < 4; k++) {
            Point other = move + AROUND[k];
            bool opposite = (i + 2) % 4 == k;
            if (board_at(board, one) == color && board_at(board, other) == color &&
                board->head[one] != board->head[other] && c->reason->marked.has[one] &&
                (opposite || board_at(board, one + AROUND[k]) == opponent(color)))
                return true;
        }
    }
    return false;
}

static Tactic tactic_of(const Case *c, const Board *board, Point move)
{
    return move > PASS && board_is_legal(board, board->to_move, move)
               ? tactic_find(c->solver, board, move)
               : (Tactic){0};
}

/* The reply takes the stone that was played, and it was no sacrifice. */
static ReasonKind find_self_atari(const Case *c)
{
    Point played = c->reason->played;
    if (played == PASS || board_at(&c->after, played) != c->color ||
        board_liberties(&c->after, played) != 1 ||
        board_last_liberty(&c->after, played) != c->reason->reply ||
        c->area.played_high[played] > -SURE)
        return REASON_UNKNOWN;
    return about_own_chain(c, played, REASON_SELF_ATARI);
}

/* For stones that are known to be lost. */
static ReasonKind find_how_lost(const Case *c)
{
    Reason *reason = c->reason;
    Point stone = reason->own.stone;
    if (board_liberties(&c->after, stone) == 1 &&
        board_last_liberty(&c->after, stone) == reason->reply)
        return about_own_chain(c, stone,
                               board_liberties(c->before, stone) == 1 ? REASON_LEFT_IN_ATARI
                                                                      : REASON_CAPTURED);
    Tactic reply = tactic_of(c, &c->after, reason->reply);
    if ((reply.kind == TACTIC_LADDER || reply.kind == TACTIC_TRAPS) &&
        c->after.head[reply.chain] == c->after.head[stone])
        return about_own_chain(c, stone,
                               reply.kind == TACTIC_LADDER ? REASON_LADDERED : REASON_CAPTURED);
    PointSet rivals;
    reason->enemy = select_chains(c, c->foe, is_missed_for_certain, NO_POINT, &rivals);
    if (reason->enemy.count >= 3 && reason->own.count >= 3) {
        mark_chain(reason, c->before, reason->enemy.stone);
        return REASON_LOSES_RACE;
    }
    if (group_count_eyes(c->before, stone, NULL) == 1 && board_at(&c->better, stone) == c->color &&
        group_count_eyes(&c->better, stone, NULL) == 2)
        return REASON_ONE_EYE;
    if (cuts(c, &c->after, c->color, reason->reply))
        return REASON_CUT_OFF;
    return board_liberties(&c->after, stone) <= 3 ? REASON_CAPTURED : REASON_DIES;
}

/* Whichever side has more stones at stake. */
static ReasonKind find_decided_stones(const Case *c)
{
    Reason *reason = c->reason;
    PointSet theirs;
    reason->own = select_chains(c, c->color, changes_hands_for_certain, NO_POINT, &reason->marked);
    reason->enemy = select_chains(c, c->foe, is_missed_for_certain, NO_POINT, &theirs);
    if (!stones_account_for_area(c))
        return REASON_UNKNOWN;
    if (reason->own.count >= min_int(3, reason->enemy.count) && reason->own.count > 0 &&
        is_local(c, reason->reply))
        return find_how_lost(c);
    if (reason->enemy.count == 0 || !is_local(c, reason->better))
        return REASON_UNKNOWN;
    reason->marked = theirs;
    bool short_of_liberties = board_liberties(c->before, reason->enemy.stone) <= 3 &&
                              group_count_eyes(c->before, reason->enemy.stone, NULL) == 0;
    return short_of_liberties ? REASON_MISSES_CAPTURE : REASON_MISSES_KILL;
}

/* The nearest stone without which the ladder would work. */
static Point find_breaker(const Case *c, Point prey)
{
    Point breaker = NO_POINT;
    FOR_EACH_POINT (point, c->before->size) {
        if (board_at(c->before, point) != c->foe || point_is_within(point, prey, LOCAL_LINES) ||
            (breaker != NO_POINT && point_distance(point, prey) >= point_distance(breaker, prey)))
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
               (c->area.played_high[head] <= -LIKELY ? SHORTEST_LADDER : LONG_LADDER);
}

static ReasonKind find_ladder(const Case *c)
{
    Reason *reason = c->reason;
    if (reason->played == PASS)
        return REASON_UNKNOWN;
    Neighbours chains = board_neighbours(c->before, reason->played);
    for (int i = 0; i < chains.count; i++) {
        Point head = chains.heads[i];
        int liberties = board_liberties(c->before, head);
        if (board_at(c->before, head) == c->color) {
            if (liberties == 1 && board_liberties(&c->after, head) == 2 && is_lost_ladder(c, head))
                return about_own_chain(c, head, REASON_RUNS_IN_LADDER);
        } else if (liberties == 2 && board_liberties(&c->after, head) == 1 &&
                   board_last_liberty(&c->after, head) == reason->reply &&
                   !ladder_atari_works(c->before, head, reason->played) &&
                   ladder_length(&c->after, head) >= SHORTEST_LADDER) {
            Point breaker = find_breaker(c, head);
            if (breaker == NO_POINT)
                continue;
            reason->marked = (PointSet){0};
            mark_chain(reason, c->before, head);
            reason->marked.has[reason->place = breaker] = true;
            return REASON_BROKEN_LADDER;
        }
    }
    return REASON_UNKNOWN;
}

static bool is_surrounded_by(const Case *c, Point move, PointTest *test)
{
    for (int i = 0; i < 4; i++)
        if (board_at(c->before, move + AROUND[i]) != BORDER && !test(&c->area, move + AROUND[i]))
            return false;
    return test(&c->area, move);
}

static bool is_too_low(const Board *board, Point move)
{
    if (point_edge_distance(move, board->size) > 1 ||
        4 * board->empty_count < 3 * board->size * board->size)
        return false;
    for (int i = 0; i < 8; i++)
        if (is_stone(board_at(board, move + AROUND[i])))
            return false;
    return true;
}

static ReasonKind find_wasted_move(const Case *c)
{
    Reason *reason = c->reason;
    Point played = reason->played;
    if (played == PASS)
        return REASON_UNKNOWN;
    if (c->area.played_high[played] <= -SURE) {
        reason->own = select_chains(c, c->color, was_theirs_anyway, played, &reason->marked);
        if (reason->own.count > 0)
            return REASON_ADDS_TO_DEAD;
        reason->marked.has[played] = true;
        return c->area.played_high[played] <= -CERTAIN ? REASON_CANNOT_LIVE : REASON_UNKNOWN;
    }
    if (!is_surrounded_by(c, played, was_ours_anyway))
        return REASON_UNKNOWN;
    reason->marked = (PointSet){0};
    Neighbours chains = board_neighbours(c->before, played);
    for (int i = 0; i < chains.count; i++)
        if (board_at(c->before, chains.heads[i]) == c->foe)
            mark_chain(reason, c->before, chains.heads[i]);
    reason->enemy = stones_among(c->before, c->foe, &reason->marked);
    if (reason->enemy.count > 0)
        return REASON_ATTACKS_DEAD;
    reason->marked = c->area.points;
    return REASON_INSIDE_OWN;
}

static bool wins_stones(Tactic tactic)
{
    return tactic.kind != TACTIC_NONE && tactic.kind != TACTIC_ATARI &&
           tactic.kind != TACTIC_SAVES && tactic.kind != TACTIC_SECOND_EYE;
}

/* What reading proves of the reply or of the better move. Only a tactic that decides stones may be
 * `anywhere`, away from where the points change hands. */
static ReasonKind read_tactic(const Case *c, bool anywhere)
{
    Reason *reason = c->reason;
    Tactic reply = tactic_of(c, &c->after, reason->reply);
    bool allows = wins_stones(reply) && (anywhere || is_local(c, reason->reply));
    bool bears = anywhere ? reason->tactic.kind != TACTIC_ATARI : is_local(c, reason->better);
    if (!allows && (reason->tactic.kind == TACTIC_NONE || !bears))
        return REASON_UNKNOWN;
    reason->answer = reply;
    reason->marked = (PointSet){0};
    const Board *board = allows ? &c->after : c->before;
    Neighbours chains = board_neighbours(board, allows ? reason->reply : reason->better);
    for (int i = 0; i < chains.count; i++)
        if (board_liberties(board, chains.heads[i]) <= 2)
            mark_chain(reason, board, chains.heads[i]);
    return allows ? REASON_ALLOWS_TACTIC : REASON_MISSES_TACTIC;
}

static ReasonKind find_tactic(const Case *c)
{
    return read_tactic(c, false);
}

static ReasonKind find_distant_tactic(const Case *c)
{
    return read_tactic(c, true);
}

static ReasonKind find_weak_stones(const Case *c)
{
    Reason *reason = c->reason;
    PointSet theirs;
    reason->own = select_chains(c, c->color, is_endangered, NO_POINT, &reason->marked);
    reason->enemy = select_chains(c, c->foe, is_endangered, NO_POINT, &theirs);
    if (!is_local(c, reason->better) || !stones_account_for_area(c))
        return REASON_UNKNOWN;
    /* A capture is plainer than the danger that it brings, and find_tactic tells of it. */
    if (captures_marked(c, &c->after, c->color, reason->reply))
        return REASON_UNKNOWN;
    if (reason->own.count >= reason->enemy.count && is_local(c, reason->reply))
        return cuts(c, &c->after, c->color, reason->reply) ? REASON_ALLOWS_CUT : REASON_LEAVES_WEAK;
    reason->marked = theirs;
    if (reason->enemy.count == 0 || captures_marked(c, c->before, c->foe, reason->better))
        return REASON_UNKNOWN;
    return cuts(c, c->before, c->foe, reason->better) ? REASON_MISSES_CUT : REASON_MISSES_ATTACK;
}

static bool is_beside_both_colors(const Board *board, Point move)
{
    return move > PASS &&
           board_count_beside(board, move, BLACK) + board_count_diagonal(board, move, BLACK) > 0 &&
           board_count_beside(board, move, WHITE) + board_count_diagonal(board, move, WHITE) > 0;
}

/* Both sides want the same spot between their walls, and empty points behind it hang on that. */
static ReasonKind find_border(const Case *c)
{
    const AreaAtStake *area = &c->area;
    Reason *reason = c->reason;
    int kept = 0;
    int entered = 0;
    FOR_EACH_POINT (point, c->before->size) {
        bool open = area->points.has[point] && board_at(c->before, point) == EMPTY &&
                    point != reason->better;
        kept += open && area->better_low[point] >= SURE;
        entered += open && area->played_high[point] <= -SURE;
    }
    if (!is_beside_both_colors(c->before, reason->better) || !is_local(c, reason->better) ||
        max_int(kept, entered) < 2)
        return REASON_UNKNOWN;
    if (entered > kept)
        return REASON_MISSES_GAP;
    return point_is_within(reason->better, reason->reply, 1) ? REASON_OPEN_BORDER : REASON_UNKNOWN;
}

static ReasonKind find_area(const Case *c)
{
    Reason *reason = c->reason;
    reason->marked = c->area.points;
    ReasonKind border = find_border(c);
    if (border != REASON_UNKNOWN)
        return border;
    if (reason->played != PASS && is_too_low(c->before, reason->played) &&
        !is_too_low(c->before, reason->better))
        return REASON_TOO_LOW;
    bool elsewhere = !point_is_within(reason->played, reason->better, ELSEWHERE_LINES) &&
                     !area_at_stake_is_near(&c->area, c->before->size, reason->played, 1);
    if (elsewhere && is_local(c, reason->better)) {
        reason->place = reason->better;
        return REASON_BIGGER_AREA;
    }
    bool taken = is_local(c, reason->reply) &&
                 !point_is_within(reason->played, reason->reply, ELSEWHERE_LINES);
    return taken && !is_local(c, reason->played) ? REASON_GIVES_AREA : REASON_UNKNOWN;
}

/* Both lines begin at the same point, and the points go around it. */
static ReasonKind find_key_point(const Case *c)
{
    Reason *reason = c->reason;
    reason->marked = c->area.points;
    return reason->reply == reason->better && is_local(c, reason->better) ? REASON_KEY_POINT
                                                                          : REASON_POINTS;
}

static bool ignores_threat(const Case *c)
{
    return reason_can_be_threatened(c->reason) &&
           point_is_within(c->before->last, c->reason->reply, LOCAL_LINES) &&
           !is_local(c, c->reason->played);
}

void diagnose(Reason *reason, const LineOwnership *lines, Solver *solver)
{
    assert(lines->view == LINE_VIEWS);
    /* The most telling first. The last always finds something. */
    static ReasonKind (*const finders[])(const Case *) = {
        find_ladder, find_self_atari, find_decided_stones, find_wasted_move, find_weak_stones,
        find_tactic, find_area,       find_distant_tactic, find_key_point};
    const Comparison *comparison = &lines->comparison;
    const Board *board = &comparison->before.board;
    Case c = {.reason = reason,
              .solver = solver,
              .before = board,
              .after = *board,
              .better = *board,
              .color = board->to_move,
              .foe = opponent(board->to_move)};
    area_at_stake_find(&c.area, lines);
    *reason = (Reason){.size = board->size,
                       .color = c.color,
                       .played = comparison->played,
                       .better = comparison->better.moves[0],
                       .reply = comparison->refutation.moves[0],
                       .place = c.area.middle};
    board_play(&c.after, c.color, reason->played);
    if (reason->better == PASS || board_at(board, reason->better) != EMPTY) {
        reason->kind = REASON_POINTS;
        return;
    }
    board_play(&c.better, c.color, reason->better);
    reason->tactic = tactic_of(&c, board, reason->better);
    for (size_t i = 0; i < COUNT_OF(finders) && reason->kind == REASON_UNKNOWN; i++)
        reason->kind = finders[i](&c);
    reason->ignores = ignores_threat(&c);
    FOR_EACH_POINT (point, board->size)
        reason->bears |=
            reason->marked.has[point] && point_is_within(point, reason->better, LOCAL_LINES);
}
