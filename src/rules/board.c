#include "rules/board.h"

#include "base/rng.h"

#include <assert.h>
#include <string.h>

#define LIBERTY(p)                                                                                 \
    (1 | (uint64_t)(p) << LIBERTY_SUM_SHIFT | (uint64_t)(p) * (p) << LIBERTY_SQUARES_SHIFT)
#define TIMES_4(f, n) f(n), f((n) + 1), f((n) + 2), f((n) + 3)
#define TIMES_16(f, n) TIMES_4(f, n), TIMES_4(f, (n) + 4), TIMES_4(f, (n) + 8), TIMES_4(f, (n) + 12)
#define TIMES_64(f, n)                                                                             \
    TIMES_16(f, n), TIMES_16(f, (n) + 16), TIMES_16(f, (n) + 32), TIMES_16(f, (n) + 48)
#define TIMES_256(f, n)                                                                            \
    TIMES_64(f, n), TIMES_64(f, (n) + 64), TIMES_64(f, (n) + 128), TIMES_64(f, (n) + 192)

/* What each point adds to a chain whose liberty it is. */
static const Liberties liberty_of[] = {TIMES_256(LIBERTY, 0), TIMES_256(LIBERTY, 256)};

#define FIELD(n, i) (1 << 4 * ((n) >> 2 * (i)&3))
#define CENSUS(n) (FIELD(n, 0) + FIELD(n, 1) + FIELD(n, 2) + FIELD(n, 3))
const uint16_t shape_census[] = {TIMES_256(CENSUS, 0)};

static inline uint64_t stone_hash(Color color, Point point)
{
    return rng_mix((uint64_t)point << 2 | color);
}

/* Turns an empty point into a stone of `color`, or back, in everything but the chains. */
static inline void toggle(Board *board, Color color, Point point)
{
    board->color[point] ^= (uint8_t)color;
    board->hash ^= stone_hash(color, point);
    /* Each row of the shapes that see the point is one word. The fields follow AROUND. */
    static const Shape fields[3][4] = {
        {1 << 8, 1 << 0, 1 << 14}, {1 << 2, 0, 1 << 6}, {1 << 10, 1 << 4, 1 << 12}};
#pragma GCC unroll 3
    for (int row = 0; row < 3; row++) {
        Shape *shapes = &board->shape[point + (row - 1) * STRIDE - 1];
        uint64_t word;
        uint64_t units;
        memcpy(&word, shapes, sizeof word);
        memcpy(&units, fields[row], sizeof units);
        word ^= units * color;
        memcpy(shapes, &word, sizeof word);
    }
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
    assert(size <= BOARD_MAX);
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
        if (board_at(board, beside) == EMPTY)
            gained += liberty_of[beside] & -(Liberties)!board_touches(board, beside, head);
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

/* The heads of the chains beside a point, with NO_POINT for a repeat or where there is no stone. */
static inline void distinct_heads(const Board *board, Point point, Point heads[4])
{
    const PackedPoint *at = &board->head[point];
    heads[0] = at[STRIDE];
    heads[1] = at[1] == at[STRIDE] ? NO_POINT : at[1];
    heads[2] = ((at[-STRIDE] == at[STRIDE]) | (at[-STRIDE] == at[1])) ? NO_POINT : at[-STRIDE];
    heads[3] =
        ((at[-1] == at[STRIDE]) | (at[-1] == at[1]) | (at[-1] == at[-STRIDE])) ? NO_POINT : at[-1];
}

static int remove_chain(Board *board, Point head)
{
    Color color = board_at(board, head);
    FOR_EACH_STONE (stone, board, head) {
        toggle(board, color, stone);
        board->head[stone] = NO_POINT;
        add_empty(board, stone);
        Point beside[4];
        distinct_heads(board, stone, beside);
        for (int i = 0; i < 4; i++)
            board->liberties[beside[i]] += liberty_of[stone];
    }
    board->liberties[NO_POINT] = 0;
    board->captures[opponent(color)] += board->stones[head];
    return board->stones[head];
}

/* Adds a stone and joins it to its friends, capturing nothing. False if no chain is left
 * without a liberty. */
static inline bool place(Board *board, Color color, Point point)
{
    Point beside[4];
    distinct_heads(board, point, beside);
    toggle(board, color, point);
    remove_empty(board, point);

    unsigned friends = 0;
    bool smothers = false;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        board->liberties[beside[i]] -= liberty_of[point];
        friends |= (unsigned)(board_at(board, beside[i]) == color) << i;
        smothers |= board->liberties[beside[i]] == 0;
    }
    board->liberties[NO_POINT] = 0;

    if (!friends) {
        Liberties own = 0;
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++)
            own += board_at(board, point + AROUND[i]) == EMPTY ? liberty_of[point + AROUND[i]] : 0;
        board->head[point] = board->next[point] = (PackedPoint)point;
        board->stones[point] = 1;
        board->liberties[point] = own;
        return smothers;
    }
    Point head = beside[__builtin_ctz(friends)];
    adopt(board, head, point);
    board->stones[head]++;
    board->next[point] = board->next[head];
    board->next[head] = (PackedPoint)point;
    while (friends &= friends - 1)
        head = join(board, beside[__builtin_ctz(friends)], head);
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

int board_stones_played(const Board *board)
{
    int played = board->captures[WHITE] - board->captures[BLACK];
    FOR_EACH_POINT (point, board->size)
        played += color_sign(board_at(board, point));
    return played;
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
