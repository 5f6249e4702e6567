#include "session/game/counting.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "rules/region.h"
#include "session/common/describe.h"
#include "teach/reasons/group.h"
#include "teach/reasons/marks.h"

enum { MOST_MARKS_TOLD = 12 };

bool counting_score(const Match *match, Score *score)
{
    if (!match->marked || (match->phase != PHASE_COUNTING && match->ending != ENDING_COUNT))
        return false;
    score_game(score, &match->game, &match->dead);
    return true;
}

static int count_dead(const Match *match, Color color)
{
    return stones_among(&match->game.board, color, &match->dead).count;
}

CountStep counting_step_after(const Match *match, CountStep step, int direction)
{
    int next = (int)step + direction;
    if (next == COUNT_DEAD && count_dead(match, BLACK) + count_dead(match, WHITE) == 0)
        next += direction;
    return next < COUNT_DEAD || next > COUNT_KOMI ? COUNT_WHOLE : (CountStep)next;
}

bool counting_kills_living_group(const GameStatus *status)
{
    FOR_EACH_POINT (point, status->match->game.board.size)
        if (status->judged && status->match->dead.has[point] && !status->judged->dead.has[point])
            return true;
    return false;
}

bool counting_wins_by_marks(const GameStatus *status)
{
    const Match *match = status->match;
    if (!status->judged)
        return false;
    Score as_marked;
    Score as_judged;
    score_game(&as_marked, &match->game, &match->dead);
    score_game(&as_judged, &match->game, &status->judged->dead);
    int sign = color_sign(status->color);
    return score_margin(&as_marked) * sign > 0 && score_margin(&as_judged) * sign <= 0;
}

static Color color_of(CountStep step)
{
    return step == COUNT_BLACK_TERRITORY || step == COUNT_BLACK_STONES ? BLACK : WHITE;
}

static Point middle_of(const Region *region)
{
    Point best = NO_POINT;
    int least = INT32_MAX;
    for (int k = 0; k < region->count; k++) {
        int sum = 0;
        for (int other = 0; other < region->count; other++)
            sum += abs(point_row(region->points[k]) - point_row(region->points[other])) +
                   abs(point_column(region->points[k]) - point_column(region->points[other]));
        best = sum < least ? region->points[k] : best;
        least = min_int(least, sum);
    }
    return best;
}

/* Each area gets its size, and `text` their sum written out. Returns how many there are. */
static int list_areas(const Match *match, const Score *score, Color color,
                      Label labels[POINT_LIMIT], Text *text)
{
    Regions regions;
    int count = 0;
    regions_find(&regions, &match->game.board, &match->dead);
    for (const Region *region = regions.list; region < regions.list + regions.count; region++) {
        int points = 0;
        for (int k = 0; k < region->count; k++)
            points += score->owner[region->points[k]] == color;
        if (points == 0)
            continue;
        snprintf(labels[middle_of(region)].text, sizeof(Label), "%d", points % 1000);
        text_printf(text, count++ ? " + %d" : "%d", points);
    }
    return count;
}

/* Only what the step counts is shaded. */
static void view_step(const Match *match, const Score *score, CountStep step, BoardView *board)
{
    const Board *stones = &match->game.board;
    bool territory = step == COUNT_BLACK_TERRITORY || step == COUNT_WHITE_TERRITORY;
    bool second = step == COUNT_BLACK_STONES || step == COUNT_WHITE_STONES;
    bool by_area = score->scoring == SCORING_AREA;
    FOR_EACH_POINT (point, stones->size) {
        bool own = score->owner[point] == color_of(step);
        bool living = board_at(stones, point) != EMPTY && !match->dead.has[point];
        if (step != COUNT_KOMI && !(own && (living ? second && by_area : territory || second)))
            board->owner[point] = EMPTY;
        board->marked.has[point] =
            match->dead.has[point] && (step == COUNT_DEAD || (second && own && !by_area));
    }
    Text unused = {0};
    if (territory)
        list_areas(match, score, color_of(step), board->labels, &unused);
    text_free(&unused);
}

