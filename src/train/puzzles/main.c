/* Writes src/teach/course/puzzles.txt: the puzzles that are compiled in, and more from 9x9 games
 * that the model of people plays. The same networks and seed give the same puzzles. An interrupt
 * ends the search early, with what it has found. */
#include "base/memory.h"
#include "base/parse.h"
#include "base/signals.h"
#include "base/wait.h"
#include "engine/net/human.h"
#include "engine/tactics/ladder.h"
#include "train/puzzles/collection.h"
#include "train/puzzles/endgame.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SIZE = 9,
    FIRST_MOVE = 10,
    FIRST_ENDGAME_MOVE = 28,
    LAST_MOVE = 58,
    MOVES_BETWEEN = 12, /* two fights, so that one fight gives one puzzle */
    BREAKER_DISTANCE = 3,
    ENOUGH_OF_A_THEME = 120,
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
    return (liberties == 2 || liberties == 3) && has_room(finder, THEME_NET);
}

/* With the learner's stones black. */
static void copy_for_black(Board *board, const Board *played, Color learner)
{
    uint8_t colors[POINT_LIMIT] = {EMPTY};
    FOR_EACH_POINT (point, SIZE)
        if (board_at(played, point) != EMPTY)
            colors[point] = board_at(played, point) == learner ? BLACK : WHITE;
    board_init(board, SIZE);
    board_arrange(board, colors);
}

/* On so small a board nearly every ladder works, so a net is seldom needed without a breaker. */
static bool look_for_net(Finder *finder, const Board *board, Point head)
{
    if (board_at(board, head) != WHITE || board_liberties(board, head) != 2 ||
        !has_room(finder, THEME_NET) || !ladder_can_start(board, head))
        return false;
    FOR_EACH_POINT (breaker, SIZE) {
        if (point_distance(breaker, head) < BREAKER_DISTANCE ||
            board_count_beside(board, breaker, EMPTY) < 4 || board_at(board, breaker) != EMPTY)
            continue;
        uint8_t colors[POINT_LIMIT];
        memcpy(colors, board->color, sizeof colors);
        colors[breaker] = WHITE;
        Puzzle puzzle = {.board = *board, .target = head, .goal = GOAL_CAPTURE};
        board_arrange(&puzzle.board, colors);
        if (!ladder_can_start(&puzzle.board, head))
            return puzzle_examine(&finder->examiner, &puzzle) && puzzle.theme == THEME_NET &&
                   collection_offer(&finder->collection, &finder->examiner, &puzzle);
    }
    return false;
}

/* Only the chains that the last move touched or joined have changed. */
static bool look_for_fight(Finder *finder, const Board *played, Color learner)
{
    static const Goal rarest_first[] = {GOAL_KILL, GOAL_LIVE, GOAL_RACE, GOAL_CAPTURE, GOAL_SAVE};
    Board board;
    PointSet seen = {0};
    copy_for_black(&board, played, learner);
    for (int i = -1; i < 8; i++) {
        Point head = board.head[played->last + (i < 0 ? 0 : AROUND[i])];
        for (size_t k = 0; head != NO_POINT && !seen.has[head] && k < COUNT_OF(rarest_first); k++) {
            Puzzle puzzle = {.board = board, .target = head, .goal = rarest_first[k]};
            if (is_promising(finder, &board, head, puzzle.goal) &&
                puzzle_examine(&finder->examiner, &puzzle) && has_room(finder, puzzle.theme) &&
                collection_offer(&finder->collection, &finder->examiner, &puzzle))
                return true;
        }
        if (head != NO_POINT && !seen.has[head] && look_for_net(finder, &board, head))
            return true;
        seen.has[head] = true;
    }
    return false;
}

static bool look_for_endgame(Finder *finder, const Board *played)
{
    Puzzle puzzle;
    copy_for_black(&puzzle.board, played, played->to_move);
    return endgame_examine(&finder->examiner, &finder->analysis, &puzzle) &&
           collection_offer(&finder->collection, &finder->examiner, &puzzle);
}

static Point choose_move(Finder *finder, const Board *board, Rank rank)
{
    WeightedMoves moves;
    human_start(&finder->evaluation, &finder->examiner.models->human, board,
                rng_below(&finder->rng, SYMMETRIES));
    evaluation_finish(&finder->evaluation);
    human_moves(&finder->evaluation, board, rank, &moves);
    for (int i = 0; i < moves.count; i++)
        moves.list[i].chance = powf(moves.list[i].chance, 1 / TEMPERATURE);
    weighted_moves_normalize(&moves);
    return moves.count > 0 ? weighted_moves_draw(&moves, &finder->rng) : PASS;
}

static void play_game(Finder *finder)
{
    Rank rank = KYU(25) + rng_below(&finder->rng, DAN(1) - KYU(25));
    int next_fight = FIRST_MOVE;
    bool has_endgame = !has_room(finder, THEME_ENDGAME);
    Board board;
    board_init(&board, SIZE);
    for (int number = 1; number <= LAST_MOVE; number++) {
        Point move = choose_move(finder, &board, rank);
        if (move == PASS)
            break;
        board_play(&board, board.to_move, move);
        if (board.ko != NO_POINT)
            continue;
        if (number >= next_fight &&
            (look_for_fight(finder, &board, BLACK) || look_for_fight(finder, &board, WHITE)))
            next_fight = number + MOVES_BETWEEN;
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
    analysis_init(&finder->analysis, &models.evaluator, &models.tuning, POSITION_LIMIT);
    bool ok = collection_revise(&finder->collection, &finder->examiner, &error);
    signals_catch_ending();
    for (int game = 0; ok && game < games && !signals_ending(); game++) {
        if (game % 50 == 0)
            report(finder, game);
        play_game(finder);
        wait_sleep(&(Wait){.deadline = 0}); /* which lets a signal in */
    }
    if (ok)
        collection_print(&finder->collection);
    else
        fprintf(stderr, "puzzles.txt: %s\n", error.text);
    analysis_free(&finder->analysis);
    ownership_free(&finder->examiner.ownership);
    free(finder->collection.puzzles);
    free(finder);
    return !ok || fflush(stdout) != 0;
}
