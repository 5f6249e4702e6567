/* Learns src/engine/patterns/patterns.bin from SGF collections. The same files give the same
 * weights. */
#include "base/file.h"
#include "base/file_write.h"
#include "base/memory.h"
#include "base/parse.h"
#include "engine/patterns/prior.h"
#include "train/patterns/learn.h"

#include <stdio.h>
#include <stdlib.h>

enum { SEED = 1, TEST_EXAMPLES = 100000 };

/* Scores the finished weights through the engine's own code. */
static void report(const PatternWeights *weights, const Corpus *corpus, const PatternTables *tables)
{
    const Patterns patterns = {weights, *tables};
    int tried[BOARD_MAX + 1] = {0};
    int predicted[BOARD_MAX + 1] = {0};
    Rng rng = {SEED};
    for (int i = 0; i < TEST_EXAMPLES; i++) {
        Example example;
        WeightedMoves candidates;
        corpus_draw(corpus, true, &rng, &example);
        prior_list(&patterns, &example.board, true, &candidates);
        weighted_moves_rank(&candidates, 1);
        tried[example.board.size]++;
        predicted[example.board.size] += candidates.list[0].move == example.move;
    }
    for (int size = BOARD_MIN; size <= BOARD_MAX; size++)
        if (tried[size] > 0)
            printf("%dx%d: %.1f%% of %d held-out moves predicted\n", size, size,
                   100.0 * predicted[size] / tried[size], tried[size]);
}

static bool train(Corpus *corpus, int examples, const char *path, Error *error)
{
    PatternWeights *weights = memory_new(1, sizeof *weights);
    PatternTables tables;
    Rng rng = {SEED};
    pattern_tables_init(&tables);
    corpus_split(corpus);
    fprintf(stderr, "%zu games, %zu of them held out\n", corpus->count, corpus->held_out);

    learn_shapes(weights, corpus);
    learn_vocabulary(weights, corpus, &tables);
    learn_logits(weights, corpus, &tables, examples, &rng);
    report(weights, corpus, &tables);

    Text bytes = {.bytes = (char *)weights, .length = sizeof *weights};
    bool ok = file_write(path, &bytes, FILE_REPLACE, error);
    free(weights);
    return ok;
}

int main(int argc, char **argv)
{
    int examples = 0;
    if (argc < 4 || !parse_int(argv[2], 1, INT32_MAX - 1, &examples)) {
        fputs("usage: train-patterns OUT EXAMPLES FILE.sgf...\n", stderr);
        return 2;
    }
    Corpus corpus = {0};
    Error error;
    bool ok = true;
    for (int i = 3; ok && i < argc; i++)
        ok = corpus_add_file(&corpus, argv[i], &error);
    ok = ok && train(&corpus, examples, argv[1], &error);
    if (!ok)
        fprintf(stderr, "train-patterns: %s\n", error.text);
    corpus_free(&corpus);
    return !ok;
}
