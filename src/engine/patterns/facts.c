/* The tactical and positional half of engine/patterns/features.h. */
#include "engine/patterns/features.h"

#include "base/numbers.h"
#include "engine/tactics/eyes.h"
#include "engine/tactics/ladder.h"
#include "engine/tactics/tactics.h"

#include <stdlib.h>

enum { BOARD_CLASSES = 2, LINES = 7, PHASES = 3, DISTANCES = 18, SIZE_CLASSES = 4 };

/* Each family of facts takes a range of numbers, one for each combination of its details. */
enum {
    FACT_PLACE = 0,
    FACT_FROM_LAST = FACT_PLACE + BOARD_CLASSES * PHASES * LINES * LINES,
    FACT_FROM_OWN = FACT_FROM_LAST + BOARD_CLASSES * DISTANCES,
    FACT_CAPTURE = FACT_FROM_OWN + BOARD_CLASSES * DISTANCES,
    FACT_ESCAPE = FACT_CAPTURE + SIZE_CLASSES * 8,
    FACT_ATARI = FACT_ESCAPE + SIZE_CLASSES * 8,
    FACT_DEFEND = FACT_ATARI + SIZE_CLASSES * 16,
    FACT_PRESS = FACT_DEFEND + SIZE_CLASSES * 16,
    FACT_LIBERTIES = FACT_PRESS + SIZE_CLASSES * 8,
    FACT_SELF_ATARI = FACT_LIBERTIES + FEW_LIBERTIES * 9,
    FACT_LADDERED = FACT_SELF_ATARI + SIZE_CLASSES * 4,
    FACT_VITAL = FACT_LADDERED + SIZE_CLASSES,
    FACT_END = FACT_VITAL + 2 * 2 * (SPACE_LIMIT + 1),
};
_Static_assert((int)FACT_END <= (int)FACT_COUNT, "the weights have no room for these facts");

static void add(Features *features, int fact)
{
    features->facts[features->fact_count++] = (uint16_t)fact;
}

static int size_class(int stones)
{
    return (stones > 1) + (stones > 2) + (stones > 5);
}

static int distance(Point a, Point b)
{
    int dx = abs(point_column(a) - point_column(b));
    int dy = abs(point_row(a) - point_row(b));
    return min_int(dx + dy + max_int(dx, dy), DISTANCES - 1);
}

static void add_place(const Board *board, Point move, Features *features)
{
    int large = board->size > 11;
    int area = board->size * board->size;
    int stones = area - board->empty_count;
    int phase = (stones * 8 > area) + (stones * 5 > area * 2);
    int x = min_int(point_column(move), board->size - 1 - point_column(move));
    int y = min_int(point_row(move), board->size - 1 - point_row(move));
    int near = min_int(min_int(x, y), LINES - 1);
    int far = min_int(max_int(x, y), LINES - 1);
    add(features, FACT_PLACE + ((large * PHASES + phase) * LINES + near) * LINES + far);
    if (board->last > PASS)
        add(features, FACT_FROM_LAST + large * DISTANCES + distance(move, board->last));
    if (board->before_last > PASS)
        add(features, FACT_FROM_OWN + large * DISTANCES + distance(move, board->before_last));
}

/* Whether the last move joined or touched a chain. */
static int is_fresh(const Board *board, Point head)
{
    return board->last > PASS &&
           (board->head[board->last] == head || board_touches(board, board->last, head));
}

static void add_enemy(const PatternBoard *pattern_board, Point move, Point head, Features *features)
{
    const Board *board = pattern_board->board;
    int liberties = board_liberties(board, head);
    int base = size_class(board_chain_size(board, head)) * 2 + is_fresh(board, head);
    if (liberties == 1) {
        int doomed = pattern_board->read_ladders && ladder_is_caught(board, head);
        add(features, FACT_CAPTURE + base * 4 + doomed * 2 + pattern_board->rescues.has[move]);
    } else if (liberties == 2) {
        int works = pattern_board->read_ladders && ladder_atari_works(board, head, move);
        MoveList racing = {0};
        tactics_weak_neighbours(board, head, 2, &racing);
        add(features,
            FACT_ATARI + base * 8 + works * 4 + (racing.count > 0) * 2 + (board->ko != NO_POINT));
    } else if (liberties == 3) {
        MoveList racing = {0};
        tactics_weak_neighbours(board, head, 3, &racing);
        int urgent = racing.count > 0;
        add(features, FACT_PRESS + base * 4 + urgent * 2 +
                          (tactics_liberties_after(board, board_at(board, head), move, 4) == 4));
    }
}

static void add_friend(const PatternBoard *pattern_board, Point move, Point head, int after,
                       Features *features)
{
    const Board *board = pattern_board->board;
    int liberties = board_liberties(board, head);
    int base = size_class(board_chain_size(board, head)) * 2 + is_fresh(board, head);
    if (liberties == 1) {
        int outcome = after - 1;
        if (after == 2 && pattern_board->read_ladders && ladder_takes_move(board, move))
            outcome = 0;
        add(features, FACT_ESCAPE + base * 4 + outcome);
    } else if (liberties == 2) {
        int threatened = pattern_board->read_ladders && ladder_can_start(board, head);
        add(features, FACT_DEFEND + base * 8 + threatened * 4 + after - 1);
    }
}

static void add_vital_point(const Board *board, Point move, Features *features)
{
    for (Color wall = BLACK; wall <= WHITE; wall++) {
        Space space;
        if (board_count_beside(board, move, wall) + board_count_diagonal(board, move, wall) > 0 &&
            space_find(&space, board, wall, move)) {
            int vital = space_vital_point(&space, board) == move;
            add(features, FACT_VITAL + ((wall == board->to_move) * 2 + vital) * (SPACE_LIMIT + 1) +
                              space.count);
        }
    }
}

void pattern_board_facts(const PatternBoard *pattern_board, Point move, Features *features)
{
    const Board *board = pattern_board->board;
    Color color = board->to_move;
    features->fact_count = 0;
    add_place(board, move, features);
    add_vital_point(board, move, features);
    Neighbours chains = board_neighbours(board, move);
    if (chains.count == 0)
        return;

    int after = max_int(1, tactics_liberties_after(board, color, move, FEW_LIBERTIES));
    int touched[3] = {0};
    int stones = 1;
    bool captures = false;
    for (int i = 0; i < chains.count; i++) {
        Point head = chains.heads[i];
        touched[board_at(board, head)]++;
        if (board_at(board, head) == color) {
            stones += board_chain_size(board, head);
            add_friend(pattern_board, move, head, after, features);
        } else {
            captures |= board_liberties(board, head) == 1;
            add_enemy(pattern_board, move, head, features);
        }
    }
    add(features, FACT_LIBERTIES + (after - 1) * 9 + min_int(touched[color], 2) * 3 +
                      min_int(touched[opponent(color)], 2));
    if (after == 1)
        add(features, FACT_SELF_ATARI + size_class(stones) * 4 + captures * 2 +
                          tactics_is_sacrifice(board, color, move));
    /* A cut that is simply chased down. */
    if (after == 2 && pattern_board->read_ladders && touched[opponent(color)] == 2 &&
        ladder_takes_move(board, move))
        add(features, FACT_LADDERED + size_class(stones));
}
