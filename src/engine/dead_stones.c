#include "engine/dead_stones.h"

#include "engine/tactics/eyes.h"
#include "rules/region.h"

#include <string.h>

/* Ownership from which stones are plainly alive, or below minus which they are plainly dead. */
#define BEYOND_DOUBT 0.92F
/* Enough for an attacker's wall, where a stricter zone would be too large to read. */
#define LIKELY_ALIVE 0.1F
/* Against 1 for the playouts, which know more about seki. */
#define NETWORK_WEIGHT 0.6F
#define EVEN_KOMI 7.0F

enum {
    NETWORK_SYMMETRIES = 2,
    ZONE_EMPTY_LIMIT = 14,
    SOLVER_STEP_LIMIT = 120000,
    TOTAL_STEP_LIMIT = 500000,
    SOLVER_STEPS_AT_ONCE = 200,
};

static int playouts_for(int size)
{
    return size > 13 ? 2000 : 3000;
}

void dead_stones_init(DeadStones *job, const Models *models)
{
    job->models = models;
}

void dead_stones_drop(DeadStones *job)
{
    job->started = false;
}

bool dead_stones_is_about(const DeadStones *job, const Board *board)
{
    const Board *own = &job->ownership.board;
    return job->started && own->size == board->size && own->hash == board->hash;
}

static void ask_network(DeadStones *job)
{
    Board board = job->ownership.board;
    board.to_move = job->turns_asked == 0 ? BLACK : WHITE;
    board.ko = board.last = board.before_last = NO_POINT;
    net_ownership_start(&job->asking, &job->models->network, &board, EVEN_KOMI, NETWORK_SYMMETRIES);
}

void dead_stones_start(DeadStones *job, const Board *board)
{
    job->started = true;
    job->done = job->has_ownership = job->solving = false;
    job->target = NO_POINT;
    job->total_steps = 0;
    job->read_out = (PointSet){0};
    playout_ownership_start(&job->ownership, &job->models->playout_policy, board,
                            OWNERSHIP_FINISHED);
    job->turns_asked = 0;
    memset(job->opinion, 0, sizeof job->opinion);
    ask_network(job);
}

static void hear_network(DeadStones *job)
{
    if (!net_ownership_step(&job->asking))
        return;
    FOR_EACH_POINT (point, job->ownership.board.size)
        job->opinion[point] += NETWORK_WEIGHT / 2 * job->asking.of_points[point];
    if (++job->turns_asked < 2)
        ask_network(job);
}

static void judge_by_ownership(DeadStones *job)
{
    final_status_from_ownership(&job->status, &job->ownership, job->opinion);
    job->has_ownership = true;
}

static float vitality(const DeadStones *job, Point stone)
{
    return job->status.ownership[stone] * (float)color_sign(board_at(&job->ownership.board, stone));
}

/* Whether all of a chain's liberties are among the `inside` points. */
static bool is_enclosed(const Board *board, Point head, const PointSet *inside)
{
    FOR_EACH_STONE (stone, board, head)
        for (int i = 0; i < 4; i++)
            if (board_at(board, stone + AROUND[i]) == EMPTY && !inside->has[stone + AROUND[i]])
                return false;
    return true;
}

/* The points around a chain, up to its plainly living friends and to the enemies that have at least
 * `firmness`. False if they are too many. */
static bool find_zone(const DeadStones *job, Point target, float firmness, Zone *zone)
{
    const Board *board = &job->ownership.board;
    uint8_t walls[POINT_LIMIT];
    for (Point point = 0; point < POINT_LIMIT; point++) {
        float needed = board_at(board, point) == board_at(board, target) ? BEYOND_DOUBT : firmness;
        walls[point] =
            board_at(board, point) == BORDER ||
            (board->head[point] != target && vitality(job, board->head[point]) >= needed);
    }
    PointSet inside = {0};
    PackedPoint points[AREA_MAX];
    int count = region_flood(walls, 1, target, &inside, points);
    int empty = 0;
    for (int i = 0; i < count; i++)
        empty += board_at(board, points[i]) == EMPTY;
    /* Stones that could be captured from within leave points to play on. */
    FOR_EACH_POINT (head, board->size)
        if (board->head[head] == head && walls[head] && is_enclosed(board, head, &inside))
            FOR_EACH_STONE (stone, board, head)
                points[count++] = (PackedPoint)stone;
    if (empty > ZONE_EMPTY_LIMIT || count > ZONE_LIMIT)
        return false;
    for (zone->count = 0; zone->count < count; zone->count++)
        zone->points[zone->count] = points[zone->count];
    return true;
}

