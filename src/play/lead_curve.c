#include "play/lead_curve.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "base/rng.h"
#include "record/recorded_lead.h"

enum { FEWEST_MOVES = 10 };

LeadCurve *lead_curve_new(const Models *models)
{
    LeadCurve *curve = memory_new(1, sizeof *curve);
    estimate_init(&curve->estimate, models);
    return curve;
}

static void drop_line(LeadCurve *curve)
{
    if (curve->count > 0)
        game_free(&curve->line);
    curve->count = 0;
}

void lead_curve_free(LeadCurve *curve)
{
    if (curve) {
        drop_line(curve);
        estimate_clear(&curve->estimate);
    }
    free(curve);
}

/* Fills in the game's node for each move, and returns how many there are with the start. */
static int list_nodes(const Game *game, NodeId nodes[CURVE_MOVE_LIMIT + 1])
{
    const Node *all = game->tree.nodes;
    int number = game_move_number(game);
    if (number > CURVE_MOVE_LIMIT)
        return 0;
    for (size_t i = 0; i < game->length; i++)
        if (game->line[i].number == 0 || all[game->line[i].node].mover != EMPTY)
            nodes[game->line[i].number] = game->line[i].node;
    for (NodeId next = all[game_node(game)].child; next != NO_NODE && all[next].edit_count == 0;
         next = all[next].child) {
        if (all[next].mover != EMPTY && number == CURVE_MOVE_LIMIT)
            return 0;
        if (all[next].mover != EMPTY)
            nodes[++number] = next;
    }
    return number < FEWEST_MOVES ? 0 : number + 1;
}

/* Whether most of a few nodes along the line have a chance of winning, but no lead. */
static bool has_only_chances(const Game *game, const NodeId *nodes, int count)
{
    enum { SAMPLES = 7 };
    int found = 0;
    for (int i = 1; i <= SAMPLES; i++) {
        found += recorded_lead_is_only_chance(&game->tree, nodes[i * (count - 1) / SAMPLES]);
    }
    return 2 * found > SAMPLES;
}

void lead_curve_follow(LeadCurve *curve, const Game *game)
{
    NodeId nodes[CURVE_MOVE_LIMIT + 1] = {ROOT};
    uint64_t hashes[CURVE_MOVE_LIMIT + 1] = {0};
    Game *line = &curve->line;
    int known = curve->read;
    drop_line(curve);
    curve->count = list_nodes(game, nodes);
    curve->read = 0;
    if (curve->count == 0)
        return;
    bool in_points = !has_only_chances(game, nodes, curve->count);
    known = in_points == curve->in_points ? known : 0;
    curve->in_points = in_points;
    game_copy_line(line, game);
    for (int number = game_move_number(game) + 1; number < curve->count; number++)
        game_play(line, (Color)game->tree.nodes[nodes[number]].mover,
                  game->tree.nodes[nodes[number]].point);
    uint64_t terms = rng_mix((uint64_t)llround(2 * game_white_points(game))) + game->rules.scoring;
    for (size_t i = 0; i < line->length; i++) {
        const Step *step = &line->line[i];
        if (step->number == 0 || line->tree.nodes[step->node].mover != EMPTY) {
            curve->line_nodes[step->number] = step->node;
            hashes[step->number] = step->hash ^ terms;
        }
    }
    for (int number = 0; number < curve->count; number++) {
        CurvePoint *point = &curve->points[number];
        curve->read += number == curve->read && number < known && point->hash == hashes[number];
        point->node = nodes[number];
        point->hash = hashes[number];
    }
}

void lead_curve_follow_turned(LeadCurve *curve, const Game *game, bool has_swapped_colors)
{
    int read = curve->read;
    lead_curve_follow(curve, game);
    curve->read = min_int(read, curve->count);
    for (int number = 0; has_swapped_colors && number < curve->read; number++)
        curve->points[number].lead = -curve->points[number].lead;
}

/* False if the position has to be looked at. A gap among chances repeats the one before. */
static bool take_recorded(LeadCurve *curve, const Game *game)
{
    CurvePoint *point = &curve->points[curve->read];
    RecordedLead recorded = recorded_lead_read(&game->tree, point->node);
    if (curve->in_points)
        point->lead = recorded.points;
    else if (recorded.has_chance)
        point->lead = 2 * EVEN_CHANCE * recorded.chance - EVEN_CHANCE;
    else
        point->lead = curve->read > 0 ? point[-1].lead : 0;
    return !curve->in_points || recorded.has_points;
}

bool lead_curve_work(LeadCurve *curve, const Game *game, Seconds until)
{
    for (int first = curve->read; curve->read < curve->count; curve->read++) {
        if (curve->read > first && clock_now() >= until)
            return false;
        if (take_recorded(curve, game))
            continue;
        if (game_node(&curve->line) != curve->line_nodes[curve->read])
            game_go_to(&curve->line, curve->line_nodes[curve->read]);
        if (!estimate_work(&curve->estimate, &curve->line, until))
            return false;
        curve->points[curve->read].lead = curve->estimate.lead;
    }
    estimate_clear(&curve->estimate);
    return true;
}
