#include "session/common/describe.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/parse.h"
#include "base/utf8.h"
#include "rules/score.h"

#include <stdlib.h>
#include <string.h>

void describe_number(int count, const char *one, const char *many, Text *text)
{
    static const char *const numbers[] = {"no",  "one",   "two",   "three", "four", "five",
                                          "six", "seven", "eight", "nine",  "ten"};
    if (count < (int)COUNT_OF(numbers))
        text_add(text, numbers[count]);
    else
        text_printf(text, "%d", count);
    text_printf(text, " %s", count == 1 ? one : many);
}

void describe_move(Color color, Point point, int captured, Tense tense, Text *text)
{
    bool past = tense == TENSE_PAST;
    if (point == PASS)
        text_printf(text, "%s %s", color_name(color), past ? "passed" : "passes");
    else
        text_printf(text, "%s %s %s", color_name(color), past ? "played" : "plays",
                    point_name(point).text);
    if (captured > 0 && past) {
        text_printf(text, " and captured %d stone%s", captured, plural(captured));
    } else if (captured > 0) {
        text_add(text, " and captures ");
        describe_number(captured, "stone", "stones", text);
    }
    text_add_char(text, '.');
}

void describe_handicap_stone(Point point, Text *text)
{
    text_printf(text, "Black places a handicap stone on %s.", point_name(point).text);
}

bool describe_last_move(const Game *game, Tense tense, Text *text)
{
    const Node *node = &game->tree.nodes[game_node(game)];
    if (node->mover != EMPTY)
        describe_move((Color)node->mover, node->point, game->line[game->length - 1].captured, tense,
                      text);
    return node->mover != EMPTY;
}

void describe_rules(const Game *game, Text *text)
{
    text_printf(text, "%dx%d, %s rules, komi %g", game->board.size, game->board.size,
                rules_name(game->rules.set), game_white_points(game));
    if (game->handicap > 0)
        text_printf(text, ", handicap %d", game->handicap);
}

void describe_terms(const Match *match, Text *text)
{
    describe_rules(&match->game, text);
    text_add(text, match_places_freely(match) ? " placed freely" : "");
    if (time_is_limited(match->setup.time)) {
        text_add(text, ", time ");
        time_limit_add(match->setup.time, text);
    }
}

/* Adds "A1", "A1 and B2" or "A1, B2 and C3". */
static void add_list(const Point *points, int count, Text *text)
{
    for (int i = 0; i < count; i++) {
        const char *joint = i == count - 1 ? " and " : ", ";
        text_printf(text, "%s%s", i == 0 ? "" : joint, point_name(points[i]).text);
    }
}

/* Lists the points of a set that hold `color`, in reading order from the bottom left. */
static int gather(const Board *board, const PointSet *set, Color color, Point *points)
{
    int count = 0;
    FOR_EACH_POINT (point, board->size)
        if (set->has[point] && board_at(board, point) == color)
            points[count++] = point;
    return count;
}

static const char *kind_of(const Board *board, const PointSet *dead, Point stone)
{
    bool black = board_at(board, stone) == BLACK;
    if (dead && dead->has[stone])
        return black ? "dead black" : "dead white";
    return black ? "black" : "white";
}

void describe_point(const Game *game, const PointSet *dead, Point point, Text *text)
{
    static const char *const sides[4] = {"Above", "Right", "Below", "Left"};
    static const char *const holds[] = {"empty", "black", "white", "the edge"};
    const Board *board = &game->board;
    text_printf(text, "%s is ", point_name(point).text);
    if (board_at(board, point) == EMPTY) {
        text_add(text, "empty.");
        Ruling ruling = game_check(game, board->to_move, point);
        Error why;
        if (!dead && ruling.legality != MOVE_LEGAL) {
            ruling_explain(ruling, point, &why);
            text_printf(text, " %s", why.text);
        }
    } else {
        text_printf(text, "a %s stone", kind_of(board, dead, point));
        if (board_chain_size(board, point) > 1) {
            text_add(text, ", in a chain of ");
            describe_number(board_chain_size(board, point), "stone", "stones", text);
        }
        text_add(text, " with ");
        describe_number(board_liberties(board, point), "liberty", "liberties", text);
        text_add_char(text, '.');
    }
    for (int i = 0; i < 4; i++)
        text_printf(text, " %s: %s.", sides[i], holds[board_at(board, point + AROUND[i])]);
    text_add_char(text, '\n');
}

