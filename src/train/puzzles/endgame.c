#include "train/puzzles/endgame.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "rules/region.h"

#include <stdlib.h>
#include <string.h>

#define SETTLED_FROM 0.8F /* ownership */

enum {
    FEWEST_OPEN = 4,
    MOST_OPEN = 10,
    NODE_BUDGET = 60000,
    DEPTH_LIMIT = 30,
    MEMORY = 1 << 16,
    LEAST_GAIN = 2,
    CHECK_VISITS = 300,
    UNBOUNDED = 1000,
};

typedef struct {
    uint64_t key;
    int16_t low, high;
} Known;

/* Both may play on the open points, and each side on its own points beside those. */
typedef struct {
    Zone zone;
    uint8_t owner[POINT_LIMIT]; /* EMPTY for an open point */
    int nodes;
    Known memory[MEMORY];
} Endgame;

/* By area, for Black. */
static int count(const Endgame *endgame, const Board *board)
{
    uint8_t colors[POINT_LIMIT];
    memcpy(colors, board->color, sizeof colors);
    FOR_EACH_POINT (point, board->size)
        colors[point] = colors[point] == EMPTY ? endgame->owner[point] : colors[point];
    PointSet seen = {0};
    PackedPoint points[AREA_MAX];
    int total = 0;
    FOR_EACH_POINT (point, board->size) {
        total += color_sign((Color)colors[point]);
        int size = colors[point] != EMPTY || seen.has[point]
                       ? 0
                       : region_flood(colors, 1U << EMPTY, point, &seen, points);
        bool touches[BORDER + 1] = {false};
        for (int i = 0; i < 4 * size; i++)
            touches[colors[points[i / 4] + AROUND[i % 4]]] = true;
        total += size * (touches[BLACK] - touches[WHITE]);
    }
    return total;
}

static bool may_play(const Endgame *endgame, const Board *board, Point move)
{
    return move == PASS || (endgame->owner[move] != opponent(board->to_move) &&
                            board_is_legal(board, board->to_move, move));
}

static int search(Endgame *endgame, const Board *board, int low, int high, int depth);

/* For the side that makes the move. */
// NOLINTNEXTLINE(misc-no-recursion): DEPTH_LIMIT bounds it
static int value_of(Endgame *endgame, const Board *board, Point move, int low, int high, int depth)
{
    if (move == PASS && board->last == PASS)
        return color_sign(board->to_move) * count(endgame, board);
    Board next = *board;
    board_play(&next, next.to_move, move);
    return -search(endgame, &next, -high, -low, depth + 1);
}

/* Alpha-beta, for the side to move. A line without end spends the budget. */
// NOLINTNEXTLINE(misc-no-recursion): DEPTH_LIMIT bounds it
static int search(Endgame *endgame, const Board *board, int low, int high, int depth)
{
    if (++endgame->nodes > NODE_BUDGET || depth > DEPTH_LIMIT) {
        endgame->nodes = NODE_BUDGET + 1;
        return 0;
    }
    uint64_t key = rng_mix(board->hash + (uint64_t)(8 * board->ko + 4 * (board->last == PASS)) +
                           board->to_move);
    Known known = endgame->memory[key % MEMORY];
    if (known.key != key)
        known = (Known){key, -UNBOUNDED, UNBOUNDED};
    if (known.low >= high || known.high <= low || known.low == known.high)
        return known.low >= high ? known.low : known.high;
    int best = -UNBOUNDED;
    for (int i = 0; i < endgame->zone.count && best < high; i++)
        if (may_play(endgame, board, endgame->zone.points[i]))
            best = max_int(best, value_of(endgame, board, endgame->zone.points[i],
                                          max_int(low, best), high, depth));
    if (best > low)
        known.low = (int16_t)best;
    if (best < high)
        known.high = (int16_t)best;
    endgame->memory[key % MEMORY] = known;
    return best;
}

