/* Writes src/teach/course/puzzles.txt: the puzzles that are compiled in, and at most two more from
 * each 9x9 game that the model of people plays. The same networks and seed give the same puzzles.
 */
#include "base/memory.h"
#include "base/parse.h"
#include "engine/net/human.h"
#include "train/puzzles/collection.h"
#include "train/puzzles/endgame.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    SIZE = 9,
    FIRST_MOVE = 10,
    FIRST_ENDGAME_MOVE = 28,
    LAST_MOVE = 58,
    ENOUGH_OF_A_THEME = 80,
    POSITION_LIMIT = 2000
};

#define TEMPERATURE 1.2F

typedef struct {
    Collection collection;
    Examiner examiner;
    Analysis analysis;
    Evaluation evaluation;
    Rng rng;
} Finder;

static int count_of(const Finder *finder, Theme theme)
{
    int count = 0;
    for (int band = 0; band < BANDS; band++)
        count += finder->collection.counts[theme][band];
    return count;
}

static bool has_room(const Finder *finder, Theme theme)
{
    return count_of(finder, theme) < ENOUGH_OF_A_THEME;
}

static bool is_promising(const Finder *finder, const Board *board, Point head, Goal goal)
{
    int liberties = board_liberties(board, head);
    int stones = board_chain_size(board, head);
    if ((board_at(board, head) == BLACK) != (goal == GOAL_SAVE || goal == GOAL_LIVE))
        return false;
    if (goal == GOAL_KILL || goal == GOAL_LIVE)
        return stones >= 4 && liberties >= 3 &&
               has_room(finder, goal == GOAL_KILL ? THEME_KILL : THEME_LIVE);
    if (goal == GOAL_RACE)
        return stones >= 3 && liberties >= 2 && liberties <= 4 && has_room(finder, THEME_RACE);
    if (goal == GOAL_SAVE)
        return stones >= 2 && liberties <= 2 && has_room(finder, THEME_ESCAPE);
    if (has_room(finder, THEME_CAPTURE) || has_room(finder, THEME_TESUJI))
        return liberties <= 3 && (stones > 1 || liberties < 3);
    return liberties == 2 && (has_room(finder, THEME_NET) || has_room(finder, THEME_LADDER));
}

/* With Black to move, whoever's turn it is. */
static void copy_for_black(Board *board, const Board *played)
{
    uint8_t colors[POINT_LIMIT] = {EMPTY};
    FOR_EACH_POINT (point, SIZE)
        if (board_at(played, point) != EMPTY)
            colors[point] = board_at(played, point) == played->to_move ? BLACK : WHITE;
    board_init(board, SIZE);
    board_arrange(board, colors);
}

/* Only the chains that the last move touched or joined have changed. */
static bool look_for_fight(Finder *finder, const Board *played)
{
    static const Goal rarest_first[] = {GOAL_KILL, GOAL_LIVE, GOAL_RACE, GOAL_CAPTURE, GOAL_SAVE};
    Board board;
    PointSet seen = {0};
    copy_for_black(&board, played);
    for (int i = -1; i < 8; i++) {
        Point head = board.head[played->last + (i < 0 ? 0 : AROUND[i])];
        for (size_t k = 0; head != NO_POINT && !seen.has[head] && k < COUNT_OF(rarest_first); k++) {
            Puzzle puzzle = {.board = board, .target = head, .goal = rarest_first[k]};
            if (is_promising(finder, &board, head, puzzle.goal) &&
                puzzle_examine(&finder->examiner, &puzzle) && has_room(finder, puzzle.theme) &&
                collection_offer(&finder->collection, &finder->examiner, &puzzle))
                return true;
        }
        seen.has[head] = true;
    }
    return false;
}

static bool look_for_endgame(Finder *finder, const Board *played)
{
    Puzzle puzzle;
    copy_for_black(&puzzle.board, played);
    return endgame_examine(&finder->examiner, &finder->analysis, &puzzle) &&
           collection_offer(&finder->collection, &finder->examiner, &puzzle);
}

static Point choose_move(Finder *finder, const Board *board, Rank rank)
{
    HumanPolicy policy;
    WeightedMoves moves;
    human_start(&finder->evaluation, &finder->examiner.models->human, board,
                rng_below(&finder->rng, SYMMETRIES));
    while (!evaluation_step(&finder->evaluation))
        continue;
    human_read(&finder->evaluation, board, &policy);
    human_list(&policy, (float)rank, &moves);
    for (int i = 0; i < moves.count; i++)
        moves.list[i].chance = powf(moves.list[i].chance, 1 / TEMPERATURE);
    weighted_moves_normalize(&moves);
    return moves.count > 0 ? weighted_moves_draw(&moves, &finder->rng) : PASS;
}

static void play_game(Finder *finder)
{
    Rank rank = KYU(25) + rng_below(&finder->rng, DAN(1) - KYU(25));
    bool has_fight = false;
    bool has_endgame = !has_room(finder, THEME_ENDGAME);
    Board board;
    board_init(&board, SIZE);
    for (int number = 1; number <= LAST_MOVE && !(has_fight && has_endgame); number++) {
        Point move = choose_move(finder, &board, rank);
        if (move == PASS)
            break;
        board_play(&board, board.to_move, move);
        if (board.ko != NO_POINT)
            continue;
        has_fight = has_fight || (number >= FIRST_MOVE && look_for_fight(finder, &board));
        has_endgame =
            has_endgame || (number >= FIRST_ENDGAME_MOVE && look_for_endgame(finder, &board));
    }
}

static void report(const Finder *finder, int games)
{
    fprintf(stderr, "%d games:", games);
    for (Theme theme = 0; theme < THEME_OWN; theme++)
        fprintf(stderr, " %d %s", count_of(finder, theme), theme_name(theme));
    fputc('\n', stderr);
}

int main(int argc, char **argv)
{
    int games = 0;
    int seed = 0;
    if (argc != 3 || !parse_int(argv[1], 0, INT32_MAX, &games) ||
        !parse_int(argv[2], 0, INT32_MAX, &seed)) {
        fputs("usage: find-puzzles GAMES SEED >puzzles.txt\n", stderr);
        return 2;
    }
    Models models;
    Error error;
    models_init(&models, tuning_default());
    Finder *finder = memory_new(1, sizeof *finder);
    finder->examiner.models = &models;
    finder->rng = (Rng){(uint64_t)seed};
    analysis_init(&finder->analysis, &models.network, &models.tuning, POSITION_LIMIT);
    bool ok = collection_revise(&finder->collection, &finder->examiner, &error);
    for (int game = 0; ok && game < games; game++) {
        if (game % 100 == 0)
            report(finder, game);
        play_game(finder);
    }
    if (ok)
        collection_print(&finder->collection);
    else
        fprintf(stderr, "puzzles.txt: %s\n", error.text);
    analysis_free(&finder->analysis);
    free(finder->collection.puzzles);
    free(finder);
    return !ok || fflush(stdout) != 0;
}