/* Playouts take bent four for a seki, because killing it starts with a sacrifice and a ko. */
static bool surrounds_bent_four(const Board *board, Point head)
{
    int last = board->size - 1;
    for (int corner = 0; corner < 4; corner++) {
        Point start = point_at(corner & 1 ? last : 0, corner & 2 ? last : 0);
        Space space;
        if (board_at(board, start) != opponent(board_at(board, head)) ||
            !space_find(&space, board, board_at(board, head), start) ||
            !space_is_bent_four(&space, board))
            continue;
        for (int i = 0; i < space.count; i++)
            if (board_touches(board, space.points[i], head))
                return true;
    }
    return false;
}

static bool needs_solving(const DeadStones *job, Point head)
{
    if (job->status.dead.has[head])
        return vitality(job, head) > -BEYOND_DOUBT;
    return surrounds_bent_four(&job->ownership.board, head);
}

void dead_stones_hurry(DeadStones *job)
{
    if (!job->has_ownership)
        judge_by_ownership(job);
    final_status_update(&job->status, &job->ownership, &job->read_out);
    job->done = true;
}

static void solve_next_chain(DeadStones *job)
{
    const Board *board = &job->ownership.board;
    while (++job->target < POINT_LIMIT && job->total_steps < TOTAL_STEP_LIMIT) {
        Point head = job->target;
        CaptureProblem problem = {.target = head, .defender = board_at(board, head)};
        if (board->head[head] == head && needs_solving(job, head) &&
            (find_zone(job, head, BEYOND_DOUBT, &problem.zone) ||
             find_zone(job, head, LIKELY_ALIVE, &problem.zone))) {
            Board attacked = *board;
            attacked.to_move = opponent(problem.defender);
            solver_set_problem(&job->solver, &problem);
            solver_start(&job->solver, &attacked);
            job->solving = true;
            job->solver_steps = 0;
            return;
        }
    }
    dead_stones_hurry(job);
}

static void run_solver(DeadStones *job)
{
    SolverResult result = SOLVER_OPEN;
    for (int i = 0; i < SOLVER_STEPS_AT_ONCE && result == SOLVER_OPEN; i++)
        result = solver_step(&job->solver);
    job->solver_steps += SOLVER_STEPS_AT_ONCE;
    job->total_steps += SOLVER_STEPS_AT_ONCE;
    job->solving = result == SOLVER_OPEN && job->solver_steps < SOLVER_STEP_LIMIT;

    bool dead = result == SOLVER_CAPTURED;
    if (result == SOLVER_OPEN || job->status.dead.has[job->target] == dead)
        return;
    final_status_mark(&job->status, &job->ownership.board, job->target, dead);
    for (int i = 0; i < job->solver.problem.zone.count; i++)
        job->read_out.has[job->solver.problem.zone.points[i]] = true;
}

bool dead_stones_step(DeadStones *job)
{
    if (job->done)
        return true;
    if (job->solving) {
        run_solver(job);
    } else if (job->has_ownership) {
        solve_next_chain(job);
    } else if (job->ownership.playouts < playouts_for(job->ownership.board.size)) {
        playout_ownership_step(&job->ownership);
    } else if (job->turns_asked < 2) {
        hear_network(job);
    } else {
        judge_by_ownership(job);
    }
    return job->done;
}

double dead_stones_progress(const DeadStones *job)
{
    return (double)job->ownership.playouts / playouts_for(job->ownership.board.size);
}
