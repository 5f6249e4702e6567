/* Describes a move for the learned priors: a few numbered facts, and the keys of the patterns of
 * stones around it. The engine and the trainer share this, so a change here needs new weights. */
#ifndef TENGEN_ENGINE_PATTERNS_FEATURES_H
#define TENGEN_ENGINE_PATTERNS_FEATURES_H

#include "rules/board.h"
#include "rules/symmetry.h"

enum {
    FACT_COUNT = 1024,
    FACTS_PER_MOVE = 16,
    RING_COUNT = 7,  /* nested patterns, from the 4 nearest points to the 48 nearest */
    REPLY_RINGS = 2, /* patterns that also hold where the last move was */
    PATTERN_POINTS = 48,
    PATTERN_REACH = 4,
    PATTERN_STATES = 8,
    PADDED_SIZE = BOARD_MAX + 2 * PATTERN_REACH,
};

/* The same for a pattern's rotations and reflections, and for either colour to move. */
typedef uint64_t PatternKey;

/* One 32-bit hash for each symmetry. */
typedef uint32_t HashLanes __attribute__((vector_size(16)));
typedef struct {
    HashLanes plain, transposed;
} PatternHash;

/* The constant tables that hashing needs. */
typedef struct {
    int16_t offset[PATTERN_POINTS];                             /* in a padded board */
    int8_t index[2 * PATTERN_REACH + 1][2 * PATTERN_REACH + 1]; /* by row and column; -1 outside */
    PatternHash state[PATTERN_POINTS][PATTERN_STATES];
    PatternHash last_move[PATTERN_POINTS];
} PatternTables;

/* A position prepared for describing the moves of the side to move. */
typedef struct {
    const PatternTables *tables;
    const Board *board;
    bool read_ladders;
    uint8_t exact[PADDED_SIZE * PADDED_SIZE]; /* colours, and liberties up to three */
    uint8_t plain[PADDED_SIZE * PADDED_SIZE]; /* colours alone */
    PointSet rescues;                         /* captures that save a chain from atari */
} PatternBoard;

typedef struct {
    int fact_count;
    uint16_t facts[FACTS_PER_MOVE];
    PatternKey rings[RING_COUNT]; /* smallest first */
    int reply_count;
    PatternKey replies[REPLY_RINGS];
} Features;

void pattern_tables_init(PatternTables *tables);
void pattern_board_init(PatternBoard *pattern_board, const PatternTables *tables,
                        const Board *board, bool read_ladders);

/* For a legal move that is not a pass. */
void pattern_board_facts(const PatternBoard *pattern_board, Point move, Features *features);
void pattern_board_keys(const PatternBoard *pattern_board, Point move, Features *features);

#endif
