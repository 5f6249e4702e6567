#include "engine/katago/features.h"

#include "engine/tactics/ladder.h"
#include "rules/alive.h"
#include "rules/region.h"

#define KOMI_UNIT 20.0F
#define KOMI_BEYOND_AREA 20.0F

static void mark(KataGoFeatures *features, Point point, int feature)
{
    features->planes[point] |= UINT32_C(1) << feature;
}

static void mark_all(KataGoFeatures *features, const PointSet *points, int feature)
{
    for (Point point = 0; point < POINT_LIMIT; point++)
        features->planes[point] |= (uint32_t)points->has[point] << feature;
}

static void add_stones(KataGoFeatures *features, const Board *board)
{
    FOR_EACH_POINT (point, board->size) {
        mark(features, point, FEATURE_BOARD);
        if (board_at(board, point) == EMPTY)
            continue;
        mark(features, point, FEATURE_STONE + (board_at(board, point) != board->to_move));
        int liberties = board_liberties(board, point);
        if (liberties >= 1 && liberties <= 3)
            mark(features, point, FEATURE_LIBERTIES + liberties - 1);
    }
}

/* The networks were trained on games that end with every stone alive. Where dead stones are agreed
 * instead, the past is hidden after a pass, so that the next pass does not seem to end the game.
 * Under territory scoring they know that a stage for removing stones follows. A game that is
 * over shows one pass. */
static int moves_shown(const EvaluatorInput *input)
{
    const PackedPoint *moves = input->past.moves;
    bool agrees_dead =
        input->rules.scoring == SCORING_AREA && !rules_count_every_stone(input->rules);
    if (moves[0] == PASS && moves[1] == PASS)
        return rules_count_every_stone(input->rules);
    if (moves[0] == PASS && agrees_dead)
        return 0;
    int count = 0;
    while (count < PAST_MOVES && moves[count] != NO_POINT)
        count++;
    return count;
}

static void add_moves(KataGoFeatures *features, const PastMoves *past, int shown)
{
    for (int age = 0; age < shown; age++) {
        if (past->moves[age] == PASS)
            features->globals[GLOBAL_PASSES + age] = 1;
        else
            mark(features, past->moves[age], FEATURE_MOVES + age);
    }
    features->globals[GLOBAL_PASS_ENDS] = features->globals[GLOBAL_PASSES];
}

/* A board that is not known is taken to be the one after it. */
static void add_ladders(KataGoFeatures *features, const EvaluatorInput *input, int shown)
{
    Ladders ladders;
    ladders_find_without_ko(&ladders, &input->board);
    mark_all(features, &ladders.prey, FEATURE_LADDER_PREY);
    mark_all(features, &ladders.ataris, FEATURE_LADDER_ATARI);
    for (int age = 0; age < PAST_BOARDS; age++) {
        if (age < shown) {
            Board earlier;
            past_moves_board(&input->past, &input->board, age, &earlier);
            ladders_find_without_ko(&ladders, &earlier);
        }
        mark_all(features, &ladders.prey, FEATURE_LADDER_PREY + 1 + age);
    }
}

/* Stones, and regions that one colour surrounds; but what is unconditionally safe comes first. */
static void add_areas(KataGoFeatures *features, const Board *board, bool suicide)
{
    Regions regions;
    regions_find(&regions, board, &(PointSet){0});
    uint8_t *owners = regions.living;
    for (int i = 0; i < regions.count; i++)
        for (int k = 0; k < regions.list[i].count; k++)
            owners[regions.list[i].points[k]] = (uint8_t)regions.list[i].owner;
    for (Color color = BLACK; color <= WHITE; color++) {
        PointSet safe = {0};
        (suicide ? alive_find_with_suicide : alive_find)(board, color, &safe);
        for (Point point = 0; point < POINT_LIMIT; point++)
            owners[point] = safe.has[point] ? (uint8_t)color : owners[point];
    }
    FOR_EACH_POINT (point, board->size)
        if (owners[point] != EMPTY)
            mark(features, point, FEATURE_AREA + (owners[point] != board->to_move));
}

/* A triangle wave that is 0 where the game can be drawn. */
static float komi_wave(float komi, int size)
{
    float phase = komi - (float)(size % 2);
    phase -= 2 * floorf(phase / 2);
    if (phase < 0.5F)
        return phase;
    return phase < 1.5F ? 1 - phase : phase - 2;
}

/* Under territory scoring the networks count area, less a point for each stone played. */
static void add_komi(float *globals, const EvaluatorInput *input)
{
    const Board *board = &input->board;
    bool by_area = input->rules.scoring == SCORING_AREA;
    float komi = input->komi + (by_area ? 0 : (float)board_stones_played(board));
    float most = (float)(board->size * board->size) + KOMI_BEYOND_AREA;
    float own = fminf(fmaxf(komi * (float)-color_sign(board->to_move), -most), most);
    globals[GLOBAL_KOMI] = own / KOMI_UNIT;
    globals[GLOBAL_KOMI_WAVE] = by_area ? komi_wave(own, board->size) : 0;
}

static void add_rules(float *globals, Rules rules)
{
    if (rules.ko != KO_SIMPLE) {
        globals[GLOBAL_SUPERKO] = 1;
        globals[GLOBAL_SUPERKO_KIND] = rules.ko == KO_POSITIONAL ? 0.5F : -0.5F;
    }
    globals[GLOBAL_SUICIDE] = rules.suicide;
    globals[GLOBAL_TERRITORY] = globals[GLOBAL_NO_POINTS_IN_SEKI] =
        rules.scoring == SCORING_TERRITORY;
}

void katago_features_find(KataGoFeatures *features, const EvaluatorInput *input,
                          bool assumes_suicide)
{
    const Board *board = &input->board;
    *features = (KataGoFeatures){0};
    add_stones(features, board);
    mark(features, board->ko, FEATURE_KO);
    for (int i = 0; i < SUPERKO_BANS; i++)
        mark(features, input->bans.points[i], FEATURE_KO);
    features->planes[NO_POINT] = 0;
    int shown = moves_shown(input);
    add_moves(features, &input->past, shown);
    add_ladders(features, input, shown);
    if (input->rules.scoring == SCORING_AREA)
        add_areas(features, board, input->rules.suicide || assumes_suicide);
    add_komi(features->globals, input);
    add_rules(features->globals, input->rules);
}
