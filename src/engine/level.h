/* The computer's strengths. A rank is set by work, so it plays the same on any machine. */
#ifndef TENGEN_ENGINE_LEVEL_H
#define TENGEN_ENGINE_LEVEL_H

#include "base/clock.h"

#include <stdbool.h>

typedef enum {
    LEVEL_30K,
    LEVEL_25K,
    LEVEL_20K,
    LEVEL_18K,
    LEVEL_15K,
    LEVEL_12K,
    LEVEL_10K,
    LEVEL_EASY,
    LEVEL_MEDIUM,
    LEVEL_HARD,
} Level;

enum { LEVEL_COUNT = LEVEL_HARD + 1, RANK_COUNT = LEVEL_10K + 1, PLAYOUTS_MAX = 16000000 };

typedef struct {
    int playouts;    /* the most that the search runs */
    bool exact;      /* it runs all of them, even when the choice is plain */
    Seconds seconds; /* the most that a move takes, or NEVER; the caller keeps the time */
    float sight;     /* the share of the moves that it notices */
    float alertness; /* the chance that it notices an obvious move all the same */
    float whim;      /* the chance of a random move */
    float looseness; /* it picks among the moves within this share of the best one's visits */
    float stubborn;  /* it plays on until it must lose by this share of the board */
} Strength;

const char *level_name(Level level);

/* Reads "20k", "20 kyu" or "Hard". */
bool level_parse(const char *string, Level *level);

Strength level_strength(Level level, int size);

#endif
