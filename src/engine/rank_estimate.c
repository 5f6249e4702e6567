#include "engine/rank_estimate.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdlib.h>

/* A slip of the mouse must not outweigh a game. */
#define SLIP_CHANCE 1e-4F
/* The line through the mean leanings of the Go Teaching Ladder's players of each rank. It is fitted
 * that way round so that no rank is taken for stronger or weaker than it is. */
#define RANK_OF_NO_LEANING 17.89F
#define RANKS_A_LEANING 54.7F
/* Most opponents are well matched, once the handicap is allowed for, so their moves count this
 * much. They count less as they tell of a gap, and a third as much at this many ranks. */
#define OPPONENT_SHARE 0.45F
#define PLAIN_GAP 20.0F
/* The standard error from one game, in ranks, at 30k and at 1d. */
#define WEAK_ERROR 7.0F
#define STRONG_ERROR 3.8F
/* The share of its variance that is put down to a player's style, which more games do not remove.
 */
#define STYLE_SHARE 0.15F
#define FOUR_OF_FIVE 1.28F /* standard errors either way */

/* Goes on to the next move that is a choice on the board. */
static void start_next(RankEstimate *estimate)
{
    Game *game = &estimate->game;
    for (;;) {
        NodeId next = game->tree.nodes[game_node(game)].child;
        estimate->done = game_node(game) == estimate->end ||
                         game_move_number(game) == MOST_JUDGED_MOVES ||
                         game->board.size != RANK_ESTIMATE_SIZE;
        if (estimate->done)
            return;
        const Node *node = &game->tree.nodes[next];
        estimate->board = game->board;
        estimate->move = node->point;
        game_enter(game, next);
        if (node->mover == estimate->board.to_move && node->point != PASS &&
            prior_considers(&estimate->board, node->point))
            break;
    }
    /* The errors of the different symmetries average out over a game. */
    human_start(&estimate->evaluation, &estimate->models->human, &estimate->board,
                game_move_number(game) / 2 % SYMMETRIES);
}

RankEstimate *rank_estimate_new(const Models *models, const Game *game)
{
    RankEstimate *estimate = memory_new(1, sizeof *estimate);
    estimate->models = models;
    game_copy_line(&estimate->game, game);
    estimate->end = game_node(&estimate->game);
    game_go_to(&estimate->game, ROOT);
    FOR_EACH_POINT (point, game->board.size)
        estimate->handicap += color_sign(board_at(&estimate->game.board, point));
    start_next(estimate);
    return estimate;
}

void rank_estimate_free(RankEstimate *estimate)
{
    if (estimate)
        game_free(&estimate->game);
    free(estimate);
}

static float leaning_of(const HumanPolicy *policy, Point move)
{
    int index = 0;
    while (policy->moves[index] != move)
        index++;
    WeightedMoves moves;
    human_list(policy, DAN(1), &moves);
    float strong = moves.list[index].chance + SLIP_CHANCE;
    human_list(policy, KYU(30), &moves);
    float weak = moves.list[index].chance + SLIP_CHANCE;
    return 2 * (strong - weak) / (strong + weak);
}

bool rank_estimate_step(RankEstimate *estimate)
{
    if (!estimate->done && evaluation_step(&estimate->evaluation)) {
        HumanPolicy policy;
        human_read(&estimate->evaluation, &estimate->board, &policy);
        estimate->leanings[estimate->board.to_move] += leaning_of(&policy, estimate->move);
        estimate->moves[estimate->board.to_move]++;
        start_next(estimate);
    }
    return estimate->done;
}

static float rank_by_own_moves(const RankEstimate *estimate, Color color)
{
    return RANK_OF_NO_LEANING +
           RANKS_A_LEANING * estimate->leanings[color] / (float)estimate->moves[color];
}

RankEvidence rank_estimate_evidence(const RankEstimate *estimate, Color color)
{
    int moves = estimate->moves[color];
    if (moves < FEWEST_JUDGED_MOVES)
        return (RankEvidence){0};
    float rank = rank_by_own_moves(estimate, color);
    if (2 * estimate->moves[opponent(color)] >= moves) {
        float gap = rank_by_own_moves(estimate, opponent(color)) -
                    (float)(color_sign(color) * estimate->handicap) - rank;
        rank += OPPONENT_SHARE * expf(-gap * gap / (PLAIN_GAP * PLAIN_GAP)) * gap;
    }
    return rank_evidence_of_game(moves, rank * (float)moves);
}

RankEvidence rank_evidence_of_game(int moves, float ranks)
{
    return moves >= FEWEST_JUDGED_MOVES && moves <= MOST_JUDGED_MOVES
               ? (RankEvidence){1, moves, ranks}
               : (RankEvidence){0};
}

void rank_evidence_add(RankEvidence *sum, RankEvidence more)
{
    *sum =
        (RankEvidence){sum->games + more.games, sum->moves + more.moves, sum->ranks + more.ranks};
}

static Rank nearest_rank(float rank)
{
    return (Rank)lroundf(fminf(fmaxf(rank, RANK_WEAKEST), RANK_STRONGEST));
}

RankGuess rank_guess(RankEvidence evidence, int size)
{
    if (evidence.games == 0)
        return (RankGuess){.status =
                               size == RANK_ESTIMATE_SIZE ? GUESS_TOO_SHORT : GUESS_WRONG_SIZE};
    Rank rank = nearest_rank(evidence.ranks / (float)evidence.moves);
    float error = WEAK_ERROR + (STRONG_ERROR - WEAK_ERROR) * (float)min_int(rank, DAN(1)) / DAN(1);
    float reach =
        FOUR_OF_FIVE * error * sqrtf(STYLE_SHARE + (1 - STYLE_SHARE) / (float)evidence.games);
    return (RankGuess){GUESS_MADE, rank, nearest_rank((float)rank - reach),
                       nearest_rank((float)rank + reach)};
}

void rank_guess_describe(RankGuess guess, const char *who, Text *text)
{
    if (guess.status == GUESS_MADE)
        text_printf(text, "%s plays like %s (%s to %s).", who, rank_name(guess.rank),
                    rank_name(guess.weakest), rank_name(guess.strongest));
    else if (guess.status == GUESS_TOO_SHORT)
        text_printf(text, "The game is too short to tell %s's rank: that takes %d moves a side.",
                    who, FEWEST_JUDGED_MOVES);
    else
        text_printf(text, "%s's rank cannot be judged on this size, only on %dx%d.", who,
                    RANK_ESTIMATE_SIZE, RANK_ESTIMATE_SIZE);
}
