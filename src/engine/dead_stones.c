#include "engine/dead_stones.h"

#include "engine/tactics/eyes.h"
#include "rules/region.h"
#include "rules/seki.h"

#include <assert.h>
#include <string.h>

/* Ownership from which stones are plainly alive, or below minus which they are plainly dead. */
#define BEYOND_DOUBT 0.92F
/* Enough for an attacker's wall, where a stricter zone would be too large to read. */
#define LIKELY_ALIVE 0.1F
/* Against 1 for the playouts, which know more about seki. */
#define EVALUATOR_WEIGHT 0.6F
#define EVEN_KOMI 7.0F

enum {
    EVALUATOR_SYMMETRIES = 2,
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

void dead_stones_free(DeadStones *job)
{
    ownership_free(&job->asking);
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

static void ask_evaluator(DeadStones *job)
{
    Board board = job->ownership.board;
    board.to_move = job->turns_asked == 0 ? BLACK : WHITE;
    board.ko = board.last = board.before_last = NO_POINT;
    ownership_start_on_board(&job->asking, &job->models->builtin, &board, EVEN_KOMI,
                             EVALUATOR_SYMMETRIES);
}

void dead_stones_start(DeadStones *job, const Board *board)
{
    job->started = true;
    job->done = job->has_ownership = job->solving = false;
    job->target = NO_POINT;
    job->total_steps = 0;
    job->read_out = job->doomed = job->killers = (PointSet){0};
    playout_ownership_start(&job->ownership, &job->models->playout_policy, board,
                            OWNERSHIP_FINISHED);
    job->turns_asked = 0;
    memset(job->opinion, 0, sizeof job->opinion);
    ask_evaluator(job);
}

static void step_evaluator(DeadStones *job)
{
    if (!ownership_step(&job->asking))
        return;
    FOR_EACH_POINT (point, job->ownership.board.size)
        job->opinion[point] += EVALUATOR_WEIGHT / 2 * job->asking.of_points[point];
    if (++job->turns_asked < 2)
        ask_evaluator(job);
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

/* Adds the enemy stones in a small space of this colour's at the corner. False if there are none.
 */
static bool find_intruders(const Board *board, Point corner, Color color, PointSet *intruders)
{
    Space space;
    bool found = false;
    if (board_at(board, corner) == color || !space_find(&space, board, color, corner))
        return false;
    for (int i = 0; i < space.count; i++) {
        intruders->has[space.points[i]] = board_at(board, space.points[i]) != EMPTY;
        found |= intruders->has[space.points[i]];
    }
    return found;
}

/* The stones and open points of what would be a seki at this corner if the intruders lived. */
static bool find_standoff(const DeadStones *job, Point corner, const PointSet *intruders,
                          Zone *zone)
{
    const Board *board = &job->ownership.board;
    PointSet dead = job->status.dead;
    PointSet seki;
    Regions regions;
    FOR_EACH_POINT (point, board->size)
        dead.has[point] &= !intruders->has[point];
    regions_find(&regions, board, &dead);
    seki_find(board, &regions, &seki);
    uint8_t inside[POINT_LIMIT] = {0};
    FOR_EACH_POINT (point, board->size)
        inside[point] = seki.has[point] || regions.living[point] == EMPTY;
    PackedPoint points[AREA_MAX];
    int count = inside[corner] ? region_flood(inside, 1U << 1, corner, &(PointSet){0}, points) : 0;
    zone->count = count <= ZONE_LIMIT ? count : 0;
    memcpy(zone->points, points, (size_t)zone->count * sizeof points[0]);
    return zone->count > 0;
}

/* Whether the intruders touch only what is `within` the standoff, and no wall that lives anyway. */
static bool is_shut_in(const Board *board, const PointSet *intruders, const PointSet *within)
{
    FOR_EACH_POINT (point, board->size)
        for (int i = 0; i < 4 && intruders->has[point]; i++)
            if (board_at(board, point + AROUND[i]) != BORDER && !within->has[point + AROUND[i]])
                return false;
    return true;
}

/* Playouts take bent four in the corner, and the shapes that grow into it, for seki or life,
 * because killing it starts with a sacrifice and a ko. True if the chain may be in such a shape. */
static bool find_corner_zone(DeadStones *job, Point head, Zone *zone)
{
    const Board *board = &job->ownership.board;
    int last = board->size - 1;
    for (int i = 0; i < 4; i++) {
        Point corner = point_at(i & 1 ? last : 0, i & 2 ? last : 0);
        job->intruders = (PointSet){0};
        if (!find_intruders(board, corner, board_at(board, head), &job->intruders) ||
            !find_standoff(job, corner, &job->intruders, zone))
            continue;
        PointSet within = {0};
        for (int k = 0; k < zone->count; k++)
            within.has[zone->points[k]] = true;
        if (within.has[head] && is_shut_in(board, &job->intruders, &within))
            return true;
    }
    return false;
}

void dead_stones_hurry(DeadStones *job)
{
    if (!job->has_ownership)
        judge_by_ownership(job);
    final_status_update(&job->status, &job->ownership, &job->read_out);
    job->done = true;
}

/* A chain that looks dead lives if it cannot be captured. One that looks alive is dead if it cannot
 * be saved. */
static bool start_solver(DeadStones *job, Point head)
{
    Board board = job->ownership.board;
    CaptureProblem problem = {.target = head, .defender = board_at(&board, head)};
    bool looks_dead = job->status.dead.has[head];
    if (looks_dead ? vitality(job, head) <= -BEYOND_DOUBT ||
                         !(find_zone(job, head, BEYOND_DOUBT, &problem.zone) ||
                           find_zone(job, head, LIKELY_ALIVE, &problem.zone))
                   : !find_corner_zone(job, head, &problem.zone))
        return false;
    board.to_move = looks_dead ? opponent(problem.defender) : problem.defender;
    solver_set_problem(&job->solver, &problem);
    solver_start(&job->solver, &board);
    job->solver_steps = 0;
    return true;
}

static void solve_next_chain(DeadStones *job)
{
    const Board *board = &job->ownership.board;
    while (!job->solving && ++job->target < POINT_LIMIT && job->total_steps < TOTAL_STEP_LIMIT)
        job->solving = board->head[job->target] == job->target && start_solver(job, job->target);
    if (job->solving)
        return;
    /* The corners' results are applied last, so that the chains of one group are all judged with
     * the same stones taken for dead. */
    FOR_EACH_POINT (point, board->size)
        job->status.dead.has[point] =
            job->doomed.has[point] || (job->status.dead.has[point] && !job->killers.has[point]);
    dead_stones_hurry(job);
}

static void overrule_corner(DeadStones *job)
{
    const Board *board = &job->ownership.board;
    FOR_EACH_POINT (point, board->size) {
        job->doomed.has[point] |= board->head[point] == job->target;
        job->killers.has[point] |= job->intruders.has[point];
    }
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
    if (dead)
        overrule_corner(job);
    else
        final_status_mark(&job->status, &job->ownership.board, job->target, false);
    for (int i = 0; i < job->solver.problem.zone.count; i++)
        job->read_out.has[job->solver.problem.zone.points[i]] = true;
}

bool dead_stones_step(DeadStones *job)
{
    assert(job->started);
    if (job->done)
        return true;
    if (job->solving) {
        run_solver(job);
    } else if (job->has_ownership) {
        solve_next_chain(job);
    } else if (job->ownership.playouts < playouts_for(job->ownership.board.size)) {
        playout_ownership_step(&job->ownership);
    } else if (job->turns_asked < 2) {
        step_evaluator(job);
    } else {
        judge_by_ownership(job);
    }
    return job->done;
}

double dead_stones_progress(const DeadStones *job)
{
    return (double)job->ownership.playouts / playouts_for(job->ownership.board.size);
}
