/* What the trainer learned from strong players' games. patterns.bin is this structure, byte for
 * byte, and is compiled into the program. */
#ifndef TENGEN_ENGINE_PATTERNS_WEIGHTS_H
#define TENGEN_ENGINE_PATTERNS_WEIGHTS_H

#include "engine/patterns/features.h"

enum {
    SHAPE_COUNT = 1 << 16,
    REPLY_SHAPE_COUNT = 1 << 14,
    PATTERN_SLOT_BITS = 18,
    PATTERN_SLOTS = 1 << PATTERN_SLOT_BITS,
    LOGIT_STEPS = 24, /* to a unit of natural logarithm */
    LOGIT_ZERO = 128,
    RARITY_STEPS = 16, /* likewise */
};

/* A term of a move's logit, in LOGIT_STEPS from LOGIT_ZERO. */
typedef uint8_t Logit;

/* How seldom a move is played: minus the logarithm of its rate, in RARITY_STEPS. */
typedef uint8_t Rarity;

/* An open-addressed table. A check of 0 marks a free slot. */
typedef struct {
    uint8_t check[2];
    Logit logit;
} PatternSlot;

typedef struct {
    /* For priors. */
    Logit facts[FACT_COUNT];
    PatternSlot patterns[PATTERN_SLOTS];
    /* For playouts, with Black to move. */
    Rarity replies[8][REPLY_SHAPE_COUNT]; /* next to the last move; see reply_index */
    Rarity shapes[SHAPE_COUNT];           /* anywhere else */
} PatternWeights;

const PatternWeights *pattern_weights_builtin(void);

static inline Shape shape_for_black(Shape shape, Color to_move)
{
    return to_move == BLACK ? shape : (Shape)((shape & 0x5555) << 1 | (shape >> 1 & 0x5555));
}

/* A shape without its field number `toward`, which holds the last move and so says nothing. */
static inline unsigned reply_index(Shape shape, int toward)
{
    unsigned below = (1U << (2 * toward)) - 1;
    return (shape & below) | (shape >> 2U & ~below);
}

static inline unsigned pattern_check(PatternKey key)
{
    unsigned check = (unsigned)(key >> 24 & 0xffff);
    return check ? check : 1;
}

static inline unsigned slot_check(const PatternSlot *slot)
{
    return slot->check[0] | (unsigned)slot->check[1] << 8;
}

static inline uint32_t pattern_home(PatternKey key)
{
    return (uint32_t)(key >> (64 - PATTERN_SLOT_BITS));
}

/* The slot that holds a pattern, or the free one where it belongs. */
static inline uint32_t pattern_weights_find(const PatternWeights *weights, PatternKey key)
{
    uint32_t at = pattern_home(key);
    while (slot_check(&weights->patterns[at]) != 0 &&
           slot_check(&weights->patterns[at]) != pattern_check(key))
        at = (at + 1) % PATTERN_SLOTS;
    return at;
}

#endif
