#include "engine/move_filter.h"

#include "engine/patterns/prior.h"
#include "engine/tactics/ladder.h"
#include "engine/tactics/mirror.h"
#include "engine/tactics/tactics.h"

/* A move that strong players would choose this often is obvious. */
#define OBVIOUS_CHANCE 0.3F
/* Ownership from which a point is no longer worth a move. */
#define SECURE_FROM 0.75F

enum {
    FEWEST_NOTICED = 2,
    SHORTEST_LADDER = 4, /* stones; fewer are often a sacrifice or a forcing move */
};

static bool keep_only(Position *position, const PointSet *kept)
{
    bool any = false;
    FOR_EACH_POINT (point, position->board.size)
        any |= kept->has[point] && position->allowed.has[point];
    if (any)
        FOR_EACH_POINT (point, position->board.size)
            position->allowed.has[point] &= kept->has[point];
    return any;
}

static bool is_secure(const FinalStatus *status, const Board *board, Point point)
{
    if (status->unsettled.has[point] || fabsf(status->ownership[point]) < SECURE_FROM)
        return false;
    for (int i = 0; i < 4; i++)
        if (is_stone(board_at(board, point + AROUND[i])) &&
            status->unsettled.has[point + AROUND[i]])
            return false;
    return true;
}

void move_filter_find_settled(const FinalStatus *status, const Board *board, PointSet *settled)
{
    *settled = (PointSet){0};
    FOR_EACH_POINT (point, board->size)
        settled->has[point] = is_secure(status, board, point);
}

static bool runs_in_lost_ladder(const Board *board, Point prey)
{
    Point move = board_last_liberty(board, prey);
    Color color = board->to_move;
    MoveList captured = {0};
    tactics_counter_captures(board, prey, &captured);
    for (int i = 0; i < captured.count; i++)
        if (captured.points[i] == move)
            return false;
    return board_is_legal(board, color, move) && ladder_takes_move(board, move) &&
           !(tactics_is_self_atari(board, color, move) &&
             tactics_is_sacrifice(board, color, move)) &&
           board_chain_size(board, prey) + ladder_length(board, prey) >= SHORTEST_LADDER;
}

/* The stones of a chain that has just run along a staircase; otherwise 0. */
static int stones_run(const Board *board, Point prey)
{
    if (board->last <= PASS || board->head[board->last] != board->head[prey])
        return 0;
    Color color = board_at(board, prey);
    FOR_EACH_STONE (stone, board, board->head[prey])
        if ((board_at(board, stone - 1) == color && board_at(board, stone + 1) == color) ||
            (board_at(board, stone - STRIDE) == color && board_at(board, stone + STRIDE) == color))
            return 0;
    return board_chain_size(board, prey);
}

/* Whether a move captures, or gives an atari that wins some chain. */
static bool wins_stones(const Board *board, Point move)
{
    for (int i = 0; i < 4; i++) {
        Point stone = move + AROUND[i];
        int liberties = board_liberties(board, stone);
        if (board_at(board, stone) == opponent(board->to_move) &&
            (liberties == 1 || (liberties == 2 && ladder_atari_works(board, stone, move))))
            return true;
    }
    return false;
}

static bool chases_in_broken_ladder(const Board *board, Point prey, Point atari)
{
    if (!board_is_legal(board, board->to_move, atari) || wins_stones(board, atari))
        return false;
    Board after = *board;
    board_play(&after, board->to_move, atari);
    return stones_run(board, prey) + ladder_length(&after, prey) >= SHORTEST_LADDER;
}

void move_filter_ladders(Position *position)
{
    const Board *board = &position->board;
    PointSet kept = position->allowed;
    FOR_EACH_POINT (head, board->size) {
        if (board->head[head] != head)
            continue;
        bool own = board_at(board, head) == board->to_move;
        if (own && board_liberties(board, head) == 1 && runs_in_lost_ladder(board, head))
            kept.has[board_last_liberty(board, head)] = false;
        if (own || board_liberties(board, head) != 2)
            continue;
        Point pair[2];
        board_two_liberties(board, head, pair);
        for (int i = 0; i < 2; i++)
            kept.has[pair[i]] &= !chases_in_broken_ladder(board, head, pair[i]);
    }
    position->allowed = kept;
}

static bool keep_mirror_trap(Position *position)
{
    PointSet trap;
    return mirror_is_being_played(&position->board) && mirror_find_trap(&position->board, &trap) &&
           keep_only(position, &trap);
}

void move_filter_by_tactics(Position *position, const Strength *strength)
{
    if (!strength->beginner && keep_mirror_trap(position))
        return;
    if (strength->minds_ladders)
        move_filter_ladders(position);
}

void move_filter_by_rank(Position *position, const Patterns *patterns, const PointSet *settled,
                         const Strength *strength, Rng *rng)
{
    const Board *board = &position->board;
    WeightedMoves moves;
    prior_list(patterns, board, true, &moves);

    PointSet worthwhile = {0};
    PackedPoint plain[AREA_MAX];
    int plain_count = 0;
    PointSet noticed = {0};
    for (int i = 0; i < moves.count; i++) {
        Point move = moves.list[i].move;
        bool obvious = moves.list[i].chance >= OBVIOUS_CHANCE;
        if (!position->allowed.has[move] || (!obvious && settled->has[move]))
            continue;
        worthwhile.has[move] = true;
        noticed.has[move] = obvious && rng_chance(rng, strength->obvious_chance);
        plain[plain_count++] = (PackedPoint)move;
    }
    if (!keep_only(position, &worthwhile))
        return;

    int samples = FEWEST_NOTICED + (int)(strength->noticed_share * (float)plain_count);
    if (rng_chance(rng, strength->random_chance)) {
        noticed = (PointSet){0};
        samples = 1;
    }
    for (; samples > 0 && plain_count > 0; samples--) {
        int index = rng_below(rng, plain_count);
        noticed.has[plain[index]] = true;
        plain[index] = plain[--plain_count];
    }
    keep_only(position, &noticed);
}

bool move_filter_to_cleanup(Position *position, const FinalStatus *status)
{
    const Board *board = &position->board;
    Color color = board->to_move;
    PointSet useful = {0};
    PointSet nearby = {0};
    FOR_EACH_POINT (point, board->size) {
        if (board_at(board, point) != opponent(color) || !status->dead.has[point])
            continue;
        for (int i = 0; i < 8; i++) {
            Point move = point + AROUND[i];
            if (board_at(board, move) != EMPTY || !prior_considers(board, move))
                continue;
            nearby.has[move] = true;
            useful.has[move] |= i < 4 && (!tactics_is_self_atari(board, color, move) ||
                                          tactics_is_sacrifice(board, color, move));
        }
    }
    return keep_only(position, &useful) || keep_only(position, &nearby);
}
