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
    LEVEL_8K, /* the first with the network */
    LEVEL_6K,
    LEVEL_4K,
    LEVEL_2K,
    LEVEL_1K,
    LEVEL_1D,
    LEVEL_EASY,
    LEVEL_MEDIUM,
    LEVEL_HARD,
} Level;

enum { LEVEL_COUNT = LEVEL_HARD + 1, RANK_COUNT = LEVEL_EASY, PLAYOUTS_MAX = 16000000 };

#define LEVEL_NAMES "30k 25k 20k 18k 15k 12k 10k 8k 6k 4k 2k 1k 1d easy medium hard"

typedef struct {
    bool network;         /* engine/puct_player.h plays, not engine/mcts_player.h */
    int playouts;         /* the most that the search runs; with the network, its visits */
    bool exact;           /* it runs all of them, even when the choice is plain */
    Seconds seconds;      /* the most that a move takes, or NEVER; the caller keeps the time */
    float noticed_share;  /* the share of the moves that it notices */
    float obvious_chance; /* the chance that it notices an obvious move all the same */
    float random_chance;  /* the chance of a random move */
    float visit_margin;   /* it picks among the moves within this share of the best one's visits */
    float temperature;    /* with the network: see puct_draw; at 0 it plays the best move */
    float resign_margin;  /* it plays on until it must lose by this share of the board */
} Strength;

const char *level_name(Level level);

/* Reads "20k", "20 kyu", "1 dan" or "Hard". */
bool level_parse(const char *string, Level *level);

Strength level_strength(Level level, int size);

/* The same level without the network. A rank above 10k is far weaker so. */
Strength level_classic_strength(Level level, int size);

#endif
