#include "rules/board.h"

#include "base/rng.h"

#include <string.h>

static inline Liberties liberty(Point point)
{
    uint64_t value = (uint64_t)point;
    return 1 | value << LIBERTY_SUM_SHIFT | (value * value) << LIBERTY_SQUARES_SHIFT;
}

static inline uint64_t stone_hash(Color color, Point point)
{
    return rng_mix((uint64_t)point << 2 | color);
}

/* Turns an empty point into a stone of `color`, or back, in everything but the chains. */
static inline void toggle(Board *board, Color color, Point point)
{
    board->color[point] ^= (uint8_t)color;
    board->hash ^= stone_hash(color, point);
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++)
        board->shape[point - AROUND[i]] ^= (Shape)(color << (2 * i));
}

static inline void add_empty(Board *board, Point point)
{
    board->empty_index[point] = (PackedPoint)board->empty_count;
    board->empties[board->empty_count++] = (PackedPoint)point;
}

static inline void remove_empty(Board *board, Point point)
{
    PackedPoint moved = board->empties[--board->empty_count];
    board->empties[board->empty_index[point]] = moved;
    board->empty_index[moved] = board->empty_index[point];
}

void board_init(Board *board, int size)
{
    memset(board, 0, sizeof *board);
    board->size = size;
    board->to_move = BLACK;
    memset(board->color, BORDER, sizeof board->color);
    FOR_EACH_POINT (point, size) {
        board->color[point] = EMPTY;
        add_empty(board, point);
    }
    FOR_EACH_POINT (point, size)
        for (int i = 0; i < 8; i++)
            board->shape[point] |= (Shape)(board->color[point + AROUND[i]] << (2 * i));
}

/* Gives a stone to the chain at `head`, with those of its liberties that the chain lacks. */
static inline void adopt(Board *board, Point head, Point stone)
{
    Liberties gained = 0;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        Point beside = stone + AROUND[i];
        bool fresh = (board_at(board, beside) == EMPTY) & !board_touches(board, beside, head);
        gained += liberty(beside) & -(Liberties)fresh;
    }
    board->liberties[head] += gained;
    board->head[stone] = (PackedPoint)head;
}

/* Returns the head of the joined chain. Only the smaller chain is walked. */
static Point join(Board *board, Point a, Point b)
{
    Point kept = board->stones[a] >= board->stones[b] ? a : b;
    Point lost = a + b - kept;
    FOR_EACH_STONE (stone, board, lost)
        adopt(board, kept, stone);
    board->stones[kept] = (uint16_t)(board->stones[kept] + board->stones[lost]);
    PackedPoint after_kept = board->next[kept];
    board->next[kept] = board->next[lost];
    board->next[lost] = after_kept;
    return kept;
}

static int remove_chain(Board *board, Point head)
{
    Color color = board_at(board, head);
    FOR_EACH_STONE (stone, board, head) {
        toggle(board, color, stone);
        board->head[stone] = NO_POINT;
        add_empty(board, stone);
        Neighbours beside = board_neighbours(board, stone);
        for (int i = 0; i < 4; i++)
            board->liberties[beside.heads[i]] += liberty(stone);
    }
    board->liberties[NO_POINT] = 0;
    board->captures[opponent(color)] += board->stones[head];
    return board->stones[head];
}

/* Adds a stone and joins it to its friends, capturing nothing. Returns whether that leaves an enemy
 * chain with no liberty. */
static inline bool place(Board *board, Color color, Point point)
{
    Neighbours beside = board_neighbours(board, point);
    toggle(board, color, point);
    remove_empty(board, point);

    Liberties own = 0;
    unsigned friends = 0;
    bool smothers = false;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        Point other = beside.heads[i];
        own +=
            liberty(point + AROUND[i]) & -(Liberties)(board_at(board, point + AROUND[i]) == EMPTY);
        board->liberties[other] -= liberty(point);
        friends |= (unsigned)(board_at(board, other) == color) << i;
        smothers |= (board_at(board, other) == opponent(color)) & (board->liberties[other] == 0);
    }
    board->liberties[NO_POINT] = 0;
    board->head[point] = board->next[point] = (PackedPoint)point;
    board->stones[point] = 1;
    board->liberties[point] = own;

    for (Point head = point; friends; friends &= friends - 1)
        head = join(board, beside.heads[__builtin_ctz(friends)], head);
    return smothers;
}

void board_arrange(Board *board, const uint8_t colors[POINT_LIMIT])
{
    Board fresh;
    board_init(&fresh, board->size);
    FOR_EACH_POINT (point, board->size)
        if (is_stone((Color)colors[point]))
            place(&fresh, (Color)colors[point], point);
    fresh.to_move = board->to_move;
    memcpy(fresh.captures, board->captures, sizeof fresh.captures);
    *board = fresh;
}

int board_play(Board *board, Color color, Point point)
{
    board->before_last = board->last;
    board->last = point;
    board->to_move = opponent(color);
    board->ko = NO_POINT;
    board->last_captured = 0;
    if (point == PASS)
        return 0;

    int captured = 0;
    if (place(board, color, point))
        for (int i = 0; i < 4; i++)
            if (board_at(board, point + AROUND[i]) == opponent(color) &&
                board_liberties(board, point + AROUND[i]) == 0)
                captured += remove_chain(board, board->head[point + AROUND[i]]);

    int liberties = board_liberties(board, point);
    if (liberties == 0)
        remove_chain(board, board->head[point]);
    else if (captured == 1 && liberties == 1 && board_chain_size(board, point) == 1)
        board->ko = board_last_liberty(board, point);
    board->last_captured = captured;
    return captured;
}

uint64_t board_hash_after(const Board *board, Color color, Point point)
{
    bool suicide = board_is_suicide(board, color, point);
    Color removed = suicide ? color : opponent(color);
    uint64_t hash = suicide ? board->hash : board->hash ^ stone_hash(color, point);
    Neighbours beside = board_neighbours(board, point);
    for (int i = 0; i < beside.count; i++) {
        Point head = beside.heads[i];
        if (board_at(board, head) == removed && board_liberties(board, head) == 1)
            FOR_EACH_STONE (stone, board, head)
                hash ^= stone_hash(removed, stone);
    }
    return hash;
}

int board_list_liberties(const Board *board, Point stone, Point *list, int limit)
{
    int count = 0;
    if (board_liberties(board, stone) < limit)
        limit = board_liberties(board, stone);
    FOR_EACH_STONE (member, board, stone) {
        for (int i = 0; i < 4; i++) {
            Point beside = member + AROUND[i];
            if (count == limit)
                return count;
            bool fresh = board_at(board, beside) == EMPTY;
            for (int seen = 0; fresh && seen < count; seen++)
                fresh = list[seen] != beside;
            if (fresh)
                list[count++] = beside;
        }
    }
    return count;
}

bool board_is_star_point(int size, Point point)
{
    int line = size >= 13 ? 3 : 2;
    int column = point_column(point);
    int row = point_row(point);
    int corners = size < 7 ? 0
                           : (column == line || column == size - 1 - line) +
                                 (row == line || row == size - 1 - line);
    int middles = size == 7 ? 0 : (2 * column == size - 1) + (2 * row == size - 1);
    return corners == 2 || middles == 2 || (size >= 15 && corners == 1 && middles == 1);
}
