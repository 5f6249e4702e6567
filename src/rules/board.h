/* A position: stones, chains, liberties and the ko. It is plain data; copy it by assignment.
 * Chains, exact liberty counts, 3x3 shapes and the hash are all kept up to date by each move.
 * History, and so superko, belongs to rules/game.h. */
#ifndef TENGEN_RULES_BOARD_H
#define TENGEN_RULES_BOARD_H

#include "rules/point.h"

#include <math.h>

/* The eight points around a point, two bits each, in the order of AROUND. */
typedef uint16_t Shape;

/* A chain's liberties as their number, sum and sum of squares, in one word. A liberty comes or
 * goes by one addition, and the last one or two can be read back with no search. */
typedef uint64_t Liberties;
enum { LIBERTY_SUM_SHIFT = 16, LIBERTY_SQUARES_SHIFT = 36 };

typedef struct {
    int size;
    Color to_move;
    Point ko;          /* where to_move may not retake, or NO_POINT */
    Point before_last; /* the move before the last */
    Point last;        /* the last move: a point, PASS or NO_POINT */
    int last_captured; /* how many stones it took; the last of them ends `empties` */
    int captures[3];   /* by the Color that took them */
    uint64_t hash;     /* of the stones alone */

    int empty_count;
    PackedPoint empties[AREA_MAX]; /* in no order */
    PackedPoint empty_index[POINT_LIMIT];

    uint8_t color[POINT_LIMIT];
    Shape shape[POINT_LIMIT];
    PackedPoint head[POINT_LIMIT]; /* the stone that stands for the chain; NO_POINT if no stone */
    PackedPoint next[POINT_LIMIT]; /* a ring through the chain */
    uint16_t stones[POINT_LIMIT];  /* by head */
    Liberties liberties[POINT_LIMIT]; /* by head */
} Board;

/* The distinct chains beside a point, by head. */
typedef struct {
    int count;
    Point heads[4]; /* the unused ones are NO_POINT */
} Neighbours;

void board_init(Board *board, int size);

/* Replaces all the stones with those of `colors`, capturing nothing, and forgets the last moves. */
void board_arrange(Board *board, const uint8_t colors[POINT_LIMIT]);

/* Plays on an empty point, or passes, legal or not: a suicide removes its own chain. Either colour
 * may move. Returns the number of enemy stones captured. */
int board_play(Board *board, Color color, Point point);

/* The hash after a move on an empty point. */
uint64_t board_hash_after(const Board *board, Color color, Point point);

/* Lists up to `limit` liberties of the chain at `stone`, and returns how many it listed. */
int board_list_liberties(const Board *board, Point stone, Point *list, int limit);

/* How many more stones Black has put down than White, with those that were captured. */
int board_stones_played(const Board *board);

bool board_is_star_point(int size, Point point);

/* The next point in reading order from the bottom left, or NO_POINT. */
static inline Point board_next_point(int size, Point point)
{
    if (point_column(point) + 1 < size)
        return point + 1;
    return point_row(point) + 1 < size ? point + STRIDE - size + 1 : NO_POINT;
}

#define FOR_EACH_POINT(point, size)                                                                \
    for (Point point = point_at(0, 0); (point) != NO_POINT; (point) = board_next_point(size, point))

#define FOR_EACH_STONE(stone, board, first)                                                        \
    for (Point stone = (first), stone##_first = (stone); (stone) != NO_POINT;                      \
         (stone) = (board)->next[stone] == stone##_first ? NO_POINT : (board)->next[stone])

static inline Color board_at(const Board *board, Point point)
{
    return (Color)board->color[point];
}

static inline int board_chain_size(const Board *board, Point stone)
{
    return board->stones[board->head[stone]];
}

static inline int board_liberties(const Board *board, Point stone)
{
    return (uint16_t)board->liberties[board->head[stone]];
}

static inline Point liberties_sum(Liberties liberties)
{
    return (Point)(liberties >> LIBERTY_SUM_SHIFT & 0xfffff);
}

/* The chain must be in atari. */
static inline Point board_last_liberty(const Board *board, Point stone)
{
    return liberties_sum(board->liberties[board->head[stone]]);
}

/* The chain must have two liberties. They follow from (a - b)^2 = 2(a^2 + b^2) - (a + b)^2. */
static inline void board_two_liberties(const Board *board, Point stone, Point pair[2])
{
    Liberties liberties = board->liberties[board->head[stone]];
    Point sum = liberties_sum(liberties);
    Point squares = (Point)(liberties >> LIBERTY_SQUARES_SHIFT);
    Point gap = (Point)sqrtf((float)(2 * squares - sum * sum));
    pair[0] = (sum - gap) / 2;
    pair[1] = pair[0] + gap;
}

static inline bool board_touches(const Board *board, Point point, Point head)
{
    const PackedPoint *at = &board->head[point];
    return (at[STRIDE] == head) | (at[1] == head) | (at[-STRIDE] == head) | (at[-1] == head);
}

static inline Neighbours board_neighbours(const Board *board, Point point)
{
    const PackedPoint *at = &board->head[point];
    Point a = at[STRIDE];
    Point b = at[1];
    Point c = at[-STRIDE];
    Point d = at[-1];
    /* Gathered in a register and without branches: this is the hottest code, and which neighbours
     * repeat is unpredictable. */
    int keep_b = (b != NO_POINT) & (b != a);
    int keep_c = (c != NO_POINT) & (c != a) & (c != b);
    int keep_d = (d != NO_POINT) & (d != a) & (d != b) & (d != c);
    uint64_t packed = (PackedPoint)(d * keep_d);
    packed = packed << (16 * keep_c) | (PackedPoint)(c * keep_c);
    packed = packed << (16 * keep_b) | (PackedPoint)(b * keep_b);
    packed = packed << (16 * (a != NO_POINT)) | (uint64_t)a;
    return (Neighbours){(a != NO_POINT) + keep_b + keep_c + keep_d,
                        {(PackedPoint)packed, (PackedPoint)(packed >> 16),
                         (PackedPoint)(packed >> 32), (PackedPoint)(packed >> 48)}};
}

/* For half a Shape: how many of its four fields hold each Color, in four bits a colour. */
extern const uint16_t shape_census[256];

static inline int shape_count(unsigned fields, Color color)
{
    return shape_census[fields & 0xff] >> (4 * color) & 7;
}

static inline int board_count_beside(const Board *board, Point point, Color color)
{
    return shape_count(board->shape[point], color);
}

static inline int board_count_diagonal(const Board *board, Point point, Color color)
{
    return shape_count(board->shape[point] >> 8U, color);
}

/* For an empty point. A move that captures is never suicide. */
static inline bool board_is_suicide(const Board *board, Color color, Point point)
{
    if (board_count_beside(board, point, EMPTY) > 0)
        return false;
    for (int i = 0; i < 4; i++) {
        Point beside = point + AROUND[i];
        if (board_at(board, beside) != BORDER &&
            (board_at(board, beside) == color) != (board_liberties(board, beside) == 1))
            return false;
    }
    return true;
}

static inline bool board_is_ko(const Board *board, Color color, Point point)
{
    return point == board->ko && color == board->to_move;
}

/* Legal under simple ko. Not for a pass. */
static inline bool board_is_legal(const Board *board, Color color, Point point)
{
    return board_at(board, point) == EMPTY && !board_is_ko(board, color, point) &&
           !board_is_suicide(board, color, point);
}

#endif
