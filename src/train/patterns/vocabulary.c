#include "train/patterns/learn.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    /* A fuller table would make each look-up probe further. */
    VOCABULARY_SIZE = PATTERN_SLOTS * 5 / 8,
    /* There are fewer small-board games, and their patterns matter as much. */
    SMALL_BOARD_WEIGHT = 5,
    /* The smallest patterns are kept even if seldom played: that they are bad is worth knowing. */
    SMALL_PATTERN_WEIGHT = 30,
    SMALL_RINGS = 2,
    CENSUS_BITS = 26,
};

typedef struct {
    PatternKey key;
    uint32_t count;
} Entry;

typedef struct {
    Entry *entries;
    size_t used;
} Census;

static void census_add(Census *census, PatternKey key, uint32_t weight)
{
    const size_t slots = (size_t)1 << CENSUS_BITS;
    size_t at = (size_t)(key >> (64 - CENSUS_BITS));
    while (census->entries[at].count && census->entries[at].key != key)
        at = (at + 1) % slots;
    Entry *entry = &census->entries[at];
    if (!entry->count && census->used > slots * 7 / 8)
        return;
    census->used += !entry->count;
    *entry = (Entry){key, entry->count + weight};
}

static void count_line(Census *census, const Corpus *corpus, const Line *line,
                       const PatternTables *tables)
{
    uint32_t weight = line->size < BOARD_MAX ? SMALL_BOARD_WEIGHT : 1;
    Board board;
    corpus_start_board(corpus, line, &board);
    for (int number = 0; number < line->length; number++) {
        Point move = corpus->moves[line->first + (size_t)number];
        PatternBoard pattern_board;
        Features features;
        pattern_board_init(&pattern_board, tables, &board, false);
        pattern_board_keys(&pattern_board, move, &features);
        for (int i = 0; i < RING_COUNT; i++)
            census_add(census, features.rings[i], i < SMALL_RINGS ? SMALL_PATTERN_WEIGHT : weight);
        for (int i = 0; i < features.reply_count; i++)
            census_add(census, features.replies[i], weight);
        board_play(&board, board.to_move, move);
    }
}

static int commonest_first(const void *first, const void *second)
{
    const Entry *a = first;
    const Entry *b = second;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return (a->key > b->key) - (a->key < b->key);
}

void learn_vocabulary(PatternWeights *weights, const Corpus *corpus, const PatternTables *tables)
{
    Census census = {memory_new((size_t)1 << CENSUS_BITS, sizeof(Entry)), 0};
    for (size_t i = corpus->held_out; i < corpus->count; i++)
        count_line(&census, corpus, &corpus->lines[i], tables);

    size_t repeated = 0;
    for (size_t i = 0; i < (size_t)1 << CENSUS_BITS; i++)
        if (census.entries[i].count > SMALL_BOARD_WEIGHT)
            census.entries[repeated++] = census.entries[i];
    qsort(census.entries, repeated, sizeof(Entry), commonest_first);

    size_t kept = repeated < VOCABULARY_SIZE ? repeated : VOCABULARY_SIZE;
    for (size_t i = 0; i < kept; i++) {
        unsigned check = pattern_check(census.entries[i].key);
        weights->patterns[pattern_weights_find(weights, census.entries[i].key)] =
            (PatternSlot){{(uint8_t)check, (uint8_t)(check >> 8)}, LOGIT_ZERO};
    }
    fprintf(stderr, "kept %zu of %zu patterns\n", kept, census.used);
    free(census.entries);
}
