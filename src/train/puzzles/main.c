/* Writes src/teach/course/puzzles.txt: it plays careless 9x9 games, and keeps at most one puzzle
 * from each. The same network and seed give the same puzzles. */
#include "base/memory.h"
#include "base/parse.h"
#include "engine/patterns/prior.h"
#include "play/computer.h"
#include "rules/region.h"
#include "train/puzzles/puzzle.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIZE = 9, FIRST_MOVE = 10, LAST_MOVE = 58, GRADES = 5, PER_THEME_AND_GRADE = 9 };

#define TEMPERATURE 1.2F
#define CARELESSNESS 0.5F /* the share of moves that come from the patterns alone */

static const struct {
    Level level;
    float below; /* in difficulty */
} grades[GRADES] = {
    {KYU(30), 1.2F}, {KYU(25), 2.4F}, {KYU(20), 3.5F}, {KYU(15), 4.7F}, {KYU(10), 9}};

typedef struct {
    Examiner examiner;
    Puzzle puzzles[THEME_COUNT * GRADES * PER_THEME_AND_GRADE];
    int count;
    int counts[THEME_COUNT][GRADES + 1];
} Collection;

static int grade_of(const Puzzle *puzzle)
{
    /* A first puzzle asks for nothing but liberties. */
    int grade = puzzle->theme > THEME_ESCAPE;
    while (grade < GRADES && puzzle->difficulty >= grades[grade].below)
        grade++;
    return grade;
}

static bool has_room(const Collection *collection, Theme theme)
{
    for (int grade = theme > THEME_ESCAPE; grade < GRADES; grade++)
        if (collection->counts[theme][grade] < PER_THEME_AND_GRADE)
            return true;
    return false;
}

static bool keep(Collection *collection, const Puzzle *puzzle)
{
    int *count = &collection->counts[puzzle->theme][grade_of(puzzle)];
    if (grade_of(puzzle) == GRADES || *count == PER_THEME_AND_GRADE)
        return false;
    for (int i = 0; i < collection->count; i++)
        if (collection->puzzles[i].shape == puzzle->shape)
            return false;
    ++*count;
    collection->puzzles[collection->count++] = *puzzle;
    return true;
}

/* The goals that are worth examining for a chain, the rarest first. */
static bool is_promising(const Collection *collection, const Board *board, Point head, Goal goal)
{
    int liberties = board_liberties(board, head);
    int stones = board_chain_size(board, head);
    if ((board_at(board, head) == BLACK) != (goal == GOAL_SAVE || goal == GOAL_LIVE))
        return false;
    if (goal == GOAL_KILL || goal == GOAL_LIVE)
        return stones >= 4 && liberties >= 3 &&
               has_room(collection, goal == GOAL_KILL ? THEME_KILL : THEME_LIVE);
    if (goal == GOAL_RACE)
        return stones >= 3 && liberties >= 2 && liberties <= 4 && has_room(collection, THEME_RACE);
    if (goal == GOAL_SAVE)
        return stones >= 2 && liberties <= 2 && has_room(collection, THEME_ESCAPE);
    return has_room(collection, THEME_CAPTURE)
               ? liberties <= 3 && (stones > 1 || liberties < 3)
               : liberties == 2 &&
                     (has_room(collection, THEME_NET) || has_room(collection, THEME_LADDER));
}

/* Only the chains that the last move touched or joined have changed. */
static bool look_for_puzzle(Collection *collection, const Board *played)
{
    static const Goal goals[] = {GOAL_KILL, GOAL_LIVE, GOAL_RACE, GOAL_CAPTURE, GOAL_SAVE};
    uint8_t colors[POINT_LIMIT] = {EMPTY};
    FOR_EACH_POINT (point, SIZE)
        if (board_at(played, point) != EMPTY)
            colors[point] = board_at(played, point) == played->to_move ? BLACK : WHITE;
    Puzzle puzzle;
    board_init(&puzzle.board, SIZE);
    board_arrange(&puzzle.board, colors);
    PointSet seen = {0};
    for (int i = -1; i < 8 && played->ko == NO_POINT; i++) {
        puzzle.target = puzzle.board.head[played->last + (i < 0 ? 0 : AROUND[i])];
        for (size_t k = 0;
             puzzle.target != NO_POINT && !seen.has[puzzle.target] && k < COUNT_OF(goals); k++) {
            puzzle.goal = goals[k];
            if (is_promising(collection, &puzzle.board, puzzle.target, puzzle.goal) &&
                puzzle_examine(&collection->examiner, &puzzle) && keep(collection, &puzzle))
                return true;
        }
        seen.has[puzzle.target] = true;
    }
    return false;
}