void describe_chain(const Board *board, const PointSet *dead, Point stone, Text *text)
{
    if (board_at(board, stone) == EMPTY) {
        text_printf(text, "There is no stone at %s.\n", point_name(stone).text);
        return;
    }
    PointSet near = {0};
    FOR_EACH_STONE (member, board, stone) {
        near.has[member] = true;
        for (int i = 0; i < 4; i++)
            near.has[member + AROUND[i]] = true;
    }
    Point points[AREA_MAX];
    int count = gather(board, &near, board_at(board, stone), points);
    text_printf(text, "A %s chain of ", kind_of(board, dead, stone));
    describe_number(count, "stone: ", "stones: ", text);
    add_list(points, count, text);
    count = gather(board, &near, EMPTY, points);
    text_add(text, ". It has ");
    describe_number(count, "liberty: ", "liberties: ", text);
    add_list(points, count, text);
    text_add(text, ".\n");
}

/* Adds " Black at A1 and B2. White at C3.", or `otherwise`, and ends the line. */
static void add_stones(const Board *board, const PointSet *set, const char *otherwise, Text *text)
{
    size_t start = text->length;
    for (Color color = BLACK; color <= WHITE; color++) {
        Point points[AREA_MAX];
        int count = gather(board, set, color, points);
        if (count == 0)
            continue;
        text_printf(text, " %s at ", color_name(color));
        add_list(points, count, text);
        text_add_char(text, '.');
    }
    text_printf(text, "%s\n", text->length == start ? otherwise : "");
}

void describe_row(const Board *board, int row, Text *text)
{
    PointSet line = {0};
    for (int column = 0; column < board->size; column++)
        line.has[point_at(column, row)] = true;
    text_printf(text, "Row %d:", row + 1);
    add_stones(board, &line, " empty.", text);
}

void describe_column(const Board *board, int column, Text *text)
{
    PointSet line = {0};
    for (int row = 0; row < board->size; row++)
        line.has[point_at(column, row)] = true;
    text_printf(text, "Column %c:", column_letter(column));
    add_stones(board, &line, " empty.", text);
}

void describe_stones(const Board *board, Text *text)
{
    PointSet all = {0};
    FOR_EACH_POINT (point, board->size)
        all.has[point] = true;
    text_add(text, "Stones:");
    add_stones(board, &all, " none.", text);
}

void describe_new_ataris(const Board *board, Text *text)
{
    if (board->last == NO_POINT || board->last == PASS)
        return;
    FOR_EACH_POINT (point, board->size)
        if (board->head[point] == point && board_liberties(board, point) == 1 &&
            (board->head[board->last] == point || board_touches(board, board->last, point)))
            text_printf(text, "The %s %s at %s is in atari; its last liberty is %s.\n",
                        kind_of(board, NULL, point), board->stones[point] > 1 ? "chain" : "stone",
                        point_name(point).text, point_name(board_last_liberty(board, point)).text);
}

void describe_estimate(const Board *board, const Estimate *estimate, Text *text)
{
    long points = lroundf(fabsf(estimate->lead));
    int areas[3] = {0};
    PointSet dead = {0};
    FOR_EACH_POINT (point, board->size) {
        Color owner = (Color)estimate->owner[point];
        areas[owner]++;
        dead.has[point] = owner != EMPTY && board_at(board, point) == opponent(owner);
    }
    if (points == 0)
        text_add(text, "The game is about even.");
    else
        text_printf(text, "%s leads by about %ld.", color_name(estimate->lead > 0 ? BLACK : WHITE),
                    points);
    text_printf(text, " Black is likely to own %d points, White %d, and %d are open.\n",
                areas[BLACK], areas[WHITE], areas[EMPTY]);
    text_add(text, "Stones that look lost:");
    add_stones(board, &dead, " none.", text);
}

