#include "session/common/describe.h"

#include "base/memory.h"
#include "base/parse.h"
#include "base/utf8.h"
#include "rules/score.h"

#include <stdlib.h>
#include <string.h>

void describe_move(Color color, Point point, int captured, Tense tense, Text *text)
{
    bool past = tense == TENSE_PAST;
    const char *mover = color_name(color);
    PointName name = point_name(point);
    if (point == PASS)
        text_printf(text, past ? "%s passed." : "%s passes.", mover);
    else if (captured == 0)
        text_printf(text, past ? "%s played %s." : "%s plays %s.", mover, name.text);
    else if (past)
        text_printf(text,
                    PLURAL(captured, "%s played %s and captured %d stone.",
                           "%s played %s and captured %d stones."),
                    mover, name.text, captured);
    else
        text_printf(text,
                    PLURAL(captured, "%s plays %s and captures %s stone.",
                           "%s plays %s and captures %s stones."),
                    mover, name.text, number_name(captured).text);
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
        Text limit = {0};
        time_limit_add(match->setup.time, &limit);
        text_printf(text, ", time %s", limit.bytes);
        text_free(&limit);
    }
}

/* "A1", "A1 and B2" or "A1, B2 and C3". */
typedef struct {
    int count;
    char text[AREA_MAX * sizeof ", T19" + sizeof " and "];
} PointList;

/* In reading order from the bottom left. */
static PointList list_points(const PointSet *set, int size)
{
    PointList list = {0};
    int listed = 0;
    char *end = list.text;
    FOR_EACH_POINT (point, size)
        list.count += set->has[point];
    FOR_EACH_POINT (point, size) {
        if (!set->has[point])
            continue;
        end = stpcpy(end, listed == 0 ? "" : listed == list.count - 1 ? " and " : ", ");
        end = stpcpy(end, point_name(point).text);
        listed++;
    }
    return list;
}

/* The points of a set that hold `color`. */
static PointList list_holding(const Board *board, PointSet set, Color color)
{
    FOR_EACH_POINT (point, board->size)
        set.has[point] &= board_at(board, point) == color;
    return list_points(&set, board->size);
}

static const char *kind_of(const Board *board, const PointSet *dead, Point stone)
{
    bool black = board_at(board, stone) == BLACK;
    if (dead && dead->has[stone])
        return black ? "dead black" : "dead white";
    return black ? "black" : "white";
}

static void add_stone(const Board *board, const PointSet *dead, Point stone, bool with_liberties,
                      Text *text)
{
    int size = board_chain_size(board, stone);
    int liberties = board_liberties(board, stone);
    if (!with_liberties)
        text_printf(text, "%s is a %s stone.", point_name(stone).text, kind_of(board, dead, stone));
    else if (size > 1)
        text_printf(text,
                    PLURAL(liberties, "%s is a %s stone, in a chain of %s stones with %s liberty.",
                           "%s is a %s stone, in a chain of %s stones with %s liberties."),
                    point_name(stone).text, kind_of(board, dead, stone), number_name(size).text,
                    number_name(liberties).text);
    else
        text_printf(text,
                    PLURAL(liberties, "%s is a %s stone with %s liberty.",
                           "%s is a %s stone with %s liberties."),
                    point_name(stone).text, kind_of(board, dead, stone),
                    number_name(liberties).text);
}

void describe_point(const Game *game, const PointSet *dead, Point point, bool with_liberties,
                    Text *text)
{
    static const char *const holds[] = {"empty", "black", "white", "the edge"};
    const Board *board = &game->board;
    const char *around[4];
    if (board_at(board, point) == EMPTY) {
        text_printf(text, "%s is empty.", point_name(point).text);
        Ruling ruling = game_check(game, board->to_move, point);
        Error why;
        if (!dead && ruling.legality != MOVE_LEGAL) {
            ruling_explain(ruling, point, &why);
            text_printf(text, " %s", why.text);
        }
    } else {
        add_stone(board, dead, point, with_liberties, text);
    }
    for (int i = 0; i < 4; i++)
        around[i] = holds[board_at(board, point + AROUND[i])];
    text_printf(text, " Above: %s. Right: %s. Below: %s. Left: %s.\n", around[0], around[1],
                around[2], around[3]);
}

void describe_chain(const Board *board, const PointSet *dead, Point stone, bool with_liberties,
                    Text *text)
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
    PointList stones = list_holding(board, near, board_at(board, stone));
    PointList liberties = list_holding(board, near, EMPTY);
    text_printf(text,
                PLURAL(stones.count, "A %s chain of %s stone: %s.", "A %s chain of %s stones: %s."),
                kind_of(board, dead, stone), number_name(stones.count).text, stones.text);
    if (with_liberties)
        text_printf(text,
                    PLURAL(liberties.count, " It has %s liberty: %s.", " It has %s liberties: %s."),
                    number_name(liberties.count).text, liberties.text);
    text_add_char(text, '\n');
}