void counting_view_board(const GameStatus *status, BoardView *board)
{
    const Match *match = status->match;
    Score score;
    if (!counting_score(match, &score))
        return;
    board->dead = match->dead;
    board_view_set_owners(board, score.owner, false);
    if (status->count_step != COUNT_WHOLE) {
        board->cursor = NO_POINT;
        view_step(match, &score, status->count_step, board);
    } else if (status->stage == STAGE_COUNT && !status->sealed) {
        score_find_gaps(&match->game.board, &match->dead, &board->gaps);
    }
}

static void add_territory(const Match *match, const Score *score, Color color, Text *text)
{
    Label unused[POINT_LIMIT];
    Text sum = {0};
    int points = score->territory[color];
    if (list_areas(match, score, color, unused, &sum) > 1)
        text_printf(text, "%s's territory is the points behind its walls: %s = %d.",
                    color_name(color), sum.bytes, points);
    else
        text_printf(text,
                    points > 0 ? "%s's territory is the points behind its walls: %d."
                               : "%s has no territory.",
                    color_name(color), points);
    text_free(&sum);
}

static void add_stones(const Score *score, Color color, Text *text)
{
    int added = (score->scoring == SCORING_AREA ? score->stones : score->prisoners)[color];
    text_printf(
        text,
        score->scoring == SCORING_AREA
            ? "Each of %s's living stones is a point too: %d + %d = %d."
            : "Each stone that %s has captured, or lifted as dead, is a point too: %d + %d = %d.",
        color_name(color), score->territory[color], added, score->territory[color] + added);
}

static void add_komi(const Score *score, Text *text)
{
    if (score->komi != 0)
        text_printf(text,
                    score->komi > 0
                        ? "White gets komi, to make up for Black's head start: %g + %g = %g. "
                        : "Here the komi goes against White: %g - %g = %g. ",
                    score->total[WHITE] - score->komi, fabs(score->komi), score->total[WHITE]);
    text_printf(text, "Black has %g and White %g. ", score->total[BLACK], score->total[WHITE]);
    describe_margin(score, text);
    text_add_char(text, '.');
}

void counting_words_step(const Match *match, CountStep step, Text *text)
{
    Score score;
    score_game(&score, &match->game, &match->dead);
    if (step == COUNT_DEAD)
        text_printf(text,
                    "First the dead stones are lifted: %d black, %d white. The points under them "
                    "become territory.",
                    count_dead(match, BLACK), count_dead(match, WHITE));
    else if (step == COUNT_KOMI)
        add_komi(&score, text);
    else if (step == COUNT_BLACK_TERRITORY || step == COUNT_WHITE_TERRITORY)
        add_territory(match, &score, color_of(step), text);
    else
        add_stones(&score, color_of(step), text);
}

/* A disputed group comes before any other. NO_POINT when all are in `told`. */
static Point next_group(const GameStatus *status, const PointSet *dead, const PointSet *told)
{
    const Board *board = &status->match->game.board;
    PointSet disputed;
    marks_find_remarkable(board, dead, status->judged, &disputed);
    FOR_EACH_POINT (point, board->size)
        disputed.has[point] &= marks_dispute(dead, status->judged, point);
    Point stone = marks_largest_group(board, &disputed, told);
    return stone != NO_POINT ? stone : marks_largest_group(board, dead, told);
}

Point counting_words_mark(const GameStatus *status, Point cursor, PointSet *shown, Text *text)
{
    const Board *board = &status->match->game.board;
    const PointSet *dead = game_dead_stones(status);
    PointSet remarkable;
    *shown = (PointSet){0};
    if (!dead)
        return NO_POINT;
    marks_find_remarkable(board, dead, status->judged, &remarkable);
    Point stone = remarkable.has[cursor] ? cursor : next_group(status, dead, shown);
    if (stone != NO_POINT)
        marks_explain(board, dead, status->judged, stone, shown, text);
    return stone;
}

void counting_words_marks(const GameStatus *status, Text *text)
{
    const PointSet *dead = game_dead_stones(status);
    PointSet told = {0};
    for (int i = 0; dead && i < MOST_MARKS_TOLD; i++) {
        Point stone = next_group(status, dead, &told);
        if (stone == NO_POINT)
            return;
        marks_explain(&status->match->game.board, dead, status->judged, stone, &told, text);
        text_add_char(text, '\n');
    }
}