void describe_count(const Match *match, Text *text)
{
    Score score;
    score_game(&score, &match->game, &match->dead);
    text_add(text, "Dead stones:");
    add_stones(&match->game.board, &match->dead, " none.", text);
    if (score.open)
        text_add(text, "Some borders are still open; those areas count for nobody.\n");
    text_printf(text, "As marked, Black has %g and White %g, with komi.\n", score.total[BLACK],
                score.total[WHITE]);
}

void describe_standing(const Match *match, Text *text)
{
    describe_terms(match, text);
    text_add(text, ".\n");
    if (game_move_number(&match->game) > 0) {
        text_printf(text, "Move %d: ", game_move_number(&match->game));
        describe_last_move(&match->game, TENSE_PRESENT, text);
        text_add_char(text, '\n');
    }
    for (Color color = BLACK; color <= WHITE; color++) {
        text_printf(text, "%s has captured ", color_name(color));
        describe_number(game_prisoners(&match->game, color), "stone", "stones", text);
        if (time_is_limited(match->setup.time)) {
            text_add(text, ", and has ");
            match_describe_clock(match, color, text);
            text_add(text, " on the clock");
        }
        text_add(text, ".\n");
    }
}

void describe_labels(const Board *board, const Label labels[POINT_LIMIT], Text *text)
{
    static const char *const names[][2] = {{"△", "a triangle"},
                                           {"□", "a square"},
                                           {"○", "a circle"},
                                           {"×", "a cross"},
                                           {"◇", "a diamond"}};
    PointSet told = {0};
    FOR_EACH_POINT (first, board->size) {
        const char *label = labels[first].text;
        if (!label[0] || told.has[first])
            continue;
        Point points[AREA_MAX];
        int count = 0;
        FOR_EACH_POINT (point, board->size) {
            if (strcmp(labels[point].text, label) == 0) {
                told.has[point] = true;
                points[count++] = point;
            }
        }
        for (size_t i = 0; i < COUNT_OF(names); i++)
            label = strcmp(label, names[i][0]) == 0 ? names[i][1] : label;
        text_add(text, "Marked with ");
        utf8_add_printable(text, label);
        text_add(text, ": ");
        add_list(points, count, text);
        text_add(text, ".\n");
    }
}

void describe_foreign_text(const char *foreign, Text *text)
{
    char *copy = memory_copy_string(foreign);
    for (char *rest = copy; rest;) {
        const char *line = trim(strsep(&rest, "\n"));
        if (line[0]) {
            utf8_add_printable(text, line);
            text_add_char(text, '\n');
        }
    }
    free(copy);
}

void describe_ataris(const Board *board, Text *text)
{
    Point largest[3] = {NO_POINT};
    int others[3] = {0};
    FOR_EACH_POINT (point, board->size) {
        Color color = board_at(board, point);
        if (board->head[point] != point || board_liberties(board, point) != 1)
            continue;
        others[color] += largest[color] != NO_POINT;
        if (largest[color] == NO_POINT || board->stones[point] > board->stones[largest[color]])
            largest[color] = point;
    }
    const Color order[] = {board->to_move, opponent(board->to_move)};
    for (int i = 0; i < 2; i++) {
        Point head = largest[order[i]];
        if (head == NO_POINT)
            continue;
        text_printf(text, "Atari: %s %s", color_name(order[i]), point_name(head).text);
        if (others[order[i]] > 0)
            text_printf(text, " and %d more", others[order[i]]);
        else if (board->stones[head] > 1)
            text_printf(text, ", %d stones", board->stones[head]);
        text_add_char(text, '\n');
    }
}

void describe_mark_reason(const Board *board, const Reason *reason, Label labels[POINT_LIMIT])
{
    static const Label marks[] = {{"△"}, {"×"}};
    bool area = reason_marks_area(reason);
    FOR_EACH_POINT (point, board->size)
        if (reason->marked.has[point] && area == (board_at(board, point) == EMPTY))
            labels[point] = marks[area];
}
