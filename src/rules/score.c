#include "rules/score.h"

#include "rules/false_eyes.h"
#include "rules/seki.h"

static void count_by(Score *score, const Board *board, Rules rules, double komi,
                     const PointSet *dead)
{
    Scoring scoring = rules.scoring;
    *score = (Score){.scoring = scoring, .komi = komi};
    Regions regions;
    regions_find(&regions, board, dead);
    PointSet seki = {0};
    if (scoring == SCORING_TERRITORY)
        seki_find(board, &regions, &seki);
    PointSet false_eyes = {0};
    if (scoring == SCORING_TERRITORY && rules.omits_false_eyes)
        false_eyes_find(&regions, &false_eyes);

    for (const Region *region = regions.list; region < regions.list + regions.count; region++) {
        if (region->owner == EMPTY) {
            score->open |= region_is_open(&regions, region);
        } else if (!seki.has[region->points[0]]) {
            for (int k = 0; k < region->count; k++) {
                if (false_eyes.has[region->points[k]])
                    continue;
                score->territory[region->owner]++;
                score->owner[region->points[k]] = (uint8_t)region->owner;
            }
        }
    }
    FOR_EACH_POINT (point, board->size) {
        Color color = board_at(board, point);
        if (color != EMPTY && dead->has[point]) {
            score->prisoners[opponent(color)]++;
        } else if (color != EMPTY) {
            score->stones[color]++;
            score->owner[point] = (uint8_t)color;
        }
    }
    for (Color color = BLACK; color <= WHITE; color++) {
        score->prisoners[color] += board->captures[color];
        score->total[color] =
            score->territory[color] +
            (scoring == SCORING_AREA ? score->stones[color] : score->prisoners[color]);
    }
    score->total[WHITE] += komi;
}

void score_count(Score *score, const Board *board, Scoring scoring, double komi,
                 const PointSet *dead)
{
    count_by(score, board, (Rules){.scoring = scoring}, komi, dead);
}

void score_game(Score *score, const Game *game, const PointSet *dead)
{
    count_by(score, &game->board, game->rules, game_white_points(game), dead);
}

/* The steps from each point of a region to the nearest living stone of `color`. */
static void measure_distances(const Regions *regions, const Region *region, Color color,
                              int distance[POINT_LIMIT])
{
    Point queue[AREA_MAX];
    int count = 0;
    for (int k = 0; k < region->count; k++) {
        Point point = region->points[k];
        for (int i = 0; i < 4 && distance[point] == 0; i++) {
            if (regions->living[point + AROUND[i]] == color) {
                distance[point] = 1;
                queue[count++] = point;
            }
        }
    }
    for (int next = 0; next < count; next++) {
        for (int i = 0; i < 4; i++) {
            Point beside = queue[next] + AROUND[i];
            if (regions->living[beside] == EMPTY && distance[beside] == 0) {
                distance[beside] = distance[queue[next]] + 1;
                queue[count++] = beside;
            }
        }
    }
}

/* Whoever has fewer stones round an area is the intruder there. */
static Color intruder_of(const Region *region, int distance[3][POINT_LIMIT])
{
    int balance = 0;
    for (int k = 0; k < region->count; k++)
        balance +=
            (distance[BLACK][region->points[k]] == 1) - (distance[WHITE][region->points[k]] == 1);
    return balance < 0 ? BLACK : WHITE;
}

/* The intruder reaches the points that it touches, or is nearer to than the wall is. The gap is
 * those of them that lead on into the area. */
void score_find_gaps(const Board *board, const PointSet *dead, PointSet *gaps)
{
    Regions regions;
    int distance[3][POINT_LIMIT] = {{0}};
    regions_find(&regions, board, dead);
    *gaps = (PointSet){0};
    for (const Region *region = regions.list; region < regions.list + regions.count; region++) {
        if (region->owner != EMPTY || !region_is_open(&regions, region))
            continue;
        measure_distances(&regions, region, BLACK, distance[BLACK]);
        measure_distances(&regions, region, WHITE, distance[WHITE]);
        const int *in = distance[intruder_of(region, distance)];
        const int *wall = distance[opponent(intruder_of(region, distance))];
        PointSet reached = {0};
        for (int k = 0; k < region->count; k++)
            reached.has[region->points[k]] =
                in[region->points[k]] == 1 || in[region->points[k]] < wall[region->points[k]];
        for (int k = 0; k < 4 * region->count; k++) {
            Point beside = region->points[k / 4] + AROUND[k % 4];
            gaps->has[region->points[k / 4]] |= reached.has[region->points[k / 4]] &&
                                                regions.living[beside] == EMPTY &&
                                                !reached.has[beside];
        }
    }
}

double score_margin(const Score *score)
{
    return score->total[BLACK] - score->total[WHITE];
}

void score_describe(const Score *score, Text *text)
{
    double margin = score_margin(score);
    text_printf(text, "Black %g vs White %g (incl. %g komi). ", score->total[BLACK],
                score->total[WHITE], score->komi);
    if (margin == 0)
        text_add(text, "The game is a draw.");
    else
        text_printf(text, "%s wins by %g.", color_name(margin > 0 ? BLACK : WHITE), fabs(margin));
}

void score_abbreviate(const Score *score, Text *text)
{
    double margin = score_margin(score);
    if (margin == 0)
        text_add(text, "0");
    else
        text_printf(text, "%c+%g", margin > 0 ? 'B' : 'W', fabs(margin));
}

/* Whether an empty point ties together the stones beside it: it touches no enemy, or it is half of
 * a diagonal link. Reaching further would let a click run through neutral points to a whole colour.
 */
static bool is_link(const Board *board, Color color, Point point)
{
    if (board_count_beside(board, point, opponent(color)) == 0)
        return board_count_beside(board, point, color) >= 2;
    for (int i = 0; i < 4; i++) {
        int first = AROUND[i];
        int second = AROUND[(i + 1) % 4];
        if (board_at(board, point + first) == color && board_at(board, point + second) == color &&
            board_at(board, point + first + second) == EMPTY)
            return true;
    }
    return false;
}

void score_flip_group(const Board *board, Point stone, PointSet *dead)
{
    Color color = board_at(board, stone);
    bool now_dead = !dead->has[stone];
    uint8_t colors[POINT_LIMIT];
    for (Point point = 0; point < POINT_LIMIT; point++) {
        colors[point] = board->color[point];
        if (colors[point] == EMPTY && !is_link(board, color, point))
            colors[point] = BORDER;
    }
    PointSet seen = {0};
    PackedPoint group[AREA_MAX];
    int count = region_flood(colors, 1U << EMPTY | 1U << color, stone, &seen, group);
    for (int i = 0; i < count; i++)
        if (board_at(board, group[i]) == color)
            dead->has[group[i]] = now_dead;
}
