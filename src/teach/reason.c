#include "teach/reason.h"

#include "base/numbers.h"
#include "engine/tactics/ladder.h"
#include "engine/tactics/tactics.h"
#include "rules/alive.h"
#include "teach/goal.h"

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
    goal_problem(&problem, GOAL_CAPTURE, board, stone);
    problem.ko_master = opponent(c->color);
    solver_set_problem(c->solver, &problem);
    solver_start(c->solver, board);
    for (int i = 0; i < STEP_LIMIT && solver_step(c->solver) == SOLVER_OPEN; i++) {
    }
    return c->solver->certain ? c->solver->result : SOLVER_OPEN;
}

static Reason about_chain(const Case *c, ReasonKind kind, Point head)
{
    return (Reason){kind, head, board_chain_size(c->before, head)};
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

static Reason saves(const Case *c)
{
    Board neglected = *c->before;
    board_play(&neglected, c->color, PASS);
    for (int liberties = 1; liberties <= 2; liberties++) {
        int count = 0;
        Point head = neighbour(c, c->color, liberties, &count);
        if (head != NO_POINT && fate(c, &neglected, head) == SOLVER_CAPTURED &&
            fate(c, &c->after, head) == SOLVER_SURVIVES)
            return about_chain(c, REASON_SAVES, head);
    }
    return (Reason){0};
}

static Reason attacks(const Case *c)
{
    int count = 0;
    Point head = neighbour(c, opponent(c->color), 2, &count);
    if (head == NO_POINT || board_liberties(&c->after, c->move) == 1)
        return (Reason){0};
    if (count > 1)
        return (Reason){.kind = REASON_DOUBLE_ATARI};
    /* The ladder reader goes to the end. The solver also knows ko, but gives up on a long chase. */
    SolverResult tried =
        ladder_atari_works(c->before, head, c->move) ? fate(c, &c->after, head) : SOLVER_SURVIVES;
    bool caught = tried != SOLVER_SURVIVES;
    bool ladder = tried == SOLVER_OPEN || (caught && c->solver->length >= SHORTEST_LADDER);
    return about_chain(c, ladder ? REASON_LADDER : caught ? REASON_TRAPS : REASON_ATARI, head);
}

Reason reason_find(Solver *solver, const Board *board, Point move)
{
    if (move == PASS)
        return (Reason){0};
    Case c = {solver, board, *board, move, board->to_move, board_neighbours(board, move)};
    int captured = board_play(&c.after, c.color, move);
    if (captured > 0)
        return (Reason){REASON_CAPTURES, NO_POINT, captured};
    if (makes_two_eyes(&c))
        return (Reason){.kind = REASON_SECOND_EYE};
    Reason saving = saves(&c);
    return saving.kind == REASON_NONE ? attacks(&c) : saving;
}

void reason_describe(Reason reason, Text *text)
{
    static const char *const openings[] = {
        [REASON_NONE] = "",
        [REASON_CAPTURES] = "captures ",
        [REASON_SECOND_EYE] = "makes a second eye",
        [REASON_SAVES] = "saves ",
        [REASON_DOUBLE_ATARI] = "is a double atari",
        [REASON_LADDER] = "starts a ladder that catches ",
        [REASON_TRAPS] = "traps ",
        [REASON_ATARI] = "puts ",
    };
    text_add(text, openings[reason.kind]);
    if (reason.kind == REASON_CAPTURES)
        text_printf(text, "%d stone%s", reason.stones, plural(reason.stones));
    if (reason.chain == NO_POINT)
        return;
    if (reason.stones > 1)
        text_printf(text, "the %d stones at ", reason.stones);
    text_printf(text, "%s%s", point_name(reason.chain).text,
                reason.kind == REASON_ATARI ? " in atari" : "");
}
