#include "teach/reasons/tactic.h"

#include "base/numbers.h"
#include "base/template.h"
#include "engine/tactics/framing.h"
#include "engine/tactics/ladder.h"
#include "engine/tactics/tactics.h"
#include "rules/alive.h"
#include "teach/reasons/group.h"

enum { STEP_LIMIT = 1500, SHORTEST_LADDER = 7 /* moves */ };

typedef struct {
    Solver *solver;
    const Board *before;
    Board after;
    Point move;
    Color color;
    Neighbours chains; /* beside the move, before it */
} Case;

/* What becomes of a chain in the open, with every ko against the mover. */
static SolverResult fate(const Case *c, const Board *board, Point stone)
{
    CaptureProblem problem;
    framing_make(&problem, FIGHT_CHASE, board, stone);
    problem.ko_master = opponent(c->color);
    solver_set_problem(c->solver, &problem);
    solver_start(c->solver, board);
    for (int i = 0; i < STEP_LIMIT && solver_step(c->solver) == SOLVER_OPEN; i++) {
    }
    return c->solver->certain ? c->solver->result : SOLVER_OPEN;
}

static Tactic about_chain(const Case *c, TacticKind kind, Point head)
{
    return (Tactic){kind, head, board_chain_size(c->before, head)};
}

static bool makes_two_eyes(const Case *c)
{
    PointSet before = {0};
    PointSet after = {0};
    alive_find(c->before, c->color, &before);
    alive_find(&c->after, c->color, &after);
    for (int i = 0; i < 8; i++)
        if (before.has[c->move + AROUND[i]])
            return false;

    return after.has[c->move];
}

/* The largest chain of a colour beside the move that had just so many liberties, or NO_POINT. */
static Point neighbour(const Case *c, Color color, int liberties, int *count)
{
    Point largest = NO_POINT;
    *count = 0;
    for (int i = 0; i < c->chains.count; i++) {
        Point head = c->chains.heads[i];
        if (board_at(c->before, head) != color || board_liberties(c->before, head) != liberties)
            continue;
        ++*count;
        if (largest == NO_POINT || c->before->stones[head] > c->before->stones[largest])
            largest = head;
    }
    return largest;
}

static Tactic saves(const Case *c)
{
    Board neglected = *c->before;
    board_play(&neglected, c->color, PASS);
    for (int liberties = 1; liberties <= 2; liberties++) {
        int count = 0;
        Point head = neighbour(c, c->color, liberties, &count);
        if (head != NO_POINT && fate(c, &neglected, head) == SOLVER_CAPTURED &&
            fate(c, &c->after, head) == SOLVER_SURVIVES)
            return about_chain(c, TACTIC_SAVES, head);
    }
    return (Tactic){0};
}

static Tactic attacks(const Case *c)
{
    int count = 0;
    Point head = neighbour(c, opponent(c->color), 2, &count);
    if (head == NO_POINT || board_liberties(&c->after, c->move) == 1)
        return (Tactic){0};
    if (count > 1)
        return (Tactic){.kind = TACTIC_DOUBLE_ATARI};
    /* The ladder reader goes to the end. The solver also knows ko, but gives up on a long chase. */
    SolverResult tried =
        ladder_atari_works(c->before, head, c->move) ? fate(c, &c->after, head) : SOLVER_SURVIVES;
    bool caught = tried != SOLVER_SURVIVES;
    bool ladder = tried == SOLVER_OPEN || (caught && c->solver->length >= SHORTEST_LADDER);
    return about_chain(c, ladder ? TACTIC_LADDER : caught ? TACTIC_TRAPS : TACTIC_ATARI, head);
}

Tactic tactic_find(Solver *solver, const Board *board, Point move)
{
    if (move == PASS)
        return (Tactic){0};
    Case c = {solver, board, *board, move, board->to_move, board_neighbours(board, move)};
    int captured = board_play(&c.after, c.color, move);
    if (captured > 0)
        return (Tactic){TACTIC_CAPTURES, NO_POINT, captured};
    if (makes_two_eyes(&c))
        return (Tactic){.kind = TACTIC_SECOND_EYE};
    Tactic saving = saves(&c);
    return saving.kind == TACTIC_NONE ? attacks(&c) : saving;
}

void tactic_describe(Tactic tactic, Text *text)
{
    static const char *const phrases[] = {
        [TACTIC_NONE] = "",
        [TACTIC_SECOND_EYE] = "makes a second eye",
        [TACTIC_SAVES] = "saves {chain}",
        [TACTIC_DOUBLE_ATARI] = "is a double atari",
        [TACTIC_LADDER] = "starts a ladder that catches {chain}",
        [TACTIC_TRAPS] = "traps {chain}",
        [TACTIC_ATARI] = "puts {chain} in atari",
    };
    Text chain = {0};
    if (tactic.stones > 1)
        stones_describe((Stones){.stone = tactic.chain, .count = tactic.stones}, EMPTY, &chain);
    else
        text_add(&chain, point_name(tactic.chain).text);
    if (tactic.kind == TACTIC_CAPTURES)
        text_printf(text, PLURAL(tactic.stones, "captures %d stone", "captures %d stones"),
                    tactic.stones);
    else
        template_fill(text, phrases[tactic.kind], &(Filling){"chain", chain.bytes}, 1);
    text_free(&chain);
}