/* After a heading: adds " Black at A1 and B2. White at C3.", or `otherwise`, and ends the line. */
static void add_stones(const Board *board, const PointSet *set, const char *otherwise, Text *text)
{
    size_t start = text->length;
    for (Color color = BLACK; color <= WHITE; color++) {
        PointList stones = list_holding(board, *set, color);
        if (stones.count > 0)
            text_printf(text, " %s at %s.", color_name(color), stones.text);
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
            text_printf(text,
                        PLURAL(board->stones[point],
                               "The %s stone at %s is in atari; its last liberty is %s.\n",
                               "The %s chain at %s is in atari; its last liberty is %s.\n"),
                        kind_of(board, NULL, point), point_name(point).text,
                        point_name(board_last_liberty(board, point)).text);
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
    text_printf(text,
                PLURAL(areas[EMPTY], " Black is likely to own %d points, White %d, and %d is open.",
                       " Black is likely to own %d points, White %d, and %d are open."),
                areas[BLACK], areas[WHITE], areas[EMPTY]);
    if (fabsf(estimate->lead - (float)(areas[BLACK] - areas[WHITE])) > (float)board->size)
        text_add(text, " The lead also counts the komi, and how sure each point is.");
    text_add_char(text, '\n');
    text_add(text, "Stones that look lost:");
    add_stones(board, &dead, " none.", text);
}

void describe_margin(const Score *score, Text *text)
{
    double margin = score_margin(score);
    if (margin == 0)
        text_add(text, "It is a draw");
    else
        text_printf(text, "%s wins by %g", color_name(margin > 0 ? BLACK : WHITE), fabs(margin));
}

void describe_count(const Match *match, bool with_gaps, Text *text)
{
    Score score;
    score_game(&score, &match->game, &match->dead);
    text_add(text, "Dead stones:");
    add_stones(&match->game.board, &match->dead, " none.", text);
    PointSet gaps = {0};
    if (with_gaps)
        score_find_gaps(&match->game.board, &match->dead, &gaps);
    PointList places = list_points(&gaps, match->game.board.size);
    if (score.open)
        text_printf(text,
                    places.count > 0
                        ? "Some borders are still open, at %s; those areas count for nobody.\n"
                        : "Some areas touch living stones of both colours, and count for nobody.\n",
                    places.text);
    text_printf(text, "As marked, Black has %g and White %g, with komi. ", score.total[BLACK],
                score.total[WHITE]);
    describe_margin(&score, text);
    text_add(text, ".\n");
}

void describe_setup(const Setup *setup, Text *text)
{
    int size = setup->size;
    if (setup->opponent != OPPONENT_COMPUTER)
        text_printf(text,
                    setup->opponent == OPPONENT_FRIEND ? "%dx%d, two players"
                                                       : "%dx%d against an engine",
                    size, size);
    else
        text_printf(text, setup->auto_level ? "%dx%d against your level" : "%dx%d against %s", size,
                    size, level_name(setup->level));
    if (setup->handicap > 0)
        text_printf(text, ", %d stones", setup->handicap);
    if (setup->color == WHITE && setup->opponent != OPPONENT_FRIEND)
        text_add(text, ", as White");
    if (setup->rules != setup_default().rules)
        text_printf(text, ", %s", rules_name(setup->rules));
    if (time_is_limited(setup->time)) {
        text_add(text, ", ");
        time_limit_add(setup->time, text);
    }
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
        int count = game_prisoners(&match->game, color);
        Text clock = {0};
        if (time_is_limited(match->setup.time)) {
            match_describe_clock(match, color, &clock);
            text_printf(text,
                        PLURAL(count, "%s has captured %s stone, and has %s on the clock.\n",
                               "%s has captured %s stones, and has %s on the clock.\n"),
                        color_name(color), number_name(count).text, clock.bytes);
        } else {
            text_printf(
                text, PLURAL(count, "%s has captured %s stone.\n", "%s has captured %s stones.\n"),
                color_name(color), number_name(count).text);
        }
        text_free(&clock);
    }
}

/* Shorter ones come first, which puts numbers in their order too. NULL when all are told. */
static const char *next_label(const Board *board, const Label labels[POINT_LIMIT],
                              const PointSet *told)
{
    const char *next = NULL;
    FOR_EACH_POINT (point, board->size) {
        const char *label = labels[point].text;
        if (label[0] && !told->has[point] &&
            (!next || strlen(label) < strlen(next) ||
             (strlen(label) == strlen(next) && strcmp(label, next) < 0)))
            next = label;
    }
    return next;
}

void describe_labels(const Board *board, const Label labels[POINT_LIMIT], Text *text)
{
    static const char *const names[][2] = {{"△", "a triangle"},
                                           {"□", "a square"},
                                           {"○", "a circle"},
                                           {"×", "a cross"},
                                           {"◇", "a diamond"}};
    PointSet told = {0};
    for (const char *label; (label = next_label(board, labels, &told)) != NULL;) {
        PointSet alike = {0};
        FOR_EACH_POINT (point, board->size) {
            alike.has[point] = strcmp(labels[point].text, label) == 0;
            told.has[point] |= alike.has[point];
        }
        for (size_t i = 0; i < COUNT_OF(names); i++)
            label = strcmp(label, names[i][0]) == 0 ? names[i][1] : label;
        Text safe = {0};
        utf8_add_printable(&safe, label);
        text_printf(text, "Marked with %s: %s.\n", safe.bytes,
                    list_points(&alike, board->size).text);
        text_free(&safe);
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
        const char *owner = color_name(order[i]);
        if (others[order[i]] > 0)
            text_printf(text, "Atari: %s %s and %d more\n", owner, point_name(head).text,
                        others[order[i]]);
        else if (board->stones[head] > 1)
            text_printf(text, "Atari: %s %s, %d stones\n", owner, point_name(head).text,
                        board->stones[head]);
        else
            text_printf(text, "Atari: %s %s\n", owner, point_name(head).text);
    }
}
