/* How well the model of people knows the held-out games of a ranked collection, by band:
 *
 *     ranks GAMES.sgf [HUMAN.bin]
 *
 * It prints the share of moves that each network predicts, and how far tengen rank is off, from
 * one game and from five. The games name no players, so five sides of one rank stand in for five
 * games of one person. */
#include "base/file.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "engine/models.h"
#include "engine/rank_estimate.h"
#include "train/corpus.h"

#include <stdio.h>
#include <stdlib.h>

enum { SAMPLE_INTERVAL = 3 /* moves; odd, so that both colours are seen */, BYTE_LIMIT = 8 << 20 };

enum { GAMES_TOGETHER = 5, DRAWS = 2000 };

typedef struct {
    Rank rank;
    RankEvidence evidence;
} Side;

typedef struct {
    Rank weakest, strongest;
    int moves, by_human, by_network;
    int players, error, bias, in_range, width;
    size_t capacity;
    Side *sides;
} Band;

static Band *band_of(Band *bands, Rank rank)
{
    while (rank > bands->strongest)
        bands++;
    return bands;
}

static Point human_choice(const Models *models, Evaluation *evaluation, const Board *board,
                          Rank rank)
{
    WeightedMoves moves;
    human_start(evaluation, &models->human, board, 0);
    evaluation_finish(evaluation);
    human_moves(evaluation, board, rank, &moves);
    weighted_moves_rank(&moves, 1);
    return moves.count > 0 ? moves.list[0].move : NO_POINT;
}

static Point network_choice(const Models *models, Evaluation *evaluation, const Board *board)
{
    evaluation_start(evaluation, &models->network, board, 7.5F, 0);
    evaluation_finish(evaluation);
    const float *logits = evaluation->prediction.logits;
    Point best = NO_POINT;
    FOR_EACH_POINT (point, board->size)
        if (prior_considers(board, point) && (best == NO_POINT || logits[point] > logits[best]))
            best = point;
    return best;
}

static void measure_guesses(const Models *models, const Game *game, const Line *line, Band *bands)
{
    RankEstimate *estimate = rank_estimate_new(models, game);
    while (!rank_estimate_step(estimate))
        continue;
    for (Color color = BLACK; color <= WHITE; color++) {
        RankEvidence evidence = rank_estimate_evidence(estimate, color);
        RankGuess guess = rank_guess(evidence, line->size);
        Rank rank = line->ranks[color];
        if (guess.status != GUESS_MADE || rank == RANK_NONE)
            continue;
        Band *band = band_of(bands, rank);
        band->sides = memory_reserve(band->sides, &band->capacity, band->players + 1, sizeof(Side));
        band->sides[band->players++] = (Side){rank, evidence};
        band->error += abs(guess.rank - rank);
        band->bias += guess.rank - rank;
        band->in_range += guess.weakest <= rank && rank <= guess.strongest;
        band->width += guess.strongest - guess.weakest;
    }
    rank_estimate_free(estimate);
}

static void measure(const Models *models, const Corpus *corpus, const Line *line, Band *bands)
{
    Evaluation *evaluation = memory_new(1, sizeof *evaluation);
    Board start;
    Game game;
    corpus_start_board(corpus, line, &start);
    game_init(&game, line->size, rules_of(RULES_CHINESE), 7.5);
    game_arrange(&game, &start);
    for (int i = 0; i < line->length; i++) {
        Point move = corpus->moves[line->first + i];
        Rank rank = line->ranks[game.board.to_move];
        if (rank != RANK_NONE && i % SAMPLE_INTERVAL == 0) {
            Band *band = band_of(bands, rank);
            band->moves++;
            band->by_human += human_choice(models, evaluation, &game.board, rank) == move;
            band->by_network += network_choice(models, evaluation, &game.board) == move;
        }
        game_play(&game, game.board.to_move, move);
    }
    measure_guesses(models, &game, line, bands);
    game_free(&game);
    free(evaluation);
}

/* Each side is moved to the middle of its band, so that any five count as of one rank. */
static double error_of_five(const Band *band)
{
    Rank middle = (band->weakest + min_int(band->strongest, DAN(3))) / 2;
    Rng rng = {1};
    int error = 0;
    for (int draw = 0; draw < DRAWS; draw++) {
        RankEvidence all = {0};
        for (int game = 0; game < GAMES_TOGETHER; game++) {
            Side side = band->sides[rng_below(&rng, band->players)];
            side.evidence.ranks += (float)((middle - side.rank) * side.evidence.moves);
            rank_evidence_add(&all, side.evidence);
        }
        error += abs(rank_guess(all, RANK_ESTIMATE_SIZE).rank - middle);
    }
    return (double)error / DRAWS;
}

static void report(const Band *bands, size_t count)
{
    double errors = 0;
    double errors_of_five = 0;
    int counted = 0;
    puts("band      moves  human  network  players  off by  bias  in range  width  of five");
    for (const Band *band = bands; band < bands + count; band++) {
        if (band->players == 0)
            continue;
        double players = band->players;
        printf("%3s-%-3s %7d %5.1f%% %7.1f%% %8d %7.1f %+5.1f %8.0f%% %6.1f %8.1f\n",
               rank_name(band->weakest), rank_name(band->strongest), band->moves,
               100.0 * band->by_human / band->moves, 100.0 * band->by_network / band->moves,
               band->players, band->error / players, band->bias / players,
               100 * band->in_range / players, band->width / players, error_of_five(band));
        errors_of_five += error_of_five(band);
        errors += band->error / players;
        counted++;
    }
    printf("Off by %.2f ranks, and by %.2f from five games, over all bands alike.\n",
           errors / counted, errors_of_five / counted);
}

int main(int argc, char **argv)
{
    Band bands[] = {
        {.weakest = KYU(30), .strongest = KYU(21)}, {.weakest = KYU(20), .strongest = KYU(16)},
        {.weakest = KYU(15), .strongest = KYU(11)}, {.weakest = KYU(10), .strongest = KYU(6)},
        {.weakest = KYU(5), .strongest = KYU(1)},   {.weakest = DAN(1), .strongest = DAN(9)}};
    Models models;
    Corpus corpus = {0};
    Text weights = {0};
    Error error = {"usage: ranks GAMES.sgf [HUMAN.bin]"};
    models_init(&models, tuning_default());
    bool ok = (argc == 2 || argc == 3) && corpus_add_file(&corpus, argv[1], &error);
    if (ok && argc == 3)
        ok = file_read(argv[2], BYTE_LIMIT, &weights, &error) &&
             (network_open(&models.human, &models.patterns, (const uint8_t *)weights.bytes,
                           weights.length) ||
              fail(&error, "%s is not a network", argv[2]));
    if (ok) {
        corpus_split(&corpus);
        for (size_t i = 0; i < corpus.held_out; i++)
            if (corpus.lines[i].size == RANK_ESTIMATE_SIZE)
                measure(&models, &corpus, &corpus.lines[i], bands);
        report(bands, COUNT_OF(bands));
    } else {
        fprintf(stderr, "%s\n", error.text);
    }
    for (size_t i = 0; i < COUNT_OF(bands); i++)
        free(bands[i].sides);
    corpus_free(&corpus);
    text_free(&weights);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
