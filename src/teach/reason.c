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

static void name_chain(Text *text, const Board *board, Point head)
{
    int stones = board_chain_size(board, head);
    if (stones > 1)
        text_printf(text, "the %d stones at ", stones);
    text_add(text, point_name(head).text);
}

static bool makes_two_eyes(const Case *c, Text *text)
{
    PointSet before = {0};
    PointSet after = {0};
    alive_find(c->before, c->color, &before);
    alive_find(&c->after, c->color, &after);
    for (int i = 0; i < 8; i++)
        if (before.has[c->move + AROUND[i]])
            return false;
    if (after.has[c->move])
        text_add(text, "makes a second eye");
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

static bool saves(const Case *c, Text *text)
{
    Board neglected = *c->before;
    board_play(&neglected, c->color, PASS);
    for (int liberties = 1; liberties <= 2; liberties++) {
        int count = 0;
        Point head = neighbour(c, c->color, liberties, &count);
        if (head != NO_POINT && fate(c, &neglected, head) == SOLVER_CAPTURED &&
            fate(c, &c->after, head) == SOLVER_SURVIVES) {
            text_add(text, "saves ");
            name_chain(text, c->before, head);
            return true;
        }
    }
    return false;
}

static bool attacks(const Case *c, Text *text)
{
    int count = 0;
    Point head = neighbour(c, opponent(c->color), 2, &count);
    if (head == NO_POINT || board_liberties(&c->after, c->move) == 1)
        return false;
    if (count > 1) {
        text_add(text, "is a double atari");
        return true;
    }
    /* The ladder reader goes to the end. The solver also knows ko, but gives up on a long chase. */
    SolverResult tried =
        ladder_atari_works(c->before, head, c->move) ? fate(c, &c->after, head) : SOLVER_SURVIVES;
    bool caught = tried != SOLVER_SURVIVES;
    bool ladder = tried == SOLVER_OPEN || (caught && c->solver->length >= SHORTEST_LADDER);
    text_add(text, ladder ? "starts a ladder that catches " : caught ? "traps " : "puts ");
    name_chain(text, c->before, head);
    text_add(text, caught ? "" : " in atari");
    return true;
}

void reason_add(Solver *solver, const Board *board, Point move, Text *text)
{
    if (move == PASS)
        return;
    Case c = {solver, board, *board, move, board->to_move, board_neighbours(board, move)};
    int captured = board_play(&c.after, c.color, move);
    if (captured > 0)
        text_printf(text, "captures %d stone%s", captured, plural(captured));
    else if (!makes_two_eyes(&c, text) && !saves(&c, text))
        attacks(&c, text);
}
