#include "plain/describe.h"

#include "play/words.h"
#include "rules/score.h"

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

static const char *kind_of(const Match *match, Point stone)
{
    bool black = board_at(&match->game.board, stone) == BLACK;
    if (match->dead.has[stone])
        return black ? "dead black" : "dead white";
    return black ? "black" : "white";
}

void describe_point(const Match *match, Point point, Text *text)
{
    static const char *const sides[4] = {"Above", "Right", "Below", "Left"};
    static const char *const holds[] = {"empty", "black", "white", "the edge"};
    const Game *game = &match->game;
    const Board *board = &game->board;
    text_printf(text, "%s is ", point_name(point).text);
    if (board_at(board, point) == EMPTY) {
        text_add(text, "empty.");
        Ruling ruling = game_check(game, board->to_move, point);
        Error why;
        if (match->phase == PHASE_PLAYING && ruling.legality != MOVE_LEGAL) {
            ruling_explain(ruling, point, &why);
            text_printf(text, " %s", why.text);
        }
    } else {
        text_printf(text, "a %s stone", kind_of(match, point));
        if (board_chain_size(board, point) > 1) {
            text_add(text, ", in a chain of ");
            words_count(board_chain_size(board, point), "stone", "stones", text);
        }
        text_add(text, " with ");
        words_count(board_liberties(board, point), "liberty", "liberties", text);
        text_add_char(text, '.');
    }
    for (int i = 0; i < 4; i++)
        text_printf(text, " %s: %s.", sides[i], holds[board_at(board, point + AROUND[i])]);
    text_add_char(text, '\n');
}

void describe_chain(const Match *match, Point stone, Text *text)
{
    const Board *board = &match->game.board;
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
    text_printf(text, "A %s chain of ", kind_of(match, stone));
    words_count(count, "stone: ", "stones: ", text);
    add_list(points, count, text);
    count = gather(board, &near, EMPTY, points);
    text_add(text, ". It has ");
    words_count(count, "liberty: ", "liberties: ", text);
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

void describe_row(const Match *match, int row, Text *text)
{
    PointSet line = {0};
    for (int column = 0; column < match->game.board.size; column++)
        line.has[point_at(column, row)] = true;
    text_printf(text, "Row %d:", row + 1);
    add_stones(&match->game.board, &line, " empty.", text);
}

void describe_column(const Match *match, int column, Text *text)
{
    PointSet line = {0};
    for (int row = 0; row < match->game.board.size; row++)
        line.has[point_at(column, row)] = true;
    text_printf(text, "Column %c:", column_letter(column));
    add_stones(&match->game.board, &line, " empty.", text);
}

void describe_stones(const Match *match, Text *text)
{
    PointSet all = {0};
    FOR_EACH_POINT (point, match->game.board.size)
        all.has[point] = true;
    text_add(text, "Stones:");
    add_stones(&match->game.board, &all, " none.", text);
}

void describe_new_ataris(const Match *match, Text *text)
{
    const Board *board = &match->game.board;
    if (board->last == NO_POINT || board->last == PASS)
        return;
    FOR_EACH_POINT (point, board->size)
        if (board->head[point] == point && board_liberties(board, point) == 1 &&
            (board->head[board->last] == point || board_touches(board, board->last, point)))
            text_printf(text, "The %s %s at %s is in atari; its last liberty is %s.\n",
                        kind_of(match, point), board->stones[point] > 1 ? "chain" : "stone",
                        point_name(point).text, point_name(board_last_liberty(board, point)).text);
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
    for (Color color = BLACK; color <= WHITE; color++) {
        text_printf(text, "%s has captured ", color_name(color));
        words_count(match->game.board.captures[color], "stone", "stones", text);
        if (time_is_limited(match->setup.time)) {
            text_add(text, ", and has ");
            match_describe_clock(match, color, text);
            text_add(text, " on the clock");
        }
        text_add(text, ".\n");
    }
}