static Point choose_move(Computer *computer, const Game *game, Rng *rng)
{
    if (game_move_number(game) >= FIRST_MOVE / 2 && rng_chance(rng, CARELESSNESS)) {
        WeightedMoves moves;
        prior_list(&computer->models->patterns, &game->board, true, &moves);
        return weighted_moves_draw(&moves, rng);
    }
    Position position;
    Puct *puct = &computer->analysis.puct;
    position_from_game(&position, game, game->board.to_move);
    puct_start(puct, &position, rng_next(rng));
    while (!puct->rooted)
        puct_step(puct);
    return puct_draw(puct, TEMPERATURE, rng);
}

static void play_game(Collection *collection, Computer *computer, Rng *rng)
{
    Game game;
    game_init(&game, SIZE, rules_of(RULES_SIMPLE), 6.5);
    for (int number = 1; number <= LAST_MOVE; number++) {
        Point move = choose_move(computer, &game, rng);
        if (move == PASS)
            break;
        game_play(&game, game.board.to_move, move);
        if (number >= FIRST_MOVE && look_for_puzzle(collection, &game.board))
            break;
    }
    game_free(&game);
}

static int by_difficulty(const void *a, const void *b)
{
    const Puzzle *first = a;
    const Puzzle *second = b;
    if (grade_of(first) != grade_of(second))
        return grade_of(first) - grade_of(second);
    return (first->difficulty > second->difficulty) - (first->difficulty < second->difficulty);
}

static void print_puzzle(const Puzzle *puzzle)
{
    const Board *board = &puzzle->board;
    printf("\npuzzle: %08" PRIx32 "\ntheme: %s\ngrade: %s\nboard:\n", (uint32_t)board->hash,
           theme_name(puzzle->theme), level_name(grades[grade_of(puzzle)].level));
    for (int row = SIZE - 1; row >= 0; row--) {
        for (int column = 0; column < SIZE; column++) {
            Point point = point_at(column, row);
            const char *glyphs = board->head[point] == board->head[puzzle->target] ? ".xo" : ".XO";
            printf("%s%c", column ? " " : "  ", glyphs[board_at(board, point)]);
        }
        putchar('\n');
    }
    printf("goal: %s\n", goal_name(puzzle->goal));
}

int main(int argc, char **argv)
{
    int games = 0;
    int seed = 0;
    if (argc != 3 || !parse_int(argv[1], 1, INT32_MAX, &games) ||
        !parse_int(argv[2], 0, INT32_MAX, &seed)) {
        fputs("usage: find-puzzles GAMES SEED >puzzles.txt\n", stderr);
        return 2;
    }
    Models models;
    models_init(&models, tuning_default());
    Computer *computer = computer_new(&models, 1);
    Collection *collection = memory_new(1, sizeof *collection);
    collection->examiner.models = &models;
    Rng rng = {(uint64_t)seed};
    for (int game = 1; game <= games; game++) {
        play_game(collection, computer, &rng);
        if (game % 100 == 0)
            fprintf(stderr, "%d games, %d puzzles\r", game, collection->count);
    }
    qsort(collection->puzzles, (size_t)collection->count, sizeof(Puzzle), by_difficulty);
    puts("# Found by find-puzzles in games of the engine's own, the easiest first. Progress is "
         "kept by\n"
         "# name, so add to this file and never replace it. See tengen-internals(7).");
    for (int i = 0; i < collection->count; i++)
        print_puzzle(&collection->puzzles[i]);
    fputc('\n', stderr);
    computer_free(computer);
    free(collection);
    return fflush(stdout) != 0;
}