static bool frame(Endgame *endgame, const Board *board, const float *ownership)
{
    Zone *zone = &endgame->zone;
    FOR_EACH_POINT (point, board->size) {
        bool open = fabsf(ownership[point]) < SETTLED_FROM;
        endgame->owner[point] = open ? EMPTY : ownership[point] > 0 ? BLACK : WHITE;
        if (open)
            zone->points[zone->count++] = (PackedPoint)point;
    }
    int open = zone->count;
    FOR_EACH_POINT (point, board->size) {
        bool beside = false;
        for (int i = 0; i < 4; i++)
            beside |= board_at(board, point + AROUND[i]) != BORDER &&
                      endgame->owner[point + AROUND[i]] == EMPTY;
        if (beside && board_at(board, point) == EMPTY && endgame->owner[point] != EMPTY)
            zone->points[zone->count++] = (PackedPoint)point;
    }
    zone->points[zone->count++] = PASS;
    return open >= FEWEST_OPEN && open <= MOST_OPEN;
}

/* Lists the best moves, and returns by how much they beat the rest. */
static int find_best(Endgame *endgame, const Board *board, MoveList *moves)
{
    int best = -UNBOUNDED;
    int second = -UNBOUNDED;
    for (int i = 0; i < endgame->zone.count; i++) {
        Point move = endgame->zone.points[i];
        if (!may_play(endgame, board, move))
            continue;
        int value = value_of(endgame, board, move, -UNBOUNDED, UNBOUNDED, 0);
        if (value > best)
            moves->count = 0;
        if (value >= best)
            move_list_add(moves, move);
        second = value == best ? second : max_int(second, min_int(value, best));
        best = max_int(best, value);
    }
    return best - second;
}

static void lift_dead_stones(Examiner *examiner, Board *board)
{
    const float *ownership = examiner_ownership(examiner, board);
    uint8_t colors[POINT_LIMIT] = {EMPTY};
    FOR_EACH_POINT (point, board->size)
        if (ownership[point] * (float)color_sign(board_at(board, point)) > -SETTLED_FROM)
            colors[point] = (uint8_t)board_at(board, point);
    board_arrange(board, colors);
    board->to_move = BLACK;
}

/* The search also sees what lies outside the zone. */
static bool search_agrees(Analysis *analysis, const Puzzle *puzzle)
{
    Game game;
    Position position;
    game_init(&game, puzzle->board.size, rules_of(RULES_CHINESE), 7.5);
    game_arrange(&game, &puzzle->board);
    position_from_game(&position, &game, BLACK);
    game_free(&game);
    analysis_start(analysis, &position, (AnalysisRequest){CHECK_VISITS, 0, OBJECTIVE_POINTS}, 1);
    while (!analysis_step(analysis))
        continue;
    Candidate best[2];
    return analysis_candidates(analysis, best, 2) == 2 &&
           best[0].move == puzzle->answers.points[0] && best[1].lead < best[0].lead - 1;
}

static bool solve(Endgame *endgame, Puzzle *puzzle)
{
    if (find_best(endgame, &puzzle->board, &puzzle->answers) < LEAST_GAIN ||
        puzzle->answers.count != 1 || puzzle->answers.points[0] == PASS)
        return false;
    MoveList moves = {0};
    Board board = puzzle->board;
    board_play(&board, BLACK, PASS);
    find_best(endgame, &board, &moves);
    /* A second pass would end the game, and show the learner nothing. */
    puzzle->punishment = moves.points[0] == PASS ? puzzle->answers.points[0] : moves.points[0];
    board = puzzle->board;
    for (moves = puzzle->answers; moves.points[0] != PASS && puzzle->line.count < 3;
         find_best(endgame, &board, &moves)) {
        puzzle->line.moves[puzzle->line.count++] = moves.points[0];
        board_play(&board, board.to_move, moves.points[0]);
    }
    return endgame->nodes <= NODE_BUDGET;
}

bool endgame_examine(Examiner *examiner, Analysis *analysis, Puzzle *puzzle)
{
    *puzzle = (Puzzle){.board = puzzle->board, .goal = GOAL_PLAY, .theme = THEME_ENDGAME};
    lift_dead_stones(examiner, &puzzle->board);
    Endgame *endgame = memory_new(1, sizeof *endgame);
    bool found = frame(endgame, &puzzle->board, examiner_ownership(examiner, &puzzle->board)) &&
                 solve(endgame, puzzle) && search_agrees(analysis, puzzle);
    free(endgame);
    puzzle->shape = found ? puzzle_shape(puzzle) : 0;
    return found;
}
