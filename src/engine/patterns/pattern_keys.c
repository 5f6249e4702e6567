/* The pattern half of engine/patterns/features.h. */
#include "engine/patterns/features.h"

#include "base/numbers.h"
#include "base/rng.h"
#include "engine/tactics/tactics.h"

#include <stdlib.h>
#include <string.h>

enum {
    STATE_EMPTY = 0,
    STATE_OWN = 1,   /* plus the liberties beyond the first, up to two */
    STATE_ENEMY = 4, /* likewise */
    STATE_BORDER = 7,
    EXACT_POINTS = 4, /* liberties count only this near */
    FIRST_REPLY_RING = 1,
};

/* Ring r holds the points at a distance of r + 2, where distance is dx + dy + max(dx, dy). */
static const int ring_ends[RING_COUNT] = {4, 8, 12, 20, 28, 36, 48};

static void hash_fill(PatternHash *hash, int dx, int dy, int state)
{
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        Coordinates to = symmetry_apply(symmetry, (Coordinates){dx, dy}, 1);
        int place = (to.row + 8) * 16 + to.column + 8;
        HashLanes *lanes = symmetry & TRANSPOSE ? &hash->transposed : &hash->plain;
        (*lanes)[symmetry % TRANSPOSE] = (uint32_t)rng_mix((uint64_t)place * 16 + (uint64_t)state);
    }
}

void pattern_tables_init(PatternTables *tables)
{
    memset(tables->index, -1, sizeof tables->index);
    int count = 0;
    for (int ring = 0; ring < RING_COUNT; ring++) {
        for (int dy = -PATTERN_REACH; dy <= PATTERN_REACH; dy++) {
            for (int dx = -PATTERN_REACH; dx <= PATTERN_REACH; dx++) {
                if (abs(dx) + abs(dy) + max_int(abs(dx), abs(dy)) != ring + 2)
                    continue;
                tables->offset[count] = (int16_t)(dy * PADDED_SIZE + dx);
                tables->index[dy + PATTERN_REACH][dx + PATTERN_REACH] = (int8_t)count;
                for (int state = 0; state < PATTERN_STATES; state++)
                    hash_fill(&tables->state[count][state], dx, dy, state);
                hash_fill(&tables->last_move[count++], dx, dy, PATTERN_STATES);
            }
        }
    }
}

static int padded(Point point)
{
    return (point_row(point) + PATTERN_REACH) * PADDED_SIZE + point_column(point) + PATTERN_REACH;
}

void pattern_board_init(PatternBoard *pattern_board, const PatternTables *tables,
                        const Board *board, bool read_ladders)
{
    pattern_board->tables = tables;
    pattern_board->board = board;
    pattern_board->read_ladders = read_ladders;
    memset(pattern_board->exact, STATE_BORDER, sizeof pattern_board->exact);
    memset(pattern_board->plain, STATE_BORDER, sizeof pattern_board->plain);
    MoveList rescues = {0};
    FOR_EACH_POINT (point, board->size) {
        Color color = board_at(board, point);
        int liberties = board_liberties(board, point);
        int state = color == board->to_move ? STATE_OWN : STATE_ENEMY;
        pattern_board->plain[padded(point)] = (uint8_t)(color == EMPTY ? STATE_EMPTY : state);
        pattern_board->exact[padded(point)] =
            (uint8_t)(color == EMPTY ? STATE_EMPTY : state + clamp_int(liberties, 1, 3) - 1);
        if (color == board->to_move && liberties == 1 && board->head[point] == point)
            tactics_counter_captures(board, point, &rescues);
    }
    pattern_board->rescues = (PointSet){0};
    for (int i = 0; i < rescues.count; i++)
        pattern_board->rescues.has[rescues.points[i]] = true;
}

static inline void hash_add(PatternHash *hash, const PatternHash *other)
{
    hash->plain ^= other->plain;
    hash->transposed ^= other->transposed;
}

/* Turning a pattern only shuffles the lanes, which leaves their sum alone. */
static inline PatternKey hash_key(const PatternHash *hash)
{
    uint64_t sum = 0;
    for (int i = 0; i < SYMMETRIES / 2; i++)
        sum += (uint64_t)hash->plain[i] + hash->transposed[i];
    return sum * UINT64_C(0x9e3779b97f4a7c15);
}

/* Where the last move lies in the pattern around `move`, or -1. */
static int last_move_index(const PatternBoard *pattern_board, Point move)
{
    Point last = pattern_board->board->last;
    int dx = point_column(last) - point_column(move);
    int dy = point_row(last) - point_row(move);
    if (last <= PASS || abs(dx) > PATTERN_REACH || abs(dy) > PATTERN_REACH)
        return -1;
    return pattern_board->tables->index[dy + PATTERN_REACH][dx + PATTERN_REACH];
}

void pattern_board_keys(const PatternBoard *pattern_board, Point move, Features *features)
{
    const PatternTables *tables = pattern_board->tables;
    int centre = padded(move);
    int last = last_move_index(pattern_board, move);
    PatternHash hash = {{0}, {0}};
    features->reply_count = 0;
    int index = 0;
    for (int ring = 0; ring < RING_COUNT; ring++) {
        const uint8_t *states = index < EXACT_POINTS ? pattern_board->exact : pattern_board->plain;
        for (; index < ring_ends[ring]; index++)
            hash_add(&hash, &tables->state[index][states[centre + tables->offset[index]]]);
        features->rings[ring] = hash_key(&hash);
        if (last >= 0 && (ring == FIRST_REPLY_RING || ring == FIRST_REPLY_RING + 2)) {
            PatternHash reply = hash;
            hash_add(&reply, &tables->last_move[last]);
            features->replies[features->reply_count++] = hash_key(&reply);
        }
    }
}
