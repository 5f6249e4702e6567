#include "engine/dead_stones.h"

#include "engine/tactics/eyes.h"
#include "rules/region.h"

/* Ownership from which stones are plainly alive, or below minus which they are plainly dead. */
#define BEYOND_DOUBT 0.92F
/* Enough for an attacker's wall, where a stricter zone would be too large to read. */
#define LIKELY_ALIVE 0.1F

enum {
    ZONE_EMPTY_LIMIT = 14,
    TRIAL_STEP_LIMIT = 120000,
    TOTAL_STEP_LIMIT = 500000,
    TRIAL_STEPS_AT_ONCE = 200,
};

static int playouts_for(int size)
{
    return size > 13 ? 2000 : 3000;
}

void judge_start(Judge *judge, const Knowledge *knowledge, const Board *board)
{
    judge->done = judge->surveyed = judge->in_trial = false;
    judge->accused = NO_POINT;
    judge->total_steps = 0;
    judge->read_out = (PointSet){0};
    survey_start(&judge->survey, knowledge, board, SURVEY_FINISHED);
}

static float vitality(const Judge *judge, Point stone)
{
    return judge->verdict.ownership[stone] *
           (float)color_sign(board_at(&judge->survey.board, stone));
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
static bool find_zone(const Judge *judge, Point accused, float firmness, Zone *zone)
{
    const Board *board = &judge->survey.board;
    uint8_t walls[POINT_LIMIT];
    for (Point point = 0; point < POINT_LIMIT; point++) {
        float needed = board_at(board, point) == board_at(board, accused) ? BEYOND_DOUBT : firmness;
        walls[point] =
            board_at(board, point) == BORDER ||
            (board->head[point] != accused && vitality(judge, board->head[point]) >= needed);
    }
    PointSet inside = {0};
    PackedPoint points[AREA_MAX];
    int count = region_flood(walls, 1, accused, &inside, points);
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

static bool deserves_trial(const Judge *judge, Point head)
{
    if (judge->verdict.dead.has[head])
        return vitality(judge, head) > -BEYOND_DOUBT;
    return surrounds_bent_four(&judge->survey.board, head);
}

void judge_hurry(Judge *judge)
{
    if (!judge->surveyed)
        verdict_reach(&judge->verdict, &judge->survey);
    verdict_review(&judge->verdict, &judge->survey, &judge->read_out);
    judge->surveyed = judge->done = true;
}

static void call_next(Judge *judge)
{
    const Board *board = &judge->survey.board;
    while (++judge->accused < POINT_LIMIT && judge->total_steps < TOTAL_STEP_LIMIT) {
        Point head = judge->accused;
        Charge charge = {.target = head, .defender = board_at(board, head)};
        if (board->head[head] == head && deserves_trial(judge, head) &&
            (find_zone(judge, head, BEYOND_DOUBT, &charge.zone) ||
             find_zone(judge, head, LIKELY_ALIVE, &charge.zone))) {
            Board attacked = *board;
            attacked.to_move = opponent(charge.defender);
            trial_set_charge(&judge->trial, &charge);
            trial_start(&judge->trial, &attacked);
            judge->in_trial = true;
            judge->trial_steps = 0;
            return;
        }
    }
    judge_hurry(judge);
}

static void hear_trial(Judge *judge)
{
    TrialResult result = TRIAL_OPEN;
    for (int i = 0; i < TRIAL_STEPS_AT_ONCE && result == TRIAL_OPEN; i++)
        result = trial_step(&judge->trial);
    judge->trial_steps += TRIAL_STEPS_AT_ONCE;
    judge->total_steps += TRIAL_STEPS_AT_ONCE;
    judge->in_trial = result == TRIAL_OPEN && judge->trial_steps < TRIAL_STEP_LIMIT;

    bool dead = result == TRIAL_CAPTURED;
    if (result == TRIAL_OPEN || judge->verdict.dead.has[judge->accused] == dead)
        return;
    verdict_mark(&judge->verdict, &judge->survey.board, judge->accused, dead);
    for (int i = 0; i < judge->trial.charge.zone.count; i++)
        judge->read_out.has[judge->trial.charge.zone.points[i]] = true;
}

bool judge_step(Judge *judge)
{
    if (judge->done)
        return true;
    if (judge->in_trial) {
        hear_trial(judge);
    } else if (judge->surveyed) {
        call_next(judge);
    } else if (judge->survey.playouts < playouts_for(judge->survey.board.size)) {
        survey_step(&judge->survey);
    } else {
        verdict_reach(&judge->verdict, &judge->survey);
        judge->surveyed = true;
    }
    return judge->done;
}

double judge_progress(const Judge *judge)
{
    return (double)judge->survey.playouts / playouts_for(judge->survey.board.size);
}
