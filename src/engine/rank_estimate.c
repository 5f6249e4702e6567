#include "engine/rank_estimate.h"

#include "base/memory.h"

#include <stdlib.h>

/* A player's moves are not independent: style, and the course of one game, show in many of them.
 * So the evidence of n moves counts as that of n / (1 + n / this). */
#define MOST_INDEPENDENT_MOVES 25.0
#define TAIL 0.1 /* of the posterior, left out of the range at each end */
/* A slip of the mouse must not outweigh a game. */
#define SLIP_CHANCE 1e-4
/* The model has seen few weak players, and explains their moves by too strong a rank. So each move
 * counts this much against each rank up, in the logarithm of its likelihood. */
#define WEAKWARD_TILT 0.0008
/* Most opponents are well matched, once the handicap is allowed for: by this many ranks on average.
 * The rest may be any two ranks, so plain evidence of a gap prevails. */
#define USUAL_MISMATCH 2.0
#define UNMATCHED_SHARE 0.2

enum {
    /* Few people play like the ranks at the ends of the scale, so the prior fades over these. */
    RARE_WEAK_RANKS = 10,
    RARE_STRONG_RANKS = 8,
};

typedef double ByRank[RANK_STRONGEST + 1];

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
    game_free(&estimate->game);
    free(estimate);
}

static void weigh(RankEvidence *evidence, const HumanPolicy *policy, Point move)
{
    int index = 0;
    while (policy->moves[index] != move)
        index++;
    for (Rank rank = RANK_WEAKEST; rank <= RANK_STRONGEST; rank++) {
        WeightedMoves moves;
        human_list(policy, (float)rank, &moves);
        evidence->log_likelihoods[rank] +=
            log(moves.list[index].chance + SLIP_CHANCE) - WEAKWARD_TILT * rank;
    }
    evidence->moves++;
}

bool rank_estimate_step(RankEstimate *estimate)
{
    if (!estimate->done && evaluation_step(&estimate->evaluation)) {
        HumanPolicy policy;
        human_read(&estimate->evaluation, &estimate->board, &policy);
        weigh(&estimate->evidence[estimate->board.to_move], &policy, estimate->move);
        start_next(estimate);
    }
    return estimate->done;
}

/* Up to a factor. */
static void likelihoods_of(const RankEvidence *evidence, ByRank likelihoods)
{
    double highest = -INFINITY;
    for (Rank rank = RANK_WEAKEST; rank <= RANK_STRONGEST; rank++)
        highest = fmax(highest, evidence->log_likelihoods[rank]);
    double weight = 1 / (1 + evidence->moves / MOST_INDEPENDENT_MOVES);
    for (Rank rank = RANK_WEAKEST; rank <= RANK_STRONGEST; rank++)
        likelihoods[rank] = exp(weight * (evidence->log_likelihoods[rank] - highest));
}

/* Of the opponent's moves, if a well matched opponent would have the rank `expected`. */
static double likelihood_of_opponent(const ByRank likelihoods, int expected)
{
    double matched = 0;
    double weights = 0;
    double any = 0;
    for (Rank rank = RANK_WEAKEST; rank <= RANK_STRONGEST; rank++) {
        double weight = exp(-abs(rank - expected) / USUAL_MISMATCH);
        matched += weight * likelihoods[rank];
        weights += weight;
        any += likelihoods[rank] / (RANK_STRONGEST + 1);
    }
    return (1 - UNMATCHED_SHARE) * matched / weights + UNMATCHED_SHARE * any;
}

static double prior_of(Rank rank)
{
    return fmin(
        1, fmin((rank + 1.0) / RARE_WEAK_RANKS, (RANK_STRONGEST + 1.0 - rank) / RARE_STRONG_RANKS));
}

/* The first rank by which the running total reaches this share of the whole. */
static Rank quantile(const ByRank totals, double share)
{
    Rank rank = RANK_WEAKEST;
    while (totals[rank] < share * totals[RANK_STRONGEST])
        rank++;
    return rank;
}

RankGuess rank_estimate_guess(const RankEstimate *estimate, Color color)
{
    const RankEvidence *evidence = &estimate->evidence[color];
    if (estimate->game.board.size != RANK_ESTIMATE_SIZE)
        return (RankGuess){.status = GUESS_WRONG_SIZE};
    if (evidence->moves < FEWEST_JUDGED_MOVES)
        return (RankGuess){.status = GUESS_TOO_SHORT};
    ByRank own;
    ByRank others;
    ByRank totals;
    double total = 0;
    likelihoods_of(evidence, own);
    likelihoods_of(&estimate->evidence[opponent(color)], others);
    for (Rank rank = RANK_WEAKEST; rank <= RANK_STRONGEST; rank++) {
        int expected = rank + color_sign(color) * estimate->handicap;
        total += prior_of(rank) * own[rank] * likelihood_of_opponent(others, expected);
        totals[rank] = total;
    }
    return (RankGuess){GUESS_MADE, quantile(totals, 0.5), quantile(totals, TAIL),
                       quantile(totals, 1 - TAIL)};
}

void rank_guess_describe(RankGuess guess, Color color, Text *text)
{
    if (guess.status == GUESS_MADE)
        text_printf(text, "%s plays like %s (%s to %s).", color_name(color), rank_name(guess.rank),
                    rank_name(guess.strongest), rank_name(guess.weakest));
    else if (guess.status == GUESS_TOO_SHORT)
        text_printf(text, "The game is too short to tell %s's rank: that takes %d moves a side.",
                    color_name(color), FEWEST_JUDGED_MOVES);
    else
        text_printf(text, "%s's rank cannot be judged on this size, only on %dx%d.",
                    color_name(color), RANK_ESTIMATE_SIZE, RANK_ESTIMATE_SIZE);
}
