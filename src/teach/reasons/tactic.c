#include "teach/reasons/tactic.h"

#include "base/memory.h"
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
    return (Tactic){kind, head, board_chain_size(c->before, head), NO_POINT};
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
    int chains = 0;
    if (captured > 0)
        return (Tactic){TACTIC_CAPTURES, neighbour(&c, opponent(c.color), 1, &chains), captured,
                        NO_POINT};
    if (makes_two_eyes(&c))
        return (Tactic){.kind = TACTIC_SECOND_EYE};
    Tactic found = saves(&c);
    found = found.kind == TACTIC_NONE ? attacks(&c) : found;
    return found.kind == TACTIC_NONE ? shape_find(board, move) : found;
}

static const struct {
    const char *name, *phrase;
    bool telling;
} words[TACTIC_KINDS] = {
    [TACTIC_NONE] = {"none", "", false},
    [TACTIC_CAPTURES] = {"captures", "captures {stones}", true},
    [TACTIC_SECOND_EYE] = {"second eye", "makes a second eye", true},
    [TACTIC_SAVES] = {"saves", "keeps {chain} from being captured", false},
    [TACTIC_DOUBLE_ATARI] = {"double atari", "is a double atari", true},
    [TACTIC_LADDER] = {"ladder", "starts a ladder that catches {chain}", true},
    [TACTIC_TRAPS] = {"traps", "traps {chain}", false},
    [TACTIC_ATARI] = {"atari", "puts {chain} in atari", true},
    [TACTIC_CUTS] = {"cuts", "cuts between {chain} and {other}", true},
    [TACTIC_CONNECTS] = {"connects", "connects {chain} and {other}", true},
    [TACTIC_PUSHES_BETWEEN] = {"pushes between", "comes between {chain} and {other}", true},
    [TACTIC_BLOCKS] = {"blocks", "blocks {chain}", true},
    [TACTIC_HANE] = {"hane", "bends around {chain}", false},
    [TACTIC_PUSHES] = {"pushes", "pushes against {chain}", false},
    [TACTIC_ATTACHES] = {"attaches", "attaches to {chain}", false},
    [TACTIC_EMPTY_CORNER] = {"empty corner", "takes an empty corner", false},
    [TACTIC_THREE_THREE] = {"three-three", "invades the corner under {chain}", false},
    [TACTIC_APPROACHES] = {"approaches", "approaches the corner stone at {chain}", false},
    [TACTIC_ENCLOSES] = {"encloses", "encloses the corner with {chain}", false},
    [TACTIC_SIDE_EXTENSION] = {"side extension", "extends along the side from {chain}", false},
    [TACTIC_EXTENDS] = {"extends", "extends from {chain}", false},
    [TACTIC_JUMPS] = {"jumps", "jumps from {chain}", false},
    [TACTIC_DIAGONAL] = {"diagonal", "is a diagonal step from {chain}", false},
    [TACTIC_KNIGHTS_MOVE] = {"knight's move", "is a knight's move from {chain}", false},
};

bool tactic_is_telling(Tactic tactic)
{
    return words[tactic.kind].telling;
}

bool tactic_has_purpose(Tactic tactic)
{
    return (tactic.kind != TACTIC_NONE && tactic.kind <= TACTIC_BLOCKS) ||
           (tactic.kind >= TACTIC_EMPTY_CORNER && tactic.kind <= TACTIC_SIDE_EXTENSION);
}

const char *tactic_name(TacticKind kind)
{
    return words[kind].name;
}

void tactic_describe(Tactic tactic, Text *text)
{
    Text stones = {0};
    PointName names[] = {point_name(tactic.chain), point_name(tactic.other)};
    stones_describe((Stones){.stone = tactic.chain, .count = tactic.stones}, EMPTY, &stones);
    const Filling fillings[] = {{"stones", stones.bytes},
                                {"chain", tactic.stones > 1 ? stones.bytes : names[0].text},
                                {"other", names[1].text}};
    template_fill(text, words[tactic.kind].phrase, fillings, COUNT_OF(fillings));
    text_free(&stones);
}
